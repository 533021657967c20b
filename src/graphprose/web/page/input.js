// What a tab has been given, by hand or as files. None of it is lost to a reload, and what is replaced can come back.

import { button, html } from "./dom.js";
import { readFiles, ROLES } from "./files.js";
import { example, Fault } from "./server.js";

const PASTED = "input";

export class Input {
  #form;
  #key;
  #changed;
  #takesRoles;
  #name = PASTED;
  #files = [];
  /** Whether the user made what is there, which an untouched example is not. */
  #isOwn = false;
  #earlier = [];
  #isSaved = true;

  /** `changed` is called when a file or its role has changed, or earlier input is back. */
  constructor(form, key, takesRoles, changed) {
    [this.#form, this.#key, this.#takesRoles, this.#changed] = [form, `graphprose.${key}`, takesRoles, changed];
    this.#restore();
    form.addEventListener("input", ({ target }) => {
      if (target.type === "textarea") this.#isOwn = true;
      this.#save();
    });
    // What replaces all of the text is new input, and need not be in the format of the old.
    form.elements.document.addEventListener("beforeinput", ({ target }) => {
      const replacesAll = target.selectionEnd - target.selectionStart >= target.value.trim().length;
      if (replacesAll && target.value.trim()) this.#forgetFormat();
    });
    form.querySelector(".undo").addEventListener("click", () => this.#bringBack());
    addEventListener("beforeunload", (event) => this.#isSaved || event.preventDefault());
  }

  get isEmpty() {
    return !this.#form.elements.document.value.trim() && !this.#files.some((file) => file.role === "input");
  }

  /** The name that the server's messages give the text box. */
  get name() {
    return this.#name;
  }

  /** The fields of a request. */
  get fields() {
    const { value } = this.#form.elements.document;
    return { document: value.trim() ? value : null, name: this.#name, files: this.#files };
  }

  async takeExample({ example: name, text }, signal) {
    const content = await example(name);
    signal.throwIfAborted();
    this.#replace({ document: content.trimEnd(), text, name: PASTED, files: [] }, false);
  }

  /** Files of facts replace those that were there. Labels and the like join them. One dropped on a text is that text. */
  async takeFiles(given, target, signal) {
    const read = await readFiles(given);
    signal.throwIfAborted();
    const now = this.#content();
    if (target && target === this.#form.elements.text) {
      if (read.some((file) => file.text === null))
        throw new Fault({ error: "this is not UTF-8 text", remedy: "Save it as UTF-8." });
      return this.#replace({ ...now, text: read.map((file) => file.text).join("\n") }, true);
    }
    if (!this.#takesRoles) for (const file of read) file.role = "input";
    const inputs = read.filter((file) => file.role === "input");
    const shown = inputs.length === 1 && inputs[0].text !== null ? inputs[0] : null;
    const files = read.filter((file) => file !== shown).map(({ text, ...file }) => file);
    const kept = now.files.filter(
      (old) => !(inputs.length && old.role === "input") && !read.some(({ name }) => name === old.name),
    );
    const box = inputs.length ? { document: shown?.text ?? "", name: shown?.name ?? PASTED, format: "" } : {};
    this.#replace({ ...now, ...box, files: [...kept, ...files] }, true, inputs.length > 0);
  }

  #content() {
    const { document, text, format } = this.#form.elements;
    return { document: document.value, text: text?.value, format: format?.value, name: this.#name, files: this.#files };
  }

  #replace(content, isOwn, losesOld = true) {
    const old = this.#content();
    if (losesOld && this.#isOwn && (old.document.trim() || old.text?.trim() || old.files.length))
      this.#earlier.push(old);
    this.#isOwn = isOwn;
    this.#show(content);
    this.#save();
  }

  /** What is there now goes to the far end of the line, so that pressing on comes round to everything. */
  #bringBack() {
    const back = this.#earlier.pop();
    if (this.#isOwn) this.#earlier.unshift(this.#content());
    this.#replace(back, true, false);
    this.#form.elements.document.focus();
    this.#changed();
  }

  #show({ name, files, ...values }) {
    const { elements } = this.#form;
    for (const field of ["document", "text", "format"])
      if (elements[field]) elements[field].value = values[field] ?? "";
    elements.document.setSelectionRange(0, 0);
    [this.#name, this.#files] = [name, files];
    this.#form.querySelector(".undo").hidden = !this.#earlier.length;
    this.#form.querySelector(".files").replaceChildren(...files.map((file) => this.#chip(file)));
  }

  #chip(file) {
    const options = Object.entries(ROLES).map(([value, label]) => html("option", { value }, label));
    const role = html("select", { "aria-label": `What ${file.name} holds` }, options);
    role.value = file.role;
    role.addEventListener("input", () => (file.role = role.value));
    const remove = () => {
      this.#replace({ ...this.#content(), files: this.#files.filter((each) => each !== file) }, true, false);
      this.#changed();
    };
    return html(
      "li",
      {},
      html("span", {}, file.name),
      this.#takesRoles && role,
      button("×", remove, { "aria-label": `Remove ${file.name}` }),
    );
  }

  #forgetFormat() {
    this.#name = PASTED;
    if (this.#form.elements.format) this.#form.elements.format.value = "";
  }

  #choices() {
    return [...this.#form.querySelectorAll("select[name], input[name]")];
  }

  /** The tab's own storage goes when the tab is closed, so nothing stays behind on a shared machine. */
  #save() {
    const choices = this.#choices().map((each) => (each.matches("select") ? each.value : each.checked));
    try {
      const state = { content: this.#content(), isOwn: this.#isOwn, earlier: this.#earlier, choices };
      sessionStorage.setItem(this.#key, JSON.stringify(state));
      this.#isSaved = true;
    } catch {
      this.#isSaved = false;
    }
  }

  #restore() {
    try {
      const { content, isOwn, earlier, choices } = JSON.parse(sessionStorage.getItem(this.#key));
      [this.#isOwn, this.#earlier] = [isOwn, earlier];
      this.#choices().forEach((each, at) => {
        if (!each.matches("select")) each.checked = choices[at] && !each.disabled;
        else if ([...each.options].some(({ value }) => value === choices[at])) each.value = choices[at];
      });
      this.#show(content);
    } catch {
      // Nothing was stored, or this browser allows no storage.
    }
  }
}
