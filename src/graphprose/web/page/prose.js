// A text as elements: a paragraph for each topic, and in it a phrase for each span.

import { html } from "./dom.js";

/**
 * `links` have a `span`, an `href`, a `name` and perhaps a `follow` to call instead of leaving the page.
 * `marks` have a `span`, a `kind` and a `title`.
 */
export function prose({ text, facts, breaks = [], links = [], marks = [], lang }) {
  // Spans count code points, and JavaScript's strings do not.
  const letters = Array.from(text);
  const said = facts.filter((fact) => fact.span && !fact.problem);
  const spans = [...said, ...links, ...marks].flatMap((each) => each.span);

  // The text is cut wherever a span starts or ends, since spans may overlap and elements may not.
  const phrases = ([first, last]) => {
    const cuts = [...new Set([first, last, ...spans.filter((cut) => first < cut && cut < last)])].sort((a, b) => a - b);
    return cuts.slice(1).map((end, at) => {
      const covers = ({ span }) => span[0] <= cuts[at] && end <= span[1];
      const words = letters.slice(cuts[at], end).join("");
      const [mark, link, stated] = [marks.find(covers), links.find(covers), said.filter(covers)];
      if (mark) return html("mark", { class: mark.kind, title: mark.title }, words);
      if (!stated.length) return words;
      const phrase = { class: "phrase", "data-facts": stated.map((fact) => fact.index).join(" ") };
      return link ? linked(link, phrase, words) : html("span", phrase, words);
    });
  };

  const blocks = topicSpans(letters, breaks).map((span) => html("p", {}, phrases(span)));
  return html("div", { class: "prose", ...(lang && { lang }) }, blocks);
}

const topicSpans = (letters, breaks) => [0, ...breaks].map((start, at) => [start, breaks[at] ?? letters.length]);

/** With an empty line between topics. */
export function plainText({ text, breaks = [] }) {
  const letters = Array.from(text);
  return topicSpans(letters, breaks)
    .map((span) =>
      letters
        .slice(...span)
        .join("")
        .trim(),
    )
    .join("\n\n");
}

function linked({ href, name, follow }, attributes, words) {
  const link = html("a", { ...attributes, href, "data-name": name }, words);
  if (follow) link.addEventListener("click", (event) => (event.preventDefault(), follow()));
  return link;
}
