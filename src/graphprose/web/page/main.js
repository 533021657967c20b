import * as check from "./check.js";
import { afterKey } from "./dom.js";
import * as explain from "./explain.js";
import { Panel } from "./panel.js";
import * as say from "./say.js";
import { health } from "./server.js";

const jobs = { say, explain, check };
const tabs = [...document.querySelectorAll("[role=tab]")];
const idOf = (tab) => tab.getAttribute("aria-controls");
const panels = new Map(tabs.map((tab) => [tab, new Panel(document.getElementById(idOf(tab)), jobs[idOf(tab)])]));
let current;

function show(wanted) {
  current = panels.get(wanted);
  for (const [tab, panel] of panels) {
    tab.ariaSelected = String(tab === wanted);
    tab.tabIndex = tab === wanted ? 0 : -1;
    panel.section.hidden = tab !== wanted;
  }
  current.open();
}

const showFromAddress = () => show(tabs.find((tab) => location.hash === `#/${idOf(tab)}`) ?? tabs[0]);

for (const tab of tabs) {
  tab.addEventListener("click", () => {
    history.replaceState(null, "", `#/${idOf(tab)}`);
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
addEventListener("hashchange", showFromAddress);
showFromAddress();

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
  current.take(event.dataTransfer.files[0], event.target);
});

for (const [need, reason] of Object.entries((await health).unavailable)) {
  document.querySelector(`[data-needs=${need}]`).disabled = true;
  const note = document.querySelector(`[data-lack=${need}]`);
  note.append(reason);
  note.hidden = false;
}
