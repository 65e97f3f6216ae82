// The bar that sets how the pieces are shown: language, theme, paper, seed and guides.

import { setSwitches } from "./api.js";
import { button, checkbox, field, select, textBox } from "./controls.js";
import { h } from "./dom.js";
import { guides } from "./faces.js";
import { place } from "./store.js";

const MAX_SEED = 99_999;

export const randomSeed = () => `${1 + Math.floor(Math.random() * MAX_SEED)}`;
const newSeed = () => setSwitches({ seed: randomSeed() });

export function guideSwitches() {
  /** @type {(label: string, name: keyof typeof guides) => Markup} */
  const guide = (label, name) =>
    checkbox(label, guides[name], (isOn) => Object.assign(guides, { [name]: isOn }), {
      class: name,
    });
  return h(
    "div.guide-switches",
    { role: "group", "aria-label": "Guides" },
    guide("Bleed", "bleed"),
    guide("Trim", "trim"),
    guide("Safe zone", "safe"),
  );
}

export function switchBar(/** @type {State} */ { switches, choices }) {
  if (place().view === "sheets") return null; // the Print view has these among its options
  /** @type {(label: string, name: keyof State["choices"]) => Markup} */
  const choice = (label, name) =>
    field(
      label,
      select(switches[name], choices[name], (value) => setSwitches({ [name]: value })),
    );
  return h(
    "section.switches",
    { "aria-label": "How the pieces are shown" },
    choice("Language", "locale"),
    choice("Theme", "theme"),
    choice("Paper", "paper"),
    h(
      "div.seed",
      {},
      field(
        "Seed",
        textBox(switches.seed, (seed) => setSwitches({ seed }), { inputmode: "numeric" }),
      ),
      button("New seed", newSeed, { class: "small" }),
    ),
    guideSwitches(),
  );
}
