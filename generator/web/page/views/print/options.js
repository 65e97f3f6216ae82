// The panel of options: the common ones as large choices, and the others folded into their groups.

import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { randomSeed } from "../../switches.js";
import { calibrationCard } from "./calibration.js";
import { isDownloading } from "./downloads.js";
import { optionField } from "./fields.js";
import { setValues, shownValue } from "./values.js";

// See `Group` in options.py.
const [COMMON, BASIC, FILES] = ["Common", "Basic", "Files"];

const newSeed = () =>
  button("New seed", () => setValues({ seed: randomSeed() }), { icon: "shuffle", iconOnly: true });

/** @type {(title: string, controls: PrintControl[], problems: PrintProblems) => Markup} */
function foldedGroup(title, controls, problems) {
  const changed = controls.filter((control) => shownValue(control) !== control.default);
  const isFaulty = controls.some(({ name }) => problems[name]);
  const reset = () => setValues(Object.fromEntries(controls.map(({ name }) => [name, ""])));
  return h(
    "details.option-group",
    { key: title },
    h(
      "summary",
      {},
      h("span", {}, title),
      isFaulty && h("span.dot.error", { role: "img", "aria-label": "has a wrong value" }),
      changed.length > 0 && h("span.chip", {}, `${changed.length} set`),
    ),
    h(
      "div.fields",
      {},
      controls.map((control) => optionField(control, problems)),
      button("Reset", reset, {
        class: "small",
        disabled: !changed.length,
        "aria-label": `Reset ${title}`,
      }),
    ),
  );
}

/** While a file is being made, its options are locked, so that it matches them when it arrives. */
export function optionsPanel(/** @type {PrintForm} */ form, /** @type {PrintProblems} */ problems) {
  const of = (/** @type {string} */ group) => form.controls.filter((c) => c.group === group);
  const folded = new Set(form.controls.map(({ group }) => group));
  for (const group of [COMMON, BASIC, FILES]) folded.delete(group);
  const basic = of(BASIC).map((control) =>
    optionField(
      control,
      problems,
      control.name === "seed" ? { beside: newSeed() } : { isPlain: true },
    ),
  );
  return h(
    "section.panel.print-options",
    { "aria-label": "Options" },
    h(
      "fieldset",
      { disabled: isDownloading() },
      h(
        "div.fields",
        {},
        of(COMMON).map((control) =>
          optionField(control, problems, { isLarge: true, isPlain: true }),
        ),
        h("div.basic", {}, basic),
        form.has_backs && calibrationCard(form),
      ),
      [...folded].map((title) => foldedGroup(title, of(title), problems)),
    ),
  );
}
