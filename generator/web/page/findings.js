// Errors and warnings: above a view, and beside the card that they concern.

import { edit } from "./api.js";
import { button } from "./controls.js";
import { counted, h } from "./dom.js";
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
  if (show && finding.view)
    item.children.push(" ", h("a", { href: link(finding.view, { show }) }, "Show card"));
  if (finding.remedy) item.children.push(" ", remedyButton(finding.remedy));
  return item;
}

export function findingsPanel(/** @type {State} */ state) {
  const [errors, warnings] = [findingsOf(state, "error"), findingsOf(state, "warning")];
  const advice = state.stale ? "This is the last good view." : "Nothing can be printed yet.";
  return [
    errors.length > 0 &&
      h(
        "section.errors",
        { role: "alert" },
        h("h2", {}, `${counted(errors.length, "error")}. ${advice}`),
        h("ul", { tabindex: 0, "aria-label": "Errors" }, errors.map(withLink)),
      ),
    warnings.length > 0 &&
      h(
        "details.warnings",
        {},
        h("summary", {}, counted(warnings.length, "warning")),
        h("ul", {}, warnings.map(withLink)),
      ),
  ];
}
