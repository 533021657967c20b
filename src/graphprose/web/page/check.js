import { html } from "./dom.js";
import { spelt, tracedCard } from "./tracing.js";

export const request = (fields) => ({ text: fields.text.value, exact: fields.exact.checked, deep: fields.deep.checked });

export const summary = ({ missing, unsupported }) => `${missing.length} missing, ${unsupported.length} unsupported`;

export function view(verdict, { text, deep }) {
  const facts = factsOf(verdict);
  const heading = [
    html("h2", { class: verdict.faithful ? "good" : "bad" }, verdict.faithful ? "No faults found" : "Faults found"),
    html("span", { class: "badge" }, `${Math.floor(verdict.coverage * 100)}% covered`),
  ];
  // What a link rule's text lacks comes as words, and what a graph's lacks as facts.
  const missing = verdict.triples
    ? facts.map((fact, index) => fact.problem && finding("Missing", spelt(fact, verdict.names), fact.problem, index))
    : verdict.missing.map((words) => finding("Missing", words));
  const unsupported = verdict.unsupported.map((words) => finding("Unsupported", html("q", {}, words)));
  const limit = "Names, numbers and dates were compared. A wrong relation between right names takes the model to find.";
  const below = [
    html("ul", { class: "notes findings" }, missing, unsupported),
    verdict.faithful && verdict.triples && !deep && html("p", { class: "faint" }, limit),
  ];
  return tracedCard({ heading, text, facts, names: verdict.names, unsupported: verdict.unsupported_spans, below });
}

function factsOf({ triples = [], fact_spans: spans, missing, problems }) {
  const reasons = new Map(missing.map((triple, at) => [JSON.stringify(triple), problems?.[at]]));
  return triples.map(([subject, predicate, object], at) => {
    const problem = reasons.get(JSON.stringify(triples[at]));
    return { subject, predicate, object, span: spans[at], problem };
  });
}

const finding = (kind, what, why, index) =>
  html(
    "li",
    index === undefined ? {} : { "data-facts": index, tabindex: 0 },
    html("b", {}, kind),
    html("span", {}, what, why && html("span", { class: "reason" }, why)),
  );
