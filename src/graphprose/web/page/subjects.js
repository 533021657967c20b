// A list of the subjects beside their cards, with a box that narrows both.

import { button, counted, html, number, oneStop } from "./dom.js";

const MOST_LISTED = 500;

const folded = (text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** `cards` lays out some of the records, and is given a way to show any other. */
export function withSubjects(records, cards) {
  const box = html("input", {
    type: "search",
    placeholder: "Find a subject",
    "aria-label": "Find a subject",
    autocomplete: "off",
  });
  const [list, pane, count] = [
    html("div", { class: "subject-list" }),
    html("div"),
    html("p", { class: "faint", role: "status" }),
  ];
  const searched = records.map((record) => ({
    record,
    name: folded(`${record.title} ${record.id}`),
    text: folded(record.text),
  }));
  let found, laidOut;

  const show = (record) => {
    if (!found.includes(record)) {
      box.value = "";
      narrow();
    }
    laidOut.show(record);
  };
  const narrow = () => {
    const words = folded(box.value).split(/\s+/);
    const having = (text) =>
      searched.filter((each) => words.every((word) => text(each).includes(word))).map(({ record }) => record);
    found = [...new Set([...having(({ name }) => name), ...having(({ name, text }) => `${name} ${text}`)])];
    const items = found.slice(0, MOST_LISTED).map((record) =>
      html(
        "li",
        {},
        button(record.title, () => show(record)),
      ),
    );
    const rest =
      found.length > MOST_LISTED && html("li", { class: "faint" }, `and ${number(found.length - MOST_LISTED)} more`);
    list.replaceChildren(oneStop(html("ul", {}, items, rest), "button"));
    count.textContent = box.value
      ? `${number(found.length)} of ${counted(records.length, "subject")}`
      : counted(records.length, "subject");
    laidOut = cards(found, show);
    pane.replaceChildren(found.length ? laidOut.element : html("p", { class: "empty" }, "No subject has those words."));
  };
  box.addEventListener("input", narrow);
  box.addEventListener("keydown", ({ key }) => key === "Enter" && found.length && show(found[0]));
  narrow();
  if (records.length < 2) return pane;
  return html("div", { class: "with-subjects" }, html("nav", { "aria-label": "Subjects" }, box, count, list), pane);
}
