// Errors and warnings: above a view, in the top bar, and beside the card that they concern.

import { edit } from "./api.js";
import { button } from "./controls.js";
import { counted, h } from "./dom.js";
import { icon } from "./icons.js";
import { link, store } from "./store.js";

export function findingItem(/** @type {Finding} */ { file, line, severity, message }) {
  return h(
    "li.finding",
    { class: severity },
    file && [h("code", {}, `${file}:${line}`), " "],
    message,
  );
}

/** @type {(state: State, subjects: string[]) => Finding[]} */
export const findingsAbout = (state, subjects) =>
  state.findings.filter((finding) => finding.subjects?.some((name) => subjects.includes(name)));

/** @type {(state: State, severity: string) => Finding[]} */
export const findingsOf = (state, severity) =>
  state.findings.filter((f) => f.severity === severity);

function remedyButton(/** @type {NonNullable<Finding["remedy"]>} */ remedy) {
  if (!remedy.edit) return h("a", { href: link(remedy.view, remedy.params) }, remedy.label);
  const mend = async () => {
    await edit(remedy.view, remedy.edit);
    // The button has gone with its finding.
    if (document.activeElement === document.body) document.querySelector("main")?.focus();
  };
  return button(remedy.label, mend, { class: "small", disabled: store.saving > 0 });
}

function withLink(/** @type {Finding} */ finding) {
  const item = findingItem(finding);
  const [show] = finding.subjects ?? [];
  const hasLink = finding.remedy && !finding.remedy.edit;
  if (show && finding.view && !hasLink)
    item.children.push(" ", h("a", { href: link(finding.view, { show }) }, "Show card"));
  if (finding.remedy) item.children.push(" ", remedyButton(finding.remedy));
  return item;
}

/** The errors, above a view. */
export function errorsPanel(/** @type {State} */ state) {
  const errors = findingsOf(state, "error");
  const isShown = Boolean(state.data || state.groups.length || state.frame);
  const remark = state.stale && isShown ? ". This is the last good view." : " to mend";
  return (
    errors.length > 0 &&
    h(
      "section.errors",
      { role: "alert" },
      h("h2", {}, counted(errors.length, "error") + remark),
      h("ul", { tabindex: 0, "aria-label": "Errors" }, errors.map(withLink)),
    )
  );
}

/** Says how the checks went. Warnings open from it, so that a new one moves nothing in the view. */
export function healthBadge(/** @type {State} */ state) {
  const [errors, warnings] = [findingsOf(state, "error"), findingsOf(state, "warning")];
  const counts = [
    errors.length && counted(errors.length, "error"),
    warnings.length && counted(warnings.length, "warning"),
  ];
  const text = counts.filter(Boolean).join(", ") || (state.checked ? "No faults" : "Checking…");
  const kind = errors.length ? "error" : warnings.length ? "warning" : state.checked && "good";
  const content = [h("span.dot", { class: kind }), text];
  if (!warnings.length) return h("p.badge", { id: "health" }, content);
  const closeOnLink = (/** @type {Event} */ { target }) =>
    target instanceof HTMLAnchorElement && document.getElementById("warnings")?.hidePopover();
  return [
    h(
      "button.badge",
      { id: "health", type: "button", popovertarget: "warnings" },
      content,
      icon("down"),
    ),
    h(
      "ul",
      {
        id: "warnings",
        popover: "auto",
        tabindex: 0,
        "aria-label": "Warnings",
        onclick: closeOnLink,
      },
      warnings.map(withLink),
    ),
  ];
}
