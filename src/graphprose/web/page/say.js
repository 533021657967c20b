import { button, copyButton, counted, html, number, paged, save, warnings } from "./dom.js";
import { nameOf } from "./graph.js";
import { plainText } from "./prose.js";
import { listed, namesIn, skippedFacts } from "./records.js";
import { post } from "./server.js";
import { withSubjects } from "./subjects.js";
import { tracedCard } from "./tracing.js";

const WRITERS = { grammar: "Grammar", neural: "Neural", mixed: "Neural and grammar" };
const DOWNLOADS = { text: ["Text", "txt"], jsonl: ["JSON Lines", "jsonl"], html: ["HTML", "html"] };
const NO_LABELS = "Some facts were skipped for want of a label. To say them, open or drop a file of labels here too.";

export const takesRoles = true;

export const request = (fields) => ({
  format: fields.format.value || null,
  lang: fields.lang.value,
  engine: fields.engine.value || "grammar",
  skip_bad: fields.skip_bad.checked,
  aids: true,
});

export const waiting = (fields) =>
  fields.engine.value === "neural" ? "Writing. A model is slow to load the first time…" : null;

export function summary({ records, unsaid }) {
  const total = (field) => records.reduce((sum, record) => sum + record[field].length, 0);
  return [
    `${counted(records.length, "paragraph")}, ${counted(total("facts"), "fact")} said, ${number(total("skipped"))} skipped`,
    unsaid.bad_statements && counted(unsaid.bad_statements, "bad statement"),
    unsaid.only_names && `${counted(unsaid.only_names, "subject")} with only names`,
    unsaid.lexemes && `${counted(unsaid.lexemes, "lexeme")} not described`,
  ]
    .filter(Boolean)
    .join(", ");
}

export function view(answer, asked) {
  const lacksLabels = answer.records.some(({ skipped }) => skipped.some(({ reason }) => reason === "no label"));
  const lines = warnings([...answer.warnings, ...(lacksLabels ? [NO_LABELS] : [])]);
  if (!answer.records.length) return [lines, html("p", { class: "empty" }, whyNothing(answer.unsaid))];
  const records = mainFirst(answer.records.map(titled));
  const byId = new Map(records.filter((record) => !record.isEntry).map((record) => [record.id, record]));
  const cards = (some, show) => paged(some, (record) => card(record, byId, show, asked.lang));
  return [lines, withSubjects(records, cards)];
}

function whyNothing({ lexemes, only_names: onlyNames }) {
  if (lexemes) return "Only items and properties are described, and lexemes are not.";
  return onlyNames ? "The input has only names, and a name alone gets no paragraph." : "The input has no facts to say.";
}

function titled(record) {
  const { id, facts, skipped } = record;
  const isEntry = !id.startsWith("_:") && ![...facts, ...skipped].some((fact) => fact.subject === id);
  const root = id.startsWith("_:") ? (facts[0]?.subject ?? id) : id;
  return { ...record, isEntry, title: isEntry ? `Entry ${id}` : nameOf(root, record.names) || "An unnamed subject" };
}

/** The main subject is the one that most is said of, by itself and by the others. The rest follow by name. */
function mainFirst(records) {
  if (records.some((record) => record.isEntry)) return records;
  const weights = new Map(records.map(({ id, facts }) => [id, facts.length]));
  for (const { links } of records) {
    for (const id of new Set(links.map((link) => link.id))) if (weights.has(id)) weights.set(id, weights.get(id) + 1);
  }
  const main = records.reduce((best, each) => (weights.get(each.id) > weights.get(best.id) ? each : best));
  const { compare } = new Intl.Collator(undefined, { numeric: true });
  return [main, ...records.filter((each) => each !== main).sort((a, b) => compare(a.title, b.title))];
}

/** A download is the file that the command would write. */
export function tools({ records }, asked, fail) {
  if (!records.length) return [];
  const stem = (asked.document ? asked.name : asked.files[0].name).replace(/\..*/, "") || "input";
  const download = (output, suffix) => async (pressed) => {
    pressed.disabled = true;
    try {
      save(await (await post("say", { ...asked, output })).blob(), `${stem}-prose.${suffix}`);
    } catch (error) {
      fail(error.details ?? { error: error.message });
    }
    pressed.disabled = false;
  };
  const buttons = Object.entries(DOWNLOADS).map(([output, [label, suffix]]) =>
    button(label, download(output, suffix), { class: "small", "aria-label": `Download ${label}` }),
  );
  const all = copyButton("Copy all", () => mainFirst(records.map(titled)).map(plainText).filter(Boolean).join("\n\n"));
  return [all, html("span", { class: "faint" }, "Download"), ...buttons];
}

function card(record, byId, show, lang) {
  const { id, title, isEntry, text, engine, facts, breaks, rejected } = record;
  const heading = [
    html("h2", {}, title, !isEntry && title !== id && !id.startsWith("_:") && html("span", { class: "faint" }, id)),
    html("span", { class: `badge ${engine}`, title: "What wrote this text" }, WRITERS[engine] ?? engine),
    text && copyButton("Copy", () => plainText(record)),
  ];
  const below = [
    !text && html("p", { class: "empty" }, "Every fact of this subject was skipped."),
    rejected && rejections(rejected),
    skippedFacts(record),
  ];
  const links = record.links.flatMap(({ id, span }) => {
    const other = byId.get(id);
    return other ? { span, href: "#/say", name: other.title, follow: () => show(other) } : [];
  });
  return tracedCard({ heading, text, facts, breaks, links, lang, names: namesIn(record), below });
}

function rejections(rejected) {
  if (!rejected.length) return html("p", { class: "faint" }, "The guard rejected nothing.");
  return listed(`${counted(rejected.length, "text")} rejected by the guard`, rejected, ({ text, reasons }) => [
    html("q", {}, text),
    html("span", { class: "reason bad" }, reasons.join("; ")),
  ]);
}
