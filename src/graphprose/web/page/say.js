import { counted, html, paged, warnings } from "./dom.js";
import { nameOf } from "./graph.js";
import { spelt, tracedCard } from "./tracing.js";

const WRITERS = { grammar: "Grammar", neural: "Neural", mixed: "Neural and grammar" };
const FEW = 5;
const NO_LABELS = "Some facts were skipped for want of a label. To say them, start the server with --labels FILE.";

export const request = (fields) => ({
  format: fields.format.value || null,
  engine: fields.engine.value,
  skip_bad: fields.skip_bad.checked,
});

export const waiting = (fields) => (fields.engine.value === "neural" ? "Writing. A model is slow to load the first time…" : null);

export function summary({ records }) {
  const total = (field) => records.reduce((sum, record) => sum + record[field].length, 0);
  return `${counted(records.length, "paragraph")}, ${counted(total("facts"), "fact")} said, ${total("skipped")} skipped`;
}

export function view(answer) {
  const nothing = html("p", { class: "empty" }, "The input has no facts to say. A subject that only has names gets no paragraph.");
  const lacksLabels = answer.records.some(({ skipped }) => skipped.some(({ reason }) => reason === "no label"));
  const lines = [...answer.warnings, ...(lacksLabels ? [NO_LABELS] : [])];
  return [warnings(lines), answer.records.length ? paged(answer.records, card) : nothing];
}

function card({ id, text, engine, facts, skipped, names = {}, rejected }) {
  const isEntry = !id.startsWith("_:") && ![...facts, ...skipped].some((fact) => fact.subject === id);
  const name = isEntry ? `Entry ${id}` : nameOf(id, names) || "An unnamed subject";
  const heading = [
    html("h2", {}, name, !isEntry && name !== id && html("span", { class: "faint" }, id)),
    html("span", { class: `badge ${engine}`, title: "What wrote this text" }, WRITERS[engine]),
  ];
  const below = [
    !text && html("p", { class: "empty" }, "Every fact of this subject was skipped."),
    rejected && rejections(rejected),
    skipped.length && listed(`${counted(skipped.length, "fact")} skipped`, skipped, (fact) => [
      html("span", { title: spelt(fact) }, spelt(fact, names)),
      html("span", { class: "reason" }, fact.reason),
    ]),
  ];
  return tracedCard({ heading, text, facts, names, below });
}

function rejections(rejected) {
  if (!rejected.length) return html("p", { class: "faint" }, "The guard rejected nothing.");
  return listed(`${counted(rejected.length, "text")} rejected by the guard`, rejected, ({ text, reasons }) => [
    html("q", {}, text),
    html("span", { class: "reason bad" }, reasons.join("; ")),
  ]);
}

const listed = (title, items, row) =>
  html(
    "details",
    items.length <= FEW ? { open: "" } : {},
    html("summary", {}, title),
    html("ul", { class: "notes" }, items.map((item) => html("li", {}, row(item)))),
  );
