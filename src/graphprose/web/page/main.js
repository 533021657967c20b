import { Browser } from "./browse.js";
import * as check from "./check.js";
import { afterKey, goTo, html } from "./dom.js";
import * as explain from "./explain.js";
import { Panel } from "./panel.js";
import * as say from "./say.js";
import { health } from "./server.js";

for (const [need, reason] of Object.entries(health.unavailable)) {
  document.querySelector(`[data-needs=${need}]`).disabled = true;
  const note = document.querySelector(`[data-lack=${need}]`);
  note.append(reason);
  note.hidden = false;
}
for (const select of document.querySelectorAll("[data-languages]")) {
  const languages = Object.entries(health.languages[select.dataset.languages]);
  select.append(...languages.map(([code, name]) => html("option", { value: code, lang: code }, name)));
}
for (const select of document.querySelectorAll("[name=format]")) {
  select.append(document.getElementById("formats").content.cloneNode(true));
}
if (health.graph) document.getElementById("browse-tab").hidden = false;

const jobs = { say, explain, check };
const tabs = [...document.querySelectorAll("[role=tab]:not([hidden])")];
const idOf = (tab) => tab.getAttribute("aria-controls");
const panelOf = (id, section = document.getElementById(id)) =>
  jobs[id] ? new Panel(section, jobs[id]) : new Browser(section);
const panels = new Map(tabs.map((tab) => [tab, panelOf(idOf(tab))]));
let current;

function show(wanted) {
  current = panels.get(wanted);
  for (const [tab, panel] of panels) {
    tab.ariaSelected = String(tab === wanted);
    tab.tabIndex = tab === wanted ? 0 : -1;
    panel.section.hidden = tab !== wanted;
  }
  document.title = "graphprose";
  current.open();
}

const showFromAddress = () => show(tabs.find((tab) => location.hash === `#/${idOf(tab)}`) ?? tabs[0]);

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    history.replaceState(null, "", idOf(tab) === "browse" ? location.pathname + location.search : `#/${idOf(tab)}`);
    show(tab);
  });
  tab.addEventListener("keydown", (event) => {
    const next = afterKey(event.key, tabs, tab);
    if (!next) return;
    event.preventDefault();
    next.focus();
    next.click();
  });
}
addEventListener("popstate", showFromAddress);
showFromAddress();

// J and K go from card to card, and the slash to the search box.
addEventListener("keydown", (event) => {
  const isTyping = event.target.matches("textarea, select, [type=search]");
  if (isTyping || event.altKey || event.ctrlKey || event.metaKey) return;
  const step = { j: 1, k: -1 }[event.key.toLowerCase()];
  const search = event.key === "/" && current.section.querySelector("[type=search]");
  if (!step && !search) return;
  event.preventDefault();
  if (search) return search.focus();
  const cards = [...current.section.querySelectorAll("article")];
  const next = cards[cards.indexOf(event.target.closest("article")) + step];
  if (next) goTo(next);
  else if (step > 0) current.section.querySelector(".more:not([hidden])")?.click();
});

// A file may be dropped anywhere. Otherwise a near miss would make the browser leave the page to show it.
addEventListener("dragover", (event) => {
  if (!event.dataTransfer.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!event.dataTransfer.files.length) return;
  event.preventDefault();
  if (!current.take) document.getElementById("say-tab").click();
  current.take(event.dataTransfer.files, event.target);
});
