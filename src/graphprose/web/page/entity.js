// The page of one thing: its text, and what points at it.

import { button, capitalised, copyButton, counted, html, number } from "./dom.js";
import { plainText, prose } from "./prose.js";
import { namesIn, skippedFacts } from "./records.js";
import { figure, numbered, traced } from "./tracing.js";

const MOST_CLASSES = 8;

export async function entityView(graph, id) {
  const page = await graph.look("entity", { id });
  const title = capitalised(page.name);
  const hasText = page.records.some((record) => record.text);
  const classes = page.classes
    .slice(0, MOST_CLASSES)
    .map((type) => html("a", { class: "badge", href: graph.address({ type }) }, type));
  const heading = [
    html(
      "div",
      { class: "row" },
      html("h2", { tabindex: -1, lang: graph.lang }, title),
      hasText && copyButton("Copy", () => page.records.map(plainText).join("\n\n")),
    ),
    html("p", { class: "about" }, classes, !page.id.startsWith("_:") && html("span", { class: "faint" }, page.id)),
  ];
  const nothing = page.records.length
    ? "Every fact of it was skipped."
    : "The graph says nothing of it, beyond what points here.";
  const texts = page.records.map((record) => text(graph, page, record));
  const article = html("article", {}, heading, !hasText && html("p", { class: "empty" }, nothing), texts);
  const incoming =
    page.incoming.length &&
    html(
      "aside",
      {},
      html("h3", {}, "What points here"),
      page.incoming.map((each) => group(graph, page, each)),
    );
  return { title, element: html("div", { class: hasText ? "entity" : "entity bare" }, article, incoming) };
}

function text(graph, page, record) {
  const [facts, names, things] = [numbered(record.facts), namesIn(record), new Set(page.things)];
  const links = record.links.flatMap(({ id, span }) => {
    const type = Object.hasOwn(page.class_names, id) && page.class_names[id];
    if (!type && !things.has(id)) return [];
    return { span, href: graph.address(things.has(id) ? { id } : { type }), name: names[id] };
  });
  const words = prose({ text: record.text, breaks: record.breaks, facts, links, lang: graph.lang });
  for (const phrase of words.querySelectorAll("span.phrase")) phrase.tabIndex = 0;
  const drawn = html("details", {}, html("summary", {}, `${counted(facts.length, "fact")} said, as a graph`));
  drawn.addEventListener("toggle", () => drawn.append(figure(facts, names)), { once: true });
  return traced(
    html("div", { class: "passage" }, words, facts.length && drawn, skippedFacts(record, false)),
    facts,
    names,
  );
}

function group(graph, page, { relation, total, links }) {
  const list = html(
    "ul",
    { lang: graph.lang },
    links.map((link) => sentence(graph, link)),
  );
  const label = () => {
    more.textContent = `Show more (${number(total - list.children.length)} left)`;
    more.hidden = list.children.length >= total;
  };
  const showMore = async () => {
    more.disabled = true;
    const next = await graph
      .look("incoming", { id: page.id, relation, offset: list.children.length })
      .finally(() => (more.disabled = false));
    const items = next.links.map((link) => sentence(graph, link));
    list.append(...items);
    label();
    items[0]?.querySelector("a").focus();
  };
  const more = button("", showMore, { class: "small" });
  label();
  return html(
    "section",
    {},
    html("h4", {}, capitalised(relation) || "Mentions", html("span", { class: "faint" }, number(total))),
    list,
    more,
  );
}

/** The link is on the name of the thing that says it, which goes in front if the sentence does not have it. */
function sentence(graph, { id, name, text }) {
  const link = (words) => html("a", { href: graph.address({ id }) }, words);
  const at = text.search(new RegExp(`(?<![\\p{L}\\p{N}])${name.replace(/[$()*+./?[\\\]^{|}]/g, "\\$&")}`, "iu"));
  if (at < 0) return html("li", {}, link(capitalised(name)), ": ", text);
  return html("li", {}, text.slice(0, at), link(text.slice(at, at + name.length)), text.slice(at + name.length));
}
