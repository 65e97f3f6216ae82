// What all dialogs for a new deck share: its name and folder, the progress, and the outcome.

import { Job, Resource } from "../../api.js";
import { button, dialog, field, fieldOf, progressBar } from "../../controls.js";
import { h } from "../../dom.js";
import { findingItem } from "../../findings.js";
import { shown } from "../../following.js";
import { dismiss, failure } from "../../notices.js";
import { go, redraw, setParams } from "../../store.js";

/** @typedef {{folder: string, notes: string[]}} Made */

const MAX_LISTED = 50;
/** @type {Resource<string>} */
const folder = new Resource("start", "folder");

/** The state of one such dialog. `forget` clears what the user has chosen in it. */
export class Making {
  /** @type {string | null} Null until the user types one. */
  name = null;
  /** @type {Job | null} */
  job = null;
  /** @type {{message?: string, findings?: Finding[]} | null} */
  fault = null;
  /** @type {Made | null} */
  made = null;

  /** @param {string} title @param {string} jobName @param {() => void} [forget] */
  constructor(title, jobName, forget = () => {}) {
    this.title = title;
    this.jobName = jobName;
    this.forget = forget;
    // Back closes the dialog without calling `close`.
    addEventListener("popstate", () => {
      this.job?.cancel();
      [this.fault, this.made] = [null, null];
    });
  }

  /** Applies a choice of the user's, which outdates the last message. */
  change(/** @type {() => unknown} */ apply) {
    apply();
    this.fault = null;
    redraw();
  }

  /** @type {(name: string, values: (job: Job) => Promise<object | null> | object) => Promise<void>} */
  async #run(name, values) {
    const job = new Job();
    dismiss();
    [this.job, this.fault] = [job, null];
    const given = await values(job);
    const answer = given
      ? await job.outcome("start", this.jobName, { name, ...given })
      : { failed: true, message: failure() };
    await shown(answer.revision ?? 0);
    this.job = null;
    dismiss();
    if (job.isCancelled) return;
    if (answer.failed) {
      this.fault = answer;
      return;
    }
    [this.name, this.made] = [null, /** @type {Made} */ (answer.result)];
    this.forget();
    if (this.made.notes.length) redraw();
    else go("", {}, true);
  }

  #faultPanel() {
    const { message, findings } = this.fault ?? {};
    const errors = findings?.filter(({ severity }) => severity === "error");
    return h(
      "section.errors",
      { role: "alert", ref: (panel) => panel.scrollIntoView({ block: "nearest" }) },
      h("strong", {}, errors ? "No deck was made. Mend this, and choose the file again." : message),
      errors &&
        h(
          "ul",
          { tabindex: 0, "aria-label": "Errors" },
          errors.slice(0, MAX_LISTED).map(findingItem),
        ),
    );
  }

  /**
   * The dialog. `values` gives what the job needs besides the name, or null if an upload failed.
   * @param {{
   *   suggestion: string, maxName: number, lacks?: string,
   *   values: (job: Job) => Promise<object | null> | object,
   * }} options `lacks` says what must be chosen first.
   * @param {Child[]} fields
   */
  dialog({ suggestion, maxName, lacks, values }, ...fields) {
    if (this.made) return doneDialog(this.made);
    const name = this.name ?? suggestion.slice(0, maxName);
    const close = () => setParams({ make: "" }, true);
    const nameBox = h("input", {
      value: name,
      maxlength: maxName,
      dir: "auto",
      autocomplete: "off",
      oninput: (event) =>
        this.change(() => {
          this.name = fieldOf(event).value;
        }),
    });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (lacks) this.fault = { message: lacks };
      else if (!this.job) this.#run(name, values);
      redraw();
    };
    return dialog(
      this.title,
      close,
      h(
        "form.making",
        { onsubmit },
        fields,
        field("Name on the cover", nameBox, `It will be saved in ${folder.get({ name }) ?? "…"}`),
        this.fault && this.#faultPanel(),
        h(
          "div.buttons",
          {},
          this.job && progressBar("Making the deck…", this.job.progress),
          button("Cancel", () => (this.job ? this.job.cancel() : close())),
          button("Make the deck", () => {}, {
            type: "submit",
            class: "primary",
            disabled: Boolean(this.job),
          }),
        ),
      ),
    );
  }
}

function doneDialog(/** @type {Made} */ made) {
  const onward = () => go("", {}, true);
  const notes = made.notes.map((note) => h("li", {}, note));
  return dialog(
    "Your deck is ready",
    onward,
    h("p", {}, "It is saved in ", h("code", {}, made.folder)),
    h("ul.made-notes", { tabindex: 0, "aria-label": "Notes" }, notes),
    h("div.buttons", {}, button("See the cards", onward, { class: "primary", autofocus: true })),
  );
}

/**
 * A choice of one among several.
 * @typedef {[value: string, title: string, about?: string]} Choice
 * @type {(legend: string, choices: Choice[], chosen: string, choose: (value: string) => void) => Markup}
 */
export function radios(legend, choices, chosen, choose) {
  const radio = (/** @type {Choice} */ [value, title, about]) =>
    h(
      "label.choice",
      { key: value },
      h("input", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        onchange: () => choose(value),
      }),
      h("span", { dir: "auto" }, title, about && h("small", {}, about)),
    );
  return h("fieldset.choices", {}, h("legend.label", {}, legend), choices.map(radio));
}
