// Draws a scale of the test sheet with an example reading, as templates/press/calibration.yaml does.

import { h } from "../../dom.js";

const [RANGE, MAGNIFICATION, EXAMPLE] = [5, 8, 1.5];

export function scalePicture() {
  const values = Array.from({ length: 20 * RANGE + 1 }, (_, step) => step / 10 - RANGE);
  const tick = (/** @type {number} */ value, /** @type {number} */ step) =>
    `M${value * MAGNIFICATION} ${value + 0.5}v${step % 10 ? (step % 5 ? 1.6 : 2.8) : 4}`;
  const [half, x] = [RANGE * MAGNIFICATION, EXAMPLE * MAGNIFICATION];
  return h(
    "svg.scale",
    {
      viewBox: "-46 -9 92 24",
      role: "img",
      "aria-label": `A straight line crosses a slanted scale at ${EXAMPLE}`,
    },
    h("path.behind", { d: `M${-half - 3} ${EXAMPLE}H${half + 3}` }),
    h("path", { d: `M${-half} ${-RANGE}L${half} ${RANGE}${values.map(tick).join("")}` }),
    values
      .filter(Number.isInteger)
      .map((value) => h("text", { x: value * MAGNIFICATION, y: value + 7.6 }, value)),
    h("circle", { cx: x, cy: EXAMPLE, r: 2.2 }),
    h("text.reading", { x, y: -2.4 }, `This reads ${EXAMPLE}`),
    h("text.from-back", { x: half - 5, y: EXAMPLE - 1.2 }, "from the back"),
  );
}
