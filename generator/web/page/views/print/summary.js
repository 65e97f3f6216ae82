// What the download will take and hold, or what blocks it; and the buttons that start it.

import { button, progressBar } from "../../controls.js";
import { counted, h } from "../../dom.js";
import { findingItem, findingsOf } from "../../findings.js";
import { icon } from "../../icons.js";
import { focusOn } from "../../keyboard.js";
import { link } from "../../store.js";
import { commandLine, downloadButton, downloadStatus, otherFilesButton } from "./downloads.js";
import { showOption } from "./fields.js";
import { pausePreview } from "./sheets.js";

const UNAFFECTED = "The errors above concern nothing in this download, so it can be printed.";

/** @type {(state: State, finding: Finding) => Finding | undefined} */
const asListedAbove = (state, { file, line, code, key }) =>
  // Not by the message, which the studio may have reworded.
  state.findings.find(
    (f) => f.file === file && f.line === line && f.code === code && f.key === key,
  );

/** The pack's errors are listed above the view, so each view that has some gets only a link. */
function packErrors(/** @type {State} */ state) {
  const errors = findingsOf(state, "error");
  const links = state.tabs.flatMap(({ view, title }) => {
    const [show] = errors.find((error) => error.view === view)?.subjects ?? [];
    return show && view !== state.view
      ? h("a", { href: link(view, { show }) }, `Go to ${title}`)
      : [];
  });
  const list = () => focusOn(".errors ul");
  const files = new Set(errors.map((error) => error.file || "its settings"));
  return h(
    "li",
    {},
    `The pack has ${counted(errors.length, "error")}, in ${[...files].join(", ")}.`,
    links.length ? links : button("Show the errors", list, { class: "small" }),
  );
}

/** @type {(state: State, form: PrintForm, errors: Finding[], problems: PrintProblems) => Markup[]} */
function blockers(state, form, errors, problems) {
  const ofOptions = Object.entries(problems).map(([name, message]) => {
    const label = form.controls.find((control) => control.name === name)?.label;
    const show = label && button(`Go to ${label}`, () => showOption(name), { class: "small" });
    return h("li", {}, message, show);
  });
  const own = errors.filter((error) => !asListedAbove(state, error));
  const ofPack = own.length < errors.length ? [packErrors(state)] : [];
  return [...ofOptions, ...ofPack, ...own.map(findingItem)];
}

function figures(/** @type {PrintPreview} */ { layout, isStale, isStopped, ink }) {
  if (!layout || isStale)
    return h("h2.waiting", {}, isStopped ? "Not counted" : "Counting the sheets…");
  return [
    h("h2", {}, layout.paper),
    h(
      "ul.figures",
      {},
      layout.stocks.map(({ amount, sheets }) => h("li", {}, h("b", {}, amount), ` (${sheets})`)),
      h("li", {}, "Ink: ", ink ? ["roughly as much as ", h("b", {}, ink)] : "being measured…"),
    ),
  ];
}

function previewStatus(/** @type {PrintPreview} */ { isStopped, progress }) {
  const pause = () => pausePreview(!isStopped);
  return [
    progress && progressBar("Working…", progress),
    (progress || isStopped) &&
      button(isStopped ? "Count the sheets" : "Stop", pause, { key: "pause", class: "small" }),
  ];
}

/** @type {(title: string, items: Markup[], props?: Props) => Child} */
const folded = (title, items, props = {}) =>
  items.length > 0 && h("details", props, h("summary", {}, title), h("ul", {}, items));

/** @type {(state: State, form: PrintForm, preview: PrintPreview, problems: PrintProblems) => Markup} */
export function summary(state, form, preview, problems) {
  const { layout, isStale, progress, findings, notes } = preview;
  const [pdf, ...others] = form.targets;
  const elsewhere = others.flatMap((target) => target.options);
  const own = Object.entries(problems).filter(([name]) => !elsewhere.includes(name));
  const errors = findings.filter(({ severity }) => severity === "error");
  const warnings = findings.filter((f) => f.severity === "warning" && !asListedAbove(state, f));
  const blocked = blockers(state, form, errors, Object.fromEntries(own));
  return h(
    "section.print-summary",
    { "aria-label": "Download" },
    h(
      "div.outcome",
      { role: "status" },
      blocked.length
        ? [
            h("h2.blocked", {}, icon("warning"), "This blocks the download"),
            h("ul.blockers", { tabindex: 0 }, blocked),
          ]
        : figures(preview),
    ),
    h(
      "div.actions",
      {},
      downloadButton(pdf, "Download PDF", { disabled: blocked.length > 0 && !progress }),
      otherFilesButton(others[0]),
    ),
    !isStale &&
      h(
        "div.settings",
        {},
        layout?.settings.map((line) => h("p", {}, line)),
        preview.ink && findingsOf(state, "error").length > 0 && h("p", {}, h("b", {}, UNAFFECTED)),
      ),
    h(
      "div.more",
      {},
      folded(counted(warnings.length, "warning"), warnings.map(findingItem), {
        class: "warnings",
        open: true,
      }),
      folded(
        "Notes on this kit",
        notes.map((note) => h("li", {}, note)),
        { key: "notes" },
      ),
      commandLine(pdf),
      h("div.work", {}, downloadStatus(pdf) ?? previewStatus(preview)),
    ),
  );
}
