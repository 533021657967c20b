// What the tabs that take input share: sending it, and showing an answer or a fault.

import { html } from "./dom.js";
import { faultView, inOwnTerms } from "./faults.js";
import { Input } from "./input.js";
import { Fault, post } from "./server.js";

export class Panel {
  #latest = new AbortController();
  #opened = false;
  #asked;

  /** `job` makes a `request` from the form's fields, and a `summary`, a `view` and perhaps `tools` from the answer. */
  constructor(section, job) {
    this.section = section;
    this.job = job;
    this.form = section.querySelector("form");
    this.fields = this.form.elements;
    this.status = section.querySelector("[role=status]");
    this.results = section.querySelector(".results");
    this.input = new Input(this.form, section.id, job.takesRoles, () => this.#run());
    this.stale = section.querySelector(".stale");
    this.#listen();
  }

  /** The first time that the tab is shown, it opens with what it had before a reload, or with its first example. */
  open() {
    if (this.#opened) return;
    this.#opened = true;
    const isBlank = this.input.isEmpty && !this.fields.text?.value && !this.input.fields.files.length;
    if (isBlank) this.form.querySelector("[data-example]").click();
    else this.#run();
  }

  take(files, target) {
    this.#run((signal) => this.input.takeFiles([...files], target, signal));
  }

  #listen() {
    const { form } = this;
    this.stale.querySelector("button").addEventListener("click", () => this.#run());
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#run();
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    });
    form.addEventListener("input", ({ target }) => target.type === "textarea" && this.#markIfStale());
    form.addEventListener("change", ({ target }) => {
      if (target.type === "file") {
        if (target.files.length) this.take(target.files);
        target.value = "";
      } else if (target.type !== "textarea") this.#run();
    });
    for (const each of form.querySelectorAll("[data-example]")) {
      each.addEventListener("click", () => this.#run((signal) => this.input.takeExample(each.dataset, signal)));
    }
  }

  #typed() {
    return `${this.fields.document.value}\0${this.fields.text?.value}`;
  }

  #markIfStale() {
    const isStale = this.#asked !== undefined && this.#asked !== this.#typed();
    this.stale.hidden = !isStale;
    this.section.classList.toggle("is-stale", isStale);
  }

  async #run(prepare) {
    this.#latest.abort();
    const { signal } = (this.#latest = new AbortController());
    this.results.ariaBusy = "true";
    this.status.textContent = this.job.waiting?.(this.fields) ?? "Working…";
    const fault = (details) => faultView(details, this.fields, this.input.name);
    let shown,
      summary,
      tools,
      asked = this.#typed();
    try {
      await prepare?.(signal);
      asked = this.#typed();
      if (this.input.isEmpty)
        throw new Fault({ error: "there is no input", remedy: "Paste some, open a file, or pick an example." });
      const request = structuredClone({ ...this.input.fields, ...this.job.request(this.fields) });
      const answer = await (await post(this.section.id, request, signal)).json();
      answer.warnings &&= answer.warnings.map((line) => inOwnTerms(line, this.fields));
      [shown, summary] = [this.job.view(answer, request, fault), this.job.summary(answer, request)];
      tools = this.job.tools?.(answer, request, (details) => this.results.prepend(fault(details)));
    } catch (error) {
      [shown, summary] = [fault(error.details ?? { error: error.message }), ""];
    }
    if (signal.aborted) return;
    this.results.replaceChildren(html("div", {}, shown));
    this.section.querySelector(".tools").replaceChildren(...(tools ?? []));
    this.results.ariaBusy = "false";
    this.status.textContent = summary;
    this.#asked = asked;
    this.#markIfStale();
    this.results.querySelector(".fault, .warned, article > .warnings")?.scrollIntoView({ block: "nearest" });
  }
}
