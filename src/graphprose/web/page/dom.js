// Elements are built, never parsed from strings, so users' text can only be text.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** The item that an arrow, Home or End key leads to from `current`, if the key is one of those. */
export function afterKey(key, items, current) {
  const at = items.indexOf(current);
  const next = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 }[key];
  return next === undefined ? undefined : items.at(next % items.length);
}

/** Cards a few at a time, since a file may hold thousands of records. */
export function paged(records, card, size = 10) {
  const list = html("div");
  const more = html("button", { type: "button", class: "more" });
  const showMore = () => {
    const cards = records.slice(list.children.length, list.children.length + size).map(card);
    list.append(...cards);
    more.textContent = `Show more (${(records.length - list.children.length).toLocaleString("en")} left)`;
    more.hidden = list.children.length === records.length;
    return cards[0];
  };
  more.addEventListener("click", () => {
    const first = showMore();
    first.tabIndex = -1;
    first.focus();
  });
  showMore();
  return [list, more];
}

export const warnings = (lines) =>
  lines.length && html("ul", { class: "warnings", lang: "en" }, lines.map((line) => html("li", {}, line)));
