// What the views of a record share.

import { counted, html } from "./dom.js";
import { spelt } from "./tracing.js";

const FEW = 5;

export const namesIn = (record) => ({ ...record.other_names, ...record.names });

export function listed(title, items, row, isOpen = items.length <= FEW) {
  const rows = items.map((item) => html("li", {}, row(item)));
  return html("details", isOpen ? { open: "" } : {}, html("summary", {}, title), html("ul", { class: "notes" }, rows));
}

export function skippedFacts(record, isOpen) {
  const names = namesIn(record);
  const row = (fact) => [
    html("span", { title: spelt(fact) }, spelt(fact, names)),
    html("span", { class: "reason" }, fact.reason),
  ];
  return (
    record.skipped.length && listed(`${counted(record.skipped.length, "fact")} skipped`, record.skipped, row, isOpen)
  );
}
