// A text beside the drawing of its facts. Pointing at either, or moving the focus to it, lights both.

import { afterKey, counted, html } from "./dom.js";
import { drawing, nameOf } from "./graph.js";

const MOST_DRAWN = 200;
const HINT = "Point at a phrase or an edge, or reach it with Tab, to see the fact behind it.";

/** A fact as the input spells it, or with `names` as a reader would. */
export function spelt({ subject, predicate, object, datatype, language, qualifiers = [] }, names) {
  const term = (each) => (names && nameOf(each, names)) || each;
  const value = language ? `"${object}"@${language}` : datatype ? `"${object}"` : term(object);
  const notes = qualifiers.map((each) => ` (${term(each.predicate)}: ${term(each.object)})`);
  return `${term(subject)} → ${term(predicate)} → ${value}${notes.join("")}`;
}

/** The text, cut wherever a span starts or ends, since spans may overlap and elements may not. */
function phrases(text, facts, unsupported) {
  // Spans count code points, and JavaScript's strings do not.
  const letters = Array.from(text);
  const said = facts.filter((fact) => fact.span && !fact.problem);
  const cuts = [...new Set([0, letters.length, ...said.flatMap((fact) => fact.span), ...unsupported.flat()])];
  return cuts.sort((a, b) => a - b).slice(1).map((end, at) => {
    const covers = (span) => span[0] <= cuts[at] && end <= span[1];
    const words = letters.slice(cuts[at], end).join("");
    if (unsupported.some(covers)) return html("mark", { title: "No fact supports this" }, words);
    const stated = said.filter((fact) => covers(fact.span)).map((fact) => fact.index);
    return stated.length ? html("span", { class: "phrase", tabindex: 0, "data-facts": stated.join(" ") }, words) : words;
  });
}

function figure(facts, names) {
  if (!facts.length) return null;
  const drawn = facts.toSorted((a, b) => (a.span?.[0] ?? 1e9) - (b.span?.[0] ?? 1e9)).slice(0, MOST_DRAWN);
  const note = drawn.length < facts.length && `The first ${MOST_DRAWN} of ${counted(facts.length, "fact")} are drawn.`;
  const picture = html("div", { class: "drawing" }, drawing(drawn, names));
  return html("figure", {}, picture, note && html("figcaption", { class: "faint" }, note));
}

/** `facts` have a `span` where the text says them, and a `problem` where it should. `below` goes under the text. */
export function tracedCard({ heading, text, facts: given, names, unsupported = [], below }) {
  const facts = given.map((fact, index) => ({ ...fact, index, spelt: spelt(fact) }));
  const caption = html("p", { class: "caption", "aria-live": "polite" }, facts.length && HINT);
  const prose = html("p", { class: "prose" }, phrases(text, facts, unsupported));
  const columns = html("div", { class: "beside" }, html("div", { class: "words" }, prose, below), figure(facts, names));
  const card = html("article", {}, html("div", { class: "row" }, heading), columns, facts.length && caption);
  listen(card, facts, caption);
  return card;
}

const factsOf = (element) => element?.dataset.facts.split(" ") ?? [];

function listen(card, facts, caption) {
  const traced = (element) => (card.contains(element) ? element.closest("[data-facts]") : null);
  const light = (source) => {
    const lit = new Set(factsOf(source));
    for (const element of card.querySelectorAll("[data-facts]")) {
      element.classList.toggle("lit", factsOf(element).some((index) => lit.has(index)));
    }
    caption.textContent = source ? [...lit].map((index) => facts[index].spelt).join("  ·  ") : HINT;
    caption.classList.toggle("fact", Boolean(source));
    // Only the other side scrolls, or it would move from under the pointer.
    if (source) reveal(card.querySelector(source.closest("svg") ? ".phrase.lit" : ".node.lit"));
  };
  card.addEventListener("pointerover", ({ target }) => light(traced(target) ?? traced(document.activeElement)));
  card.addEventListener("pointerleave", () => light(traced(document.activeElement)));
  card.addEventListener("focusin", ({ target }) => light(traced(target)));
  card.addEventListener("focusout", () => light(null));
  card.addEventListener("keydown", (event) => {
    const next = event.target.matches(".edge") && afterKey(event.key, [...card.querySelectorAll(".edge")], event.target);
    if (!next) return;
    event.preventDefault();
    event.target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  });
}

/** Scroll an element's own pane to it, and never the page. */
function reveal(element) {
  const pane = element?.closest(".drawing, .words");
  if (!pane) return;
  const [inner, outer] = [element.getBoundingClientRect(), pane.getBoundingClientRect()];
  const shift = (start, end) =>
    inner[start] < outer[start] ? inner[start] - outer[start] - 24 : Math.max(inner[end] - outer[end] + 24, 0);
  pane.scrollBy({ top: shift("top", "bottom"), left: shift("left", "right") });
}
