// The graph that the server was started with. Each view has an address: ?q=, ?type= or ?id=, with ?lang=.

import { button, capitalised, counted, goTo, html, number } from "./dom.js";
import { entityView } from "./entity.js";
import { faultView } from "./faults.js";
import { health, look, queryString } from "./server.js";

const AT_ONCE = 20;
const CLASSES_AT_FIRST = 24;
const PAUSE = 120;
const VIEWS_KEPT = 20;

const fromAddress = () => Object.fromEntries(new URLSearchParams(location.search));

export class Browser {
  #latest = new AbortController();
  #timer;
  /** Going back shows a view as it was left, so the browser can put its scroll back too. */
  #views = new Map();

  constructor(section) {
    this.section = section;
    this.form = section.querySelector("form");
    this.fields = this.form.elements;
    this.status = section.querySelector("[role=status]");
    this.results = section.querySelector(".results");
    this.#listen();
  }

  open() {
    this.fields.q.value = fromAddress().q ?? "";
    return this.#show();
  }

  /** The address of a view, in the language of this one. */
  #address(place) {
    const lang = this.fields.lang.value;
    return `?${queryString({ ...place, lang: lang === health.graph.lang ? null : lang })}`;
  }

  #listen() {
    this.fields.q.addEventListener("input", () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.#search(), PAUSE);
    });
    this.fields.q.addEventListener("keydown", (event) => {
      if (event.key !== "ArrowDown") return;
      event.preventDefault();
      this.results.querySelector(".hits a")?.focus();
    });
    this.form.addEventListener("submit", async (event) => {
      event.preventDefault();
      await this.#search();
      this.results.querySelector(".hits a")?.focus();
    });
    this.fields.lang.addEventListener("change", () => {
      // Classes go by their names, which differ from language to language.
      const { q, id } = fromAddress();
      history.pushState(null, "", this.#address({ q, id }));
      this.#show();
    });
    this.section.addEventListener("click", async (event) => {
      const link = event.target.closest("a[href^='?']");
      if (!link || event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      clearTimeout(this.#timer);
      history.pushState(null, "", link.href);
      await this.open();
      this.results.querySelector("h2")?.focus({ preventScroll: true });
      scrollTo(0, 0);
    });
  }

  /** A search is one step of the history, however many keys it took. */
  #search() {
    clearTimeout(this.#timer);
    const { q, type } = fromAddress();
    history[q ? "replaceState" : "pushState"](null, "", this.#address({ q: this.fields.q.value || null, type }));
    return this.#show();
  }

  async #show() {
    this.#latest.abort();
    const { signal } = (this.#latest = new AbortController());
    const { q = "", type, id, lang = health.graph.lang } = fromAddress();
    const key = location.search;
    this.fields.lang.value = Object.hasOwn(health.languages.facts, lang) ? lang : health.graph.lang;
    this.fields.q.placeholder = type ? `Search in ${type}` : `Search ${counted(health.graph.things, "thing")}`;
    this.form.querySelector("a").href = this.#address({});
    this.results.ariaBusy = "true";
    const slow = setTimeout(() => (this.status.textContent = "Working. A language is slow the first time…"), 1000);
    let view = this.#views.get(key);
    try {
      const graph = {
        lang,
        address: (place) => this.#address(place),
        look: (route, fields) => look(route, { ...fields, lang }),
      };
      view ??= await (id !== undefined
        ? entityView(graph, id)
        : q.trim() || type
          ? listView(graph, q, type)
          : homeView(graph));
      this.#views.delete(key);
      this.#views.set(key, view);
      if (this.#views.size > VIEWS_KEPT) this.#views.delete(this.#views.keys().next().value);
    } catch (error) {
      view = { element: faultView(error.details ?? { error: error.message }) };
    }
    clearTimeout(slow);
    if (signal.aborted) return;
    this.results.replaceChildren(view.element);
    this.results.ariaBusy = "false";
    this.status.textContent = "";
    document.title = view.title ? `${view.title} – graphprose` : "graphprose";
  }
}

async function homeView(graph) {
  const classes = (offset) => graph.look("classes", { offset, limit: offset ? 100 : CLASSES_AT_FIRST });
  const [things, first] = await Promise.all([hitList(graph, {}), classes(0)]);
  const item = ({ name, count }) =>
    html(
      "li",
      {},
      html(
        "a",
        { href: graph.address({ type: name }) },
        html("span", {}, capitalised(name)),
        html("span", { class: "faint" }, number(count)),
      ),
    );
  const list = html("ul", { class: "classes", lang: graph.lang }, first.classes.map(item));
  const more = async (pressed) => {
    const next = (await classes(list.children.length)).classes;
    list.append(...next.map(item));
    pressed.hidden = next.length < 100;
  };
  const mayHaveMore = first.classes.length === CLASSES_AT_FIRST;
  const byClass =
    first.classes.length &&
    html(
      "nav",
      { "aria-label": "Classes" },
      html("h2", { tabindex: -1 }, "By class"),
      list,
      mayHaveMore && button("More classes", more, { class: "small" }),
    );
  return {
    element: html(
      "div",
      { class: "home" },
      byClass,
      html("section", {}, html("h2", { tabindex: -1 }, "Main things"), things.element),
    ),
  };
}

async function listView(graph, q, type) {
  const { element, total } = await hitList(graph, { q, type });
  const title = q.trim() ? `“${q.trim()}”${type ? ` in ${type}` : ""}` : capitalised(type);
  const count = q.trim() ? `${number(total)} found` : counted(total, "thing");
  const wider = type && q.trim() && html("a", { href: graph.address({ q }) }, "Search the whole graph");
  const nothing = html("p", { class: "empty" }, "Nothing matches all of those words. Try fewer.");
  const heading = html(
    "div",
    { class: "row" },
    html("h2", { tabindex: -1 }, title, html("span", { class: "faint", role: "status" }, count)),
    wider,
  );
  return { title, element: html("section", { class: "found" }, heading, total ? element : nothing) };
}

async function hitList(graph, query) {
  const list = html("ol", { class: "hits", lang: graph.lang });
  const add = async () => {
    const { results, total } = await graph.look("search", { ...query, offset: list.children.length, limit: AT_ONCE });
    const items = results.map((each) => hit(graph, each));
    list.append(...items);
    more.textContent = `Show more (${number(total - list.children.length)} left)`;
    more.hidden = list.children.length >= total;
    return { total, first: items[0] };
  };
  const showMore = async () => {
    more.disabled = true;
    const { first } = await add().finally(() => (more.disabled = false));
    if (first) goTo(first);
  };
  const more = button("", showMore, { class: "more" });
  return { total: (await add()).total, element: html("div", {}, list, more) };
}

function hit(graph, { id, name, classes, summary, incoming }) {
  const words = summary
    ? html("p", {}, summary)
    : incoming &&
      html("p", { class: "empty", lang: "en" }, `Mentioned ${incoming === 1 ? "once" : `${number(incoming)} times`}`);
  const link = html("a", { href: graph.address({ id }), title: id }, capitalised(name));
  return html("li", {}, link, classes.length && html("span", { class: "faint" }, classes.join(", ")), words);
}
