// The figures before and after a change, side by side.

import { h } from "../../../../web/page/dom.js";

const SIGNS = { better: "✓ ", worse: "✗ ", same: "", "": "" };

/** All the figures' changes in a few words, and the colour that goes with them. */
export function overallTrend(/** @type {Words.FigureChange[]} */ changes) {
  const [better, worse] = ["better", "worse"].map((one) => changes.some((c) => c.trend === one));
  if (better && worse) return ["Partly better, partly worse", "warning"];
  if (better || worse) return better ? ["Better", "good"] : ["Worse", "error"];
  return ["No change in the figures", ""];
}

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
          h("th", { scope: "row" }, label),
          h("td", {}, before),
          h("td", {}, after),
          h("td", {}, h("span", { "aria-hidden": true }, SIGNS[trend]), trend),
        ),
      ),
    ),
  );
}
