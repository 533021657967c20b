import { counted, html, paged, warnings } from "./dom.js";

export const request = (fields) => ({ lang: fields.lang.value, summary: fields.summary.checked });

export const summary = ({ records }) => counted(records.length, "rule");

export const view = ({ records }) => paged(records, card);

function card({ id, text, lang, tree, warnings: lines }) {
  const words = html("div", { class: "words" }, html("div", { class: "prose", lang }, blocks(text)), warnings(lines));
  const drawn = tree && html("div", { class: "drawing" }, html("ul", { class: "tree", lang }, branch(tree)));
  const columns = html("div", { class: "beside" }, words, drawn && html("figure", { "aria-label": "The rule's tree" }, drawn));
  return html("article", {}, html("div", { class: "row" }, html("h2", {}, `Rule ${id}`)), columns);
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
