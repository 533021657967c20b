// Elements are built, never parsed from strings, so users' text can only be text.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  for (const child of children.flat(Infinity)) if (child) element.append(child);
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const number = (count) => count.toLocaleString("en");

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function button(label, act, attributes = {}) {
  const made = html("button", { type: "button", ...attributes }, label);
  made.addEventListener("click", () => act(made));
  return made;
}

export function copyButton(label, text) {
  const copy = async (made) => {
    made.textContent = (await copied(text())) ? "Copied" : "Cannot copy";
    setTimeout(() => (made.textContent = label), 1500);
  };
  return button(label, copy, { class: "small", "aria-live": "polite" });
}

/** Over plain HTTP, as from a phone on the same network, a browser offers only the older way. */
function copied(text) {
  if (navigator.clipboard)
    return navigator.clipboard.writeText(text).then(
      () => true,
      () => false,
    );
  const fill = (event) => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", fill, { once: true });
  return document.execCommand("copy");
}

export function save(blob, name) {
  const address = URL.createObjectURL(blob);
  html("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/** The item that an arrow, Home or End key leads to from `current`, if the key is one of those. */
export function afterKey(key, items, current) {
  const at = items.indexOf(current);
  const next = { ArrowRight: at + 1, ArrowDown: at + 1, ArrowLeft: at - 1, ArrowUp: at - 1, Home: 0, End: -1 }[key];
  return next === undefined ? undefined : items.at(next % items.length);
}

/** Make the items inside `group` one stop for Tab, with the arrow keys to move among them. */
export function oneStop(group, selector) {
  const items = () => [...group.querySelectorAll(selector)];
  items().forEach((item, at) => (item.tabIndex = at ? -1 : 0));
  group.addEventListener("keydown", (event) => {
    const isPlain = event.target.matches(selector) && !(event.altKey || event.ctrlKey || event.metaKey);
    const next = isPlain && afterKey(event.key, items(), event.target);
    if (!next) return;
    event.preventDefault();
    event.target.tabIndex = -1;
    next.tabIndex = 0;
    next.focus();
  });
  return group;
}

export function goTo(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "start" });
}

/** Cards a few at a time, since a file may hold thousands of records. `show` brings any one forward. */
export function paged(records, card, size = 10) {
  const list = html("div");
  const cards = new Map();
  const cardOf = (record) => {
    if (!cards.has(record)) {
      const later = records.slice(records.indexOf(record)).find((each) => cards.has(each));
      cards.set(record, list.insertBefore(card(record), cards.get(later) ?? null));
      more.textContent = `Show more (${number(records.length - cards.size)} left)`;
      more.hidden = cards.size === records.length;
    }
    return cards.get(record);
  };
  const showMore = () =>
    records
      .filter((record) => !cards.has(record))
      .slice(0, size)
      .map(cardOf)[0];
  const more = button("", () => goTo(showMore()), { class: "more", hidden: "" });
  showMore();
  return { element: html("div", {}, list, more), show: (record) => goTo(cardOf(record)) };
}

export const warnings = (lines) =>
  lines.length &&
  html(
    "ul",
    { class: "warnings", lang: "en" },
    lines.map((line) => html("li", {}, line)),
  );
