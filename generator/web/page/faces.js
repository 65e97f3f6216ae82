// Draws a face: its image, which is loaded once it is nearly in view, and the guides over it.

import { h } from "./dom.js";
import { address, packState } from "./store.js";

/** Which guides the user has switched on. */
export const guides = { bleed: false, trim: false, safe: false };

/** @type {WeakMap<Element, {source: string, asBitmap: boolean}>} */
const wanted = new WeakMap();

/** @type {WeakSet<Element>} */
const inView = new WeakSet();
const NEARBY_DELAY_MS = 600;

/** @type {(rootMargin: string, onChange: (image: HTMLImageElement, isIn: boolean) => void) => IntersectionObserver} */
function watcher(rootMargin, onChange) {
  const observer = new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        onChange(/** @type {HTMLImageElement} */ (target), isIntersecting);
        if (!target.isConnected) observer.unobserve(target);
      }
    },
    { rootMargin },
  );
  return observer;
}

/** Loads the image that an element should show. The old one stays until the new is decoded. */
async function load(/** @type {HTMLImageElement} */ image) {
  const request = wanted.get(image);
  if (!(request && image.isConnected)) return;
  const pixels = () => Math.ceil((image.clientWidth * devicePixelRatio * 1.25) / 50) * 50;
  const sized = request.asBitmap ? `${request.source}?width=${pixels()}` : request.source;
  if (image.src === sized) return;
  try {
    if (image.src) await Object.assign(new Image(), { src: sized }).decode();
  } catch {
    if (wanted.get(image) === request) wanted.delete(image); // so that the next redraw tries again
    return;
  }
  if (wanted.get(image) === request) image.src = sized;
}

// Images in view are loaded first, and those just outside it a little later.
const visible = watcher("0px", (image, isIn) => {
  inView[isIn ? "add" : "delete"](image);
  if (isIn) load(image);
});
const nearby = watcher("500px", (image, isIn) => isIn && setTimeout(load, NEARBY_DELAY_MS, image));

/** @type {(image: HTMLImageElement, source: string, asBitmap: boolean) => void} */
function want(image, source, asBitmap) {
  if (wanted.get(image)?.source === source) return;
  wanted.set(image, { source, asBitmap });
  if (inView.has(image)) load(image); // without waiting for the next frame
  visible.observe(image);
  nearby.unobserve(image); // so that it reports again
  nearby.observe(image);
}

/**
 * The corners of the hexagon that fills the box, whichever way it is turned.
 * @type {(box: Box, grown: number) => number[][]}
 */
function corners([x, y, width, height], grown) {
  const radius = Math.max(width, height) / 2 + (2 * grown) / Math.sqrt(3);
  return [0, 1, 2, 3, 4, 5].map((step) => {
    const angle = ((step + (width > height ? 0 : 0.5)) * Math.PI) / 3;
    return [x + width / 2 + radius * Math.cos(angle), y + height / 2 + radius * Math.sin(angle)];
  });
}

/** @type {(face: Face, grown: number) => string} */
function outlines({ trims, hexagons }, grown) {
  const outline = (/** @type {Box} */ [x, y, width, height]) =>
    `M${x - grown} ${y - grown}h${width + 2 * grown}v${height + 2 * grown}h${-width - 2 * grown}z`;
  return [
    ...trims.map(outline),
    ...hexagons.map((box) => `M${corners(box, grown).join(" ")}z`),
  ].join("");
}

/** @type {(face: Face, bleed: number, safe: number) => Markup} */
function guidesOver(face, bleed, safe) {
  const [id, trim, outer] = [
    `bleed-${face.image.split(".")[0]}`,
    outlines(face, 0),
    outlines(face, bleed),
  ];
  /** @type {(name: string, d: string) => Markup[]} */
  const line = (name, d) => [h(`path.${name}.under`, { d }), h(`path.${name}`, { d })];
  return h(
    "svg.guides",
    { viewBox: `0 0 ${face.size.join(" ")}`, "aria-hidden": true },
    guides.bleed && [
      h("mask", { id }, h("path", { d: outer, fill: "#fff" }), h("path", { d: trim })),
      h("path.bleed", { d: outer, mask: `url(#${id})` }),
    ],
    guides.trim && line("trim", trim),
    guides.safe && line("safe", outlines(face, -safe)),
  );
}

/**
 * A face, as wide as its parent. A whole page is slow to draw as SVG, so it comes as a bitmap of
 * just the size that it needs, unless it must be `sharp`.
 * @type {(face: Face, options?: {sharp?: boolean}) => Markup}
 */
export function faceImage(face, { sharp = false } = {}) {
  const { bleed, safe } = packState()?.guides ?? { bleed: 0, safe: 0 };
  const [fullWidth, fullHeight] = face.size;
  const withBleed = guides.bleed || guides.trim;
  const [x, y, width, height] = (!withBleed && face.crop) || [0, 0, fullWidth, fullHeight];
  const hexagon =
    face.crop && face.hexagons.length > 0 && corners(face.crop, withBleed ? bleed : 0);
  const points = (hexagon || []).map(
    ([x, y]) => `${(100 * x) / fullWidth}% ${(100 * y) / fullHeight}%`,
  );
  const source = address(`images/${face.image}`);
  const asBitmap = !sharp && !(face.crop && face.trims.length + face.hexagons.length);
  const ref = (/** @type {HTMLElement} */ image) =>
    want(/** @type {HTMLImageElement} */ (image), source, asBitmap);
  const style = {
    left: `${(-100 * x) / width}%`,
    top: `${(-100 * y) / height}%`,
    width: `${(100 * fullWidth) / width}%`,
    height: `${(100 * fullHeight) / height}%`,
    "clip-path": hexagon ? `polygon(${points})` : "",
  };
  return h(
    "span.face",
    { class: hexagon && "hexagon", style: { "--ratio": width / height } },
    h(
      "span.paper",
      { style },
      h("img", { alt: face.label, draggable: "false", "data-image": face.image, ref }),
      (withBleed || guides.safe) && guidesOver(face, bleed, safe),
    ),
  );
}
