// Addresses are relative, so the page also works under a proxy's path.

/** What went wrong, in the shape of the API's errors. */
export class Fault extends Error {
  constructor(details) {
    super(details.error);
    this.details = details;
  }
}

async function fetched(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Fault({ error: "the server does not answer", remedy: "See that graphprose serve is still running." });
  });
  if (response.ok) return response;
  throw new Fault(await response.json().catch(() => ({ error: `the server failed with status ${response.status}` })));
}

export const health = await (await fetched("health")).json();

export const example = async (name) => (await fetched(`page/examples/${name}`)).text();

export const queryString = (fields) => new URLSearchParams(Object.entries(fields).filter(([, value]) => value != null));

export const look = async (route, fields, signal) =>
  (await fetched(`api/${route}?${queryString(fields)}`, { signal })).json();

export function post(job, request, signal) {
  const body = new Blob([JSON.stringify(request)], { type: "application/json" });
  requireSmall(body.size);
  return fetched(`api/${job}`, { method: "POST", body, signal });
}

/** A browser that is refused in the middle of an upload reports only a broken connection. */
export function requireSmall(size) {
  if (size <= health.max_body) return;
  throw new Fault({
    error: `the input is larger than this server's limit of ${health.max_body.toLocaleString("en")} bytes`,
    remedy: "Compress it, or browse a file of any size by starting the server with it: graphprose serve FILE",
  });
}
