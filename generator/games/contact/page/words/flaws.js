// What is wrong with a word, in a few words.

import { h } from "../../../../web/page/dom.js";

/** @type {Record<Words.Flaw, string>} */
const LABELS = {
  rare: "Too rare",
  common: "Too common",
  duplicate: "Too like another",
  unteachable: "Hard to teach",
  arguable: "Arguable",
};

/** @param {{flaws?: Words.Flaw[], unjudged?: number, looks_random?: boolean}} word */
export function flawChips({ flaws = [], unjudged = 0, looks_random = false }) {
  return h(
    "span.chips",
    {},
    flaws.map((flaw) => h("span.chip.flaw", {}, LABELS[flaw])),
    looks_random && h("span.chip.flaw", {}, "Marks look random"),
    unjudged > 0 && h("span.chip.partly", {}, `${unjudged.toLocaleString("en")} unjudged`),
  );
}
