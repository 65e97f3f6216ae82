// Real pieces of the built-in games. They are asked for one game at a time, once the page shows.

import { Job } from "../../api.js";
import { h } from "../../dom.js";
import { redraw } from "../../store.js";

/** @typedef {{svg: string, width: number, height: number, is_hexagon: boolean}} Sample */

/** @type {Map<string, Sample[]>} */
const samples = new Map();
/** @type {Map<string, string>} */
const addresses = new Map();
/** Blank cards stand in for samples that are still being drawn. @type {Sample[]} */
const BLANKS = Array(3).fill({ svg: "", width: 63, height: 88, is_hexagon: false });
let loading = Promise.resolve();

/** An image of an SVG file's text. @type {(svg: string, props?: Props) => Markup} */
export function svgImage(svg, props = {}) {
  if (!addresses.has(svg))
    addresses.set(svg, URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" })));
  return h("img", { src: addresses.get(svg), alt: "", draggable: "false", ...props });
}

async function load(/** @type {string} */ pack) {
  const { result = BLANKS } = await new Job().outcome("start", "samples", { pack });
  samples.set(pack, /** @type {Sample[]} */ (result));
  redraw();
}

/** A pack's samples, spread like a hand of cards. */
export function fan(/** @type {string} */ pack) {
  if (!samples.has(pack)) {
    samples.set(pack, BLANKS);
    loading = loading.then(() => load(pack));
  }
  const all = samples.get(pack) ?? [];
  /** @type {(sample: Sample, index: number) => Markup} */
  const piece = ({ svg, width, is_hexagon }, index) => {
    const place = index - (all.length - 1) / 2;
    const style = { "--width": width, "--place": place, "z-index": place ? 0 : 1 };
    const image = svg && svgImage(svg, { class: is_hexagon && "hexagon" });
    return h("span", { style, class: !svg && "blank" }, image);
  };
  return h("div.fan", {}, all.map(piece));
}
