import { button, copyButton, counted, html, oneStop, paged, warnings } from "./dom.js";

const MOST_FAULTS = 5;

export const request = (fields) => ({
  lang: fields.lang.value,
  style: fields.style.value,
  summary: fields.summary.checked,
  skip_bad: true,
});

export function summary({ records, errors = [] }) {
  const warned = records.reduce((sum, record) => sum + record.warnings.length, 0);
  const counts = [
    counted(records.length, "rule"),
    counted(warned, "warning"),
    errors.length && counted(errors.length, "fault"),
  ];
  return counts.filter(Boolean).join(", ");
}

export function view({ records, errors = [] }, _, fault) {
  const rest = errors.slice(MOST_FAULTS);
  const others =
    rest.length && html("details", {}, html("summary", {}, counted(rest.length, "more fault")), rest.map(fault));
  const cards = paged(records, card);
  return [
    errors.slice(0, MOST_FAULTS).map(fault),
    others,
    records.length > 1 && warnedRules(records, cards.show),
    cards.element,
  ];
}

/** A rule far down the page, or not shown yet, must not hide its warnings. */
function warnedRules(records, show) {
  const warned = records.filter((record) => record.warnings.length);
  const buttons = warned.map((record) =>
    button(`Rule ${record.id} (${record.warnings.length})`, () => show(record), { class: "small" }),
  );
  return warned.length && oneStop(html("div", { class: "warned" }, html("b", {}, "Warnings in"), buttons), "button");
}

function card({ id, text, lang, tree, warnings: lines }) {
  const words = html("div", { class: "words" }, html("div", { class: "prose", lang }, blocks(text)));
  const drawn = tree && html("div", { class: "drawing" }, html("ul", { class: "tree", lang }, branch(tree)));
  const columns = html(
    "div",
    { class: "beside" },
    words,
    drawn && html("figure", { "aria-label": "The rule's tree" }, drawn),
  );
  const count = lines.length && html("span", { class: "badge unsure" }, counted(lines.length, "warning"));
  const heading = html(
    "div",
    { class: "row" },
    html("h2", {}, `Rule ${id}`),
    count,
    copyButton("Copy", () => text),
  );
  return html("article", {}, heading, warnings(lines), columns);
}

/** An explanation is paragraphs, and lists whose items start with "- " and nest by two spaces. */
function blocks(text) {
  const root = html("div");
  const parents = [root];
  for (const line of text.split("\n").filter(Boolean)) {
    const [, indent, words] = line.match(/^( *)- (.*)/s) ?? [];
    if (words === undefined) {
      root.append(html("p", {}, line));
      continue;
    }
    parents.splice(indent.length / 2 + 1);
    const parent = parents.at(-1);
    const list = parent.lastElementChild?.matches("ul") ? parent.lastElementChild : parent.appendChild(html("ul"));
    parents.push(list.appendChild(html("li", {}, words)));
  }
  return root;
}

const branch = ({ text, children }) =>
  html(
    "li",
    {},
    html("span", children.length ? { class: "group" } : {}, text),
    children.length && html("ul", {}, children.map(branch)),
  );
