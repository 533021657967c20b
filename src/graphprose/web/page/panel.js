// What the tabs share: taking input by hand, from a file or from an example, and showing an answer or a fault.

import { html } from "./dom.js";
import { ask, example, Fault, requireSmall } from "./server.js";

export class Panel {
  #name = "input";
  #latest = new AbortController();
  #opened = false;

  /** `job` makes a `request` from the form's fields, and a `summary` and a `view` from the answer. */
  constructor(section, job) {
    this.section = section;
    this.job = job;
    this.form = section.querySelector("form");
    this.fields = this.form.elements;
    this.status = section.querySelector("[role=status]");
    this.results = section.querySelector(".results");
    this.#listen();
  }

  /** The first time that the tab is shown, it opens with its first example. */
  open() {
    if (!this.#opened && !this.fields.document.value) this.form.querySelector("[data-example]").click();
    this.#opened = true;
  }

  /** A file dropped on the text to check is that text. */
  take(file, target) {
    this.#run(async (signal) => {
      const text = await textOf(file);
      signal.throwIfAborted();
      if (target && target === this.fields.text) target.value = text;
      else this.#fill(text, file.name);
    });
  }

  #listen() {
    const { form } = this;
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      this.#run();
    });
    form.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) form.requestSubmit();
    });
    form.addEventListener("change", ({ target }) => {
      if (target.type === "file") {
        if (target.files[0]) this.take(target.files[0]);
        target.value = "";
      } else if (target.type !== "textarea") this.#run();
    });
    // What replaces all of a file is not that file, and need not be in its format.
    this.fields.document.addEventListener("beforeinput", ({ target }) => {
      if (target.selectionEnd - target.selectionStart >= target.value.trim().length) this.#name = "input";
    });
    for (const button of form.querySelectorAll("[data-example]")) {
      button.addEventListener("click", () => this.#run((signal) => this.#takeExample(button.dataset, signal)));
    }
  }

  async #takeExample({ example: name, text }, signal) {
    const content = await example(name);
    signal.throwIfAborted();
    this.#fill(content.trimEnd(), "input");
    if (text) this.fields.text.value = text;
  }

  #fill(content, name) {
    this.fields.document.value = content;
    this.fields.document.setSelectionRange(0, 0);
    if (this.fields.format) this.fields.format.value = "";
    this.#name = name;
  }

  async #run(prepare) {
    this.#latest.abort();
    const { signal } = (this.#latest = new AbortController());
    this.results.ariaBusy = "true";
    this.status.textContent = this.job.waiting?.(this.fields) ?? "Working…";
    let shown, summary;
    try {
      await prepare?.(signal);
      const request = { document: this.fields.document.value, name: this.#name, ...this.job.request(this.fields) };
      if (!request.document.trim()) throw new Fault({ error: "there is no input", remedy: "Paste some, or pick an example." });
      const answer = await ask(this.section.id, request, signal);
      [shown, summary] = [this.job.view(answer, request), this.job.summary(answer)];
    } catch (error) {
      [shown, summary] = [this.#fault(error.details ?? { error: error.message }), ""];
    }
    if (signal.aborted) return;
    this.results.replaceChildren(html("div", {}, shown));
    this.results.ariaBusy = "false";
    this.status.textContent = summary;
  }

  #fault({ error, source, line, column, remedy }) {
    const place = [source !== "input" && source, line && `line ${line}`, column && `column ${column}`].filter(Boolean);
    const show = line && html("button", { type: "button" }, `Go to line ${line}`);
    if (show) show.addEventListener("click", () => selectLine(this.fields.document, line));
    const cause = place.length ? `${place.join(", ")}: ${error}` : error;
    // A remedy of several lines points at its column with a caret.
    const advice = remedy && html(remedy.includes("\n") ? "pre" : "p", {}, this.#inOwnTerms(remedy));
    return html("div", { class: "fault", role: "alert" }, html("p", {}, cause), advice, show);
  }

  /** The API names its fields, where the page has controls for them, or none. */
  #inOwnTerms(remedy) {
    const { format, skip_bad: skip } = this.fields;
    if (remedy.startsWith("Pass `format`")) return format ? "Choose its format." : "Open it as a file whose name shows it.";
    return remedy.replace(/(, or )?pass `skip_bad`.*/i, (_, or) => (skip ? `${or ? ", or t" : "T"}ick “Skip bad statements”.` : "."));
  }
}

async function textOf(file) {
  await requireSmall(file.size);
  const bytes = await file.arrayBuffer();
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    const remedy = "Unpack it if it is compressed, and save it as UTF-8.";
    throw new Fault({ error: "this is not UTF-8 text", source: file.name, remedy });
  }
}

function selectLine(area, number) {
  const lines = area.value.split("\n");
  const start = lines.slice(0, number - 1).reduce((sum, line) => sum + line.length + 1, 0);
  area.focus();
  area.setSelectionRange(start, start + (lines[number - 1]?.length ?? 0));
  area.scrollTop = (area.scrollHeight * (number - 1)) / lines.length - area.clientHeight / 2;
}
