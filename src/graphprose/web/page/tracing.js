// A text with the facts behind it. Pointing at a phrase or an edge, tapping it or moving the focus to it lights both.

import { counted, html, oneStop } from "./dom.js";
import { drawing, nameOf } from "./graph.js";
import { prose } from "./prose.js";

const MOST_DRAWN = 200;
const MOST_SHOWN = 4;
const MARGIN = 8;
const HINT =
  "Point at a phrase or an edge to see the fact behind it. Keys: Tab, then the arrows; J and K for the next and previous card.";

/** A fact as the input spells it, or with `names` as a reader would. */
export function spelt({ subject, predicate, object, datatype, language, qualifiers = [] }, names) {
  const term = (each) => (names && nameOf(each, names)) || each;
  const value = language ? `"${object}"@${language}` : datatype ? `"${object}"` : term(object);
  const notes = qualifiers.map((each) => ` (${term(each.predicate)}: ${term(each.object)})`);
  return `${term(subject)} → ${term(predicate)} → ${value}${notes.join("")}`;
}

export const numbered = (facts) => facts.map((fact, index) => ({ ...fact, index, spelt: spelt(fact) }));

export function figure(facts, names) {
  if (!facts.length) return null;
  const drawn = facts.toSorted((a, b) => (a.span?.[0] ?? 1e9) - (b.span?.[0] ?? 1e9)).slice(0, MOST_DRAWN);
  const note = drawn.length < facts.length && `The first ${MOST_DRAWN} of ${counted(facts.length, "fact")} are drawn.`;
  const picture = oneStop(html("div", { class: "drawing" }, drawing(drawn, names)), ".edge");
  return html("figure", {}, picture, note && html("figcaption", { class: "faint" }, note));
}

/** `facts` have a `span` where the text says them, and a `problem` where it should. `below` goes under the text. */
export function tracedCard({ heading, facts: given, names, below, ...text }) {
  const facts = numbered(given);
  const caption = html("div", { class: "caption", "aria-live": "polite" }, HINT);
  const words = html("div", { class: "words" }, oneStop(prose({ ...text, facts }), ".phrase"), below);
  const columns = html("div", { class: "beside" }, words, figure(facts, names));
  const card = html("article", {}, html("div", { class: "row" }, heading), columns, facts.length && caption);
  return traced(card, facts, names, caption);
}

const factsOf = (element) => element?.dataset.facts.split(" ") ?? [];

/** The fact shows in `caption` if there is one on a wide screen with a mouse, and otherwise beside its phrase. */
export function traced(card, facts, names, caption) {
  const tip = card.appendChild(html("div", { class: "tip", role: "status", hidden: "" }));
  const sourceOf = (element) => (card.contains(element) ? element.closest("[data-facts]") : null);
  let tapped = null;
  let isTouch = false;

  const light = (source, y) => {
    const lit = new Set(factsOf(source));
    for (const element of card.querySelectorAll("[data-facts]")) {
      element.classList.toggle(
        "lit",
        factsOf(element).some((index) => lit.has(index)),
      );
    }
    const stated = [...lit].map((index) => facts[index]);
    const isBeside = isTouch || !caption?.checkVisibility();
    tip.hidden = !(source && isBeside);
    if (!tip.hidden) showTip(tip, source, stated, names, isTouch, y);
    caption?.replaceChildren(...(source && !isBeside ? factLines(stated, names) : [HINT]));
    caption?.classList.toggle("fact", Boolean(source) && !isBeside);
    // Only the other side scrolls, or it would move from under the pointer.
    if (source) reveal(card.querySelector(source.closest("svg") ? ".phrase.lit" : ".node.lit"));
  };
  const clear = () => light((tapped = null));

  card.addEventListener("pointerover", ({ target, pointerType, clientY }) => {
    isTouch = pointerType === "touch";
    if (!isTouch) light(sourceOf(target) ?? (tip.hidden ? sourceOf(document.activeElement) : null), clientY);
  });
  card.addEventListener("pointerleave", () => isTouch || light(tip.hidden ? sourceOf(document.activeElement) : null));
  card.addEventListener("focusin", ({ target }) => isTouch || light(sourceOf(target)));
  card.addEventListener("focusout", ({ relatedTarget }) => (isTouch && card.contains(relatedTarget)) || clear());
  card.addEventListener("keydown", ({ key }) => {
    isTouch = false;
    if (key === "Escape") clear();
  });
  // A finger cannot hover, so the first tap on a link shows its fact, and the second follows it.
  const onClick = (event) => {
    const source = sourceOf(event.target);
    if (event.target.closest(".open")) return;
    if (source?.href && (!isTouch || source === tapped)) return clear();
    if (!isTouch) return;
    if (source?.href) {
      event.preventDefault();
      event.stopPropagation();
    }
    light((tapped = source === tapped ? null : source), event.clientY);
  };
  card.addEventListener("click", onClick, { capture: true });
  return card;
}

/** Each fact by its names, and where there is room, as the input spells it too. */
function factLines(stated, names) {
  const lines = stated.slice(0, MOST_SHOWN).map((fact) => {
    const named = spelt(fact, names);
    return html("p", {}, named, named !== fact.spelt && stated.length < 3 && html("code", {}, fact.spelt));
  });
  const rest = stated.length - lines.length;
  return rest ? [...lines, html("p", { class: "faint" }, `and ${rest} more`)] : lines;
}

function showTip(tip, source, stated, names, isTouch, y) {
  const open =
    isTouch &&
    source.href &&
    html("a", { href: source.getAttribute("href"), class: "open" }, `Go to ${source.dataset.name} →`);
  if (open) open.addEventListener("click", (event) => (event.preventDefault(), source.click()));
  tip.replaceChildren(html("div", {}, factLines(stated, names), open));
  tip.classList.toggle("tappable", isTouch);
  // A phrase may run over several lines, and an edge across the drawing.
  const boxes = [...(source.querySelector("rect") ?? source).getClientRects()];
  const box = boxes.find((each) => each.top <= y && y <= each.bottom) ?? boxes.at(-1);
  const origin = tip.offsetParent.getBoundingClientRect();
  const left = Math.max(Math.min(box.left, document.documentElement.clientWidth - tip.offsetWidth - MARGIN), MARGIN);
  const fitsBelow = box.bottom + tip.offsetHeight + MARGIN < innerHeight || box.top < tip.offsetHeight + MARGIN;
  const top = fitsBelow ? box.bottom + MARGIN / 2 : box.top - tip.offsetHeight - MARGIN / 2;
  tip.style.translate = `${left - origin.left}px ${top - origin.top}px`;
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
