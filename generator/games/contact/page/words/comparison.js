// The figures before and after a change, side by side.

import { h } from "../../../../web/page/dom.js";
import { capitalised } from "./verdict.js";

const SIGNS = { better: "✓ ", worse: "✗ ", same: "", "": "" };

/** @param {Words.FigureChange[]} changes */
export function comparison(changes) {
  const headings = ["Figure", "Now", "After", "Change"];
  return h(
    "table.comparison",
    {},
    h(
      "thead",
      {},
      h(
        "tr",
        {},
        headings.map((text) => h("th", { scope: "col" }, text)),
      ),
    ),
    h(
      "tbody",
      {},
      changes.map(({ label, before, after, trend }) =>
        h(
          "tr",
          { class: trend },
          h("th", { scope: "row" }, capitalised(label)),
          h("td", {}, before),
          h("td", {}, after),
          h("td", {}, h("span", { "aria-hidden": true }, SIGNS[trend]), trend),
        ),
      ),
    ),
  );
}
