// The server's faults and warnings, in the terms of the page.

import { button, capitalised, html } from "./dom.js";

const AROUND_CARET = 16;

/** The API names its fields and the command its flags, where the page has controls for them, or none. */
export function inOwnTerms(message, fields = {}) {
  const skip = (_, or) => (fields.skip_bad ? `${or ? ", or t" : "T"}ick “Skip bad statements”.` : or ? "." : "");
  const format = fields.format ? "Choose it under “Format”." : "Open it as a file whose name shows it.";
  return message
    .replace(/^Pass `format.*/m, format)
    .replace(/pass `format="triples"`/, "choose the format “Plain triples”")
    .replace(/(, or )?pass `skip_bad`.*/i, skip)
    .replace(/(?:pass|give it with) the server's --context.*/, "open or drop it here, beside the facts.")
    .replace(/(?:pass|use) the server's --labels(?: FILE)?/i, "open or drop a file of labels here")
    .replace(/(?:pass|with) `(id|name)_columns`(?: COLUMN)?/g, (_, flag) => `use the graphprose command with --${flag}`)
    .replace(/Leave out `engine` and `deep`.*/, "Turn off the option that needs a model.")
    .replace(/Use `lang="en"`, or leave out `engine`.*/, "Choose English, or the engine “Grammar”.")
    .replace(/Use `lang="en"`/, "Choose English")
    .replace(/a lexicon in a request is for the grammar engine/, "a lexicon works only with the engine “Grammar”")
    .replace(/^See \/openapi.json.*/, "");
}

/** `box` is the text box, and `boxName` what the server calls it. */
export function faultView({ error, source, line, column, remedy }, fields = {}, boxName = null) {
  const isInBox = fields.document && (!source || source === boxName);
  const named = !["input", "body", "query string"].includes(source) && source;
  const place = [named, line && `line ${line}`, column && `column ${column}`].filter(Boolean);
  const show = line && isInBox && button(`Go to line ${line}`, () => putCursor(fields.document, line, column ?? 1));
  const cause = inOwnTerms(place.length ? `${place.join(", ")}: ${error}` : error, fields);
  const advice = remedy && adviceIn(inOwnTerms(remedy, fields));
  return html(
    "div",
    { class: "fault", role: "alert" },
    html("p", {}, named ? cause : capitalised(cause)),
    advice,
    show,
  );
}

/** A remedy may quote its line, with a caret under the column. Only the part around it fits any screen. */
function adviceIn(remedy) {
  const lines = remedy.split("\n");
  const at = lines.findIndex((line) => /^\s*\^+\s*$/.test(line));
  if (at < 1) return html("p", {}, remedy);
  const [quoted, column] = [Array.from(lines[at - 1]), lines[at].indexOf("^")];
  const reach = matchMedia("(max-width: 46rem)").matches ? AROUND_CARET : 3 * AROUND_CARET;
  const [start, end] = [Math.max(column - reach, 0), column + reach];
  const part = `${start ? "…" : ""}${quoted.slice(start, end).join("")}${end < quoted.length ? "…" : ""}`;
  const caret = [" ".repeat(column - start + Boolean(start)), html("b", { class: "caret" }, "^")];
  return [html("pre", {}, part, "\n", caret), html("p", {}, lines.toSpliced(at - 1, 2).join(" "))];
}

/** Nothing is selected, or the next key would erase it. */
function putCursor(area, line, column) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, each) => sum + each.length + 1, 0);
  const at =
    start +
    Array.from(lines[line - 1] ?? "")
      .slice(0, column - 1)
      .join("").length;
  area.setSelectionRange(at, at);
  area.focus();
  area.scrollIntoView({ block: "nearest" });
  const longest = lines.reduce((most, each) => Math.max(most, each.length), 1);
  area.scrollTop = (area.scrollHeight * (line - 1)) / lines.length - area.clientHeight / 2;
  area.scrollLeft = (area.scrollWidth * (column - 1)) / longest - area.clientWidth / 2;
}
