// Files that are opened or dropped. They travel as bytes, so the server reads them as the command would.

import { requireSmall } from "./server.js";

export const ROLES = { input: "Facts", labels: "Labels", schema: "Schema", context: "Context", lexicon: "Lexicon" };

const OTHER_ENCODING = /^\s*<\?xml[^>]*encoding\s*=\s*["'](?!utf-?8)/i;
const TERM_AND_NAME = /^(?:[QP]\d+|<?https?:[^\s,;]+)[\t,;][^\t,;]+$/;

/** Each file with its `content` in Base64, its likely `role`, and its `text` if a text box can hold it unchanged. */
export async function readFiles(files) {
  requireSmall(files.reduce((sum, file) => sum + file.size, 0));
  return Promise.all(
    files.map(async (file) => {
      const bytes = new Uint8Array(await file.arrayBuffer());
      const text = textIn(bytes);
      const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      return {
        name: file.name,
        content,
        text,
        role: namesItem(file.name, files) ? "labels" : roleOf(file.name, text ?? ""),
      };
    }),
  );
}

function textIn(bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return OTHER_ENCODING.test(text) || text.includes("\0") ? null : text;
  } catch {
    return null;
  }
}

/** Wikidata's Turtle for an item has the labels that its JSON lacks. */
function namesItem(name, files) {
  const [, item] = name.match(/^([QP]\d+)\.ttl/) ?? [];
  return Boolean(item) && files.some((file) => file.name.startsWith(`${item}.json`));
}

function roleOf(name, text) {
  if (/\.toml$/i.test(name)) return "lexicon";
  if (isContext(text)) return "context";
  const rows = text.slice(0, 5000).trim().split(/\r?\n/).slice(0, 4);
  const namesTerms = rows.slice(rows.length > 1 ? 1 : 0).every((row) => TERM_AND_NAME.test(row));
  return /(?:^|[^a-z])labels?(?:[^a-z]|$)/i.test(name) || namesTerms ? "labels" : "input";
}

function isContext(text) {
  try {
    return Object.keys(JSON.parse(text)).join() === "@context";
  } catch {
    return false;
  }
}
