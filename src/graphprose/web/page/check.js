import { html } from "./dom.js";
import { spelt, tracedCard } from "./tracing.js";

const VERDICTS = new Map([
  [true, { title: "Faithful", look: "good", meaning: "Every claim in the text is tied to a fact." }],
  [false, { title: "Not faithful", look: "bad" }],
  [
    null,
    {
      title: "Cannot tell",
      look: "unsure",
      meaning: "No fault was found, but some words could not be tied to a fact. Read them yourself.",
    },
  ],
]);
const TRY_THE_MODEL = " Or tick “Have a model judge too”.";

export const takesRoles = true;

export const request = (fields) => ({
  text: fields.text.value,
  format: fields.format.value || null,
  lang: fields.lang.value,
  exact: fields.exact.checked,
  allow_missing: fields.allow_missing.checked,
  deep: fields.deep.checked,
});

export const summary = ({ missing, unsupported, unplaced = [] }, { allow_missing: mayOmit }) =>
  `${missing.length} ${mayOmit ? "left out" : "missing"}, ${unsupported.length} unsupported, ${unplaced.length} not placed`;

export function view(verdict, { text, deep, lang, allow_missing: mayOmit }) {
  const { unplaced = [], unplaced_spans: unplacedSpans = [] } = verdict;
  const [facts, { title, look, meaning }] = [factsOf(verdict), VERDICTS.get(verdict.faithful)];
  const heading = [
    html("h2", { class: `verdict ${look}` }, title),
    html("span", { class: "faint" }, `${Math.floor(verdict.coverage * 100)}% of the facts are said`),
  ];
  // What a link rule's text lacks comes as words, and what a graph's lacks as facts.
  const omission = mayOmit ? ["Left out", "faint"] : ["Missing", "bad"];
  const missing = verdict.triples
    ? facts.map((fact, index) => fact.problem && finding(...omission, spelt(fact, verdict.names), fact.problem, index))
    : verdict.missing.map((words) => finding(...omission, words));
  const quoted = (phrases, ...kind) => phrases.map((words) => finding(...kind, html("q", {}, words)));
  const canAskModel =
    verdict.faithful === null && verdict.triples && !deep && !document.querySelector("[name=deep]").disabled;
  const below = [
    html(
      "ul",
      { class: "notes findings" },
      quoted(verdict.unsupported, "Unsupported", "bad"),
      quoted(unplaced, "Not placed", "unsure"),
      missing,
    ),
    meaning && html("p", { class: "faint" }, meaning, canAskModel && TRY_THE_MODEL),
  ];
  const marks = [
    ...verdict.unsupported_spans.map((span) => ({ span, kind: "bad", title: "No fact supports this" })),
    ...unplacedSpans.map((span) => ({ span, kind: "unsure", title: "This could not be tied to a fact" })),
  ];
  return tracedCard({ heading, text, facts, names: verdict.names, marks, lang, below });
}

function factsOf({ triples = [], fact_spans: spans, missing, problems }) {
  const reasons = new Map(missing.map((triple, at) => [JSON.stringify(triple), problems?.[at]]));
  return triples.map(([subject, predicate, object], at) => {
    const problem = reasons.get(JSON.stringify(triples[at]));
    return { subject, predicate, object, span: spans[at], problem };
  });
}

const finding = (kind, look, what, why, index) =>
  html(
    "li",
    index === undefined ? {} : { "data-facts": index, tabindex: 0 },
    html("b", { class: look }, kind),
    html("span", {}, what, why && html("span", { class: "reason" }, why)),
  );
