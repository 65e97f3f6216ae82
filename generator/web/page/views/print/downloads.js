// Starts downloads and follows them, shows their command lines, and offers the other kinds of file.

import { edit, Job, settled } from "../../api.js";
import { button, dialog, progressBar } from "../../controls.js";
import { h } from "../../dom.js";
import { findingItem } from "../../findings.js";
import { icon } from "../../icons.js";
import { focusOn } from "../../keyboard.js";
import { dismiss, failure, failureNote } from "../../notices.js";
import { packState, place, redraw, setParams } from "../../store.js";
import { optionField } from "./fields.js";
import { confirmValues, currentForm, VIEW, values } from "./values.js";

/** @type {{target: string, job: Job} | null} */
let running = null;
/** @type {{target: string, of: string, record?: string, notes?: string[], findings?: Finding[]} | null} */
let finished = null;
let copied = "";

export const isDownloading = () => running !== null;
const now = () => JSON.stringify([values(), packState()?.version]);

/** Runs a job that makes a file, with the values that the controls show, once all edits are saved. */
export async function download(
  /** @type {string} */ target,
  job = target === "pdf" ? "pdf" : "export",
) {
  if (running) return;
  const own = { target, job: new Job() };
  [running, finished] = [own, null];
  if (failure()) dismiss();
  confirmValues();
  const answer = (await settled()) && (await own.job.run(VIEW, job, { target, options: values() }));
  finished = answer ? { target, of: now(), ...Object(answer.result) } : null;
  running = null;
  redraw();
}

/** @type {(target: PrintTarget, label: string, props?: Props) => Markup} */
export const downloadButton = ({ name }, label, { disabled } = {}) =>
  button(label, () => download(name), {
    class: "primary",
    icon: "download",
    "data-download": name,
    disabled: isDownloading() || !!disabled,
  });

/** @type {(target: string) => void} */
const backToButton = (target) => focusOn(`[data-download="${target}"]`);

async function keepRecord(/** @type {string} */ target, /** @type {string} */ file) {
  finished = null;
  backToButton(target);
  await edit(VIEW, "add_record", { files: [{ file }] });
}

/** The progress of a download, or what to do once it has arrived. */
export function downloadStatus(/** @type {{name: string}} */ { name }) {
  if (running?.target === name) {
    const { job } = running;
    const cancel = () => {
      job.cancel();
      backToButton(name);
    };
    return [
      progressBar("Making the file…", job.progress),
      button("Cancel", cancel, { class: "small" }),
    ];
  }
  if (finished?.target !== name || finished.of !== now()) return null;
  const { record } = finished;
  return [
    h("p.downloaded", { role: "status" }, icon("check"), "Downloaded."),
    record &&
      button("Remember this kit", () => keepRecord(name, record), {
        title: "Lets you print only the new cards later, with “Add to a printed kit”",
        class: "small",
      }),
  ];
}

/** The shown line may lag a moment behind the controls, so the copy is asked for anew. */
async function copy(/** @type {string} */ name) {
  copied = (await currentForm())?.targets.find((target) => target.name === name)?.command ?? "";
  await navigator.clipboard.writeText(copied).catch(() => {
    copied = "";
    const line = document.querySelector(`[data-command="${name}"]`);
    if (line) getSelection()?.selectAllChildren(line);
  });
  redraw();
}

export const commandLine = (/** @type {PrintTarget} */ { name, command }) =>
  command &&
  h(
    "details.command",
    {},
    h("summary", {}, "The same as a command"),
    h(
      "div.side-by-side",
      {},
      h(
        "code",
        { "data-command": name },
        command.split(/( )/).map((word) => (word === " " ? word : h("span", {}, word))),
      ),
      button(copied === command ? "Copied" : "Copy", () => copy(name), {
        class: "small",
        icon: copied === command ? "check" : "copy",
      }),
    ),
  );

/** The kind of file that the dialog shows, if it is open. */
export const openTarget = () => place().params.get("files") ?? "";

export const otherFilesButton = (/** @type {PrintTarget} */ first) =>
  button("Other files…", () => setParams({ files: first.name }));

function summaryOf(/** @type {string} */ name) {
  if (finished?.target !== name || finished.of !== now()) return null;
  const { notes = [], findings = [] } = finished;
  return h(
    "ul.notes",
    {},
    findings.map(findingItem),
    notes.map((note) => h("li", {}, note)),
  );
}

export function filesDialog(/** @type {PrintForm} */ form) {
  const [, ...targets] = form.targets;
  const target = targets.find(({ name }) => name === openTarget());
  if (!target) return null;
  const choices = targets.map(({ name, title, help }) =>
    h(
      "label.large-choice",
      { key: name },
      h("input", {
        type: "radio",
        name: "files",
        checked: name === target.name,
        onchange: () => {
          if (failure()) dismiss();
          setParams({ files: name }, true);
        },
      }),
      h("span", {}, title),
      h("small", {}, help),
    ),
  );
  const own = form.controls.filter(({ name }) => target.options.includes(name));
  return dialog(
    "Other files",
    () => setParams({ files: "" }, true),
    h(
      "fieldset.print-dialog",
      { disabled: isDownloading(), "aria-label": "Kind of file" },
      h("div.large-choices.detailed", {}, choices),
      own.length > 0 &&
        h(
          "div.basic",
          {},
          own.map((control) => optionField(control, form.problems)),
        ),
    ),
    commandLine(target),
    summaryOf(target.name),
    failureNote(),
    h(
      "div.dialog-foot",
      {},
      h("div.work", {}, downloadStatus(target)),
      downloadButton(target, "Download"),
    ),
  );
}
