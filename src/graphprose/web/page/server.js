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

export const health = fetched("health").then((response) => response.json());

export const example = async (name) => (await fetched(`page/examples/${name}`)).text();

export async function ask(job, request, signal) {
  const body = new Blob([JSON.stringify(request)], { type: "application/json" });
  await requireSmall(body.size);
  return (await fetched(`api/${job}`, { method: "POST", body, signal })).json();
}

/** A browser that is refused in the middle of an upload reports only a broken connection. */
export async function requireSmall(size) {
  const limit = (await health).max_body;
  if (size <= limit) return;
  throw new Fault({
    error: `the input is larger than this server's limit of ${limit.toLocaleString("en")} bytes`,
    remedy: "Use the graphprose command, which is made for large files.",
  });
}
