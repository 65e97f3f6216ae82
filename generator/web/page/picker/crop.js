// A frame over a picture, which is moved and resized by pointer or keys. Lengths are in per cent.

import { h } from "../dom.js";
import { ARROWS, hasModifier } from "../keyboard.js";
import { address } from "../store.js";

/** @type {Box} */
export const WHOLE = [0, 0, 100, 100];
const MIN_SIDE = 5;
/** The sides that a handle moves: -1 is left or top, and 1 is right or bottom. */
const HANDLES = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => [x, y])).filter(([x, y]) => x || y);
/** @type {Record<string, number>} */
const ZOOMS = { "+": 0.95, "=": 0.95, "-": 1 / 0.95 };

/** @type {(value: number, least: number, most: number) => number} */
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(crop: Box, by: number[]) => Box} */
const moved = ([x, y, width, height], [dx, dy]) => [
  clamp(x + dx, 0, 100 - width),
  clamp(y + dy, 0, 100 - height),
  width,
  height,
];

/**
 * A frame of this size, or the largest of its shape, as near as can be to the middle of another.
 * @type {(crop: Box, width: number, height: number) => Box}
 */
export function centredOn([x, y, oldWidth, oldHeight], width, height) {
  const least = MIN_SIDE / Math.min(width, height);
  const scale = clamp(1, least, 100 / Math.max(width, height));
  const [w, h] = [width * scale, height * scale];
  return moved([x, y, w, h], [(oldWidth - w) / 2, (oldHeight - h) / 2]);
}

/**
 * Drags a handle. The opposite one stays where it is.
 * @type {(crop: Box, sides: number[], by: number[], keepsShape: boolean) => Box}
 */
function resized(crop, sides, by, keepsShape) {
  const axes = [0, 1].map((axis) => {
    const [start, old, side] = [crop[axis], crop[axis + 2], sides[axis]];
    const share = (1 - side) / 2; // of the frame that lies before the fixed point
    const fixed = start + old * share;
    const room = side ? (side > 0 ? 100 - fixed : fixed) : 2 * Math.min(fixed, 100 - fixed);
    return {
      share,
      fixed,
      scale: 1 + (side * by[axis]) / old,
      least: MIN_SIDE / old,
      most: room / old,
    };
  });
  const [across, down] = axes;
  const shared = {
    scale: Math.max(...axes.filter((_, axis) => sides[axis]).map(({ scale }) => scale)),
    least: Math.max(across.least, down.least),
    most: Math.min(across.most, down.most),
  };
  const [width, height] = axes.map((own, axis) => {
    const { scale, least, most } = keepsShape ? shared : own;
    return crop[axis + 2] * clamp(scale, least, most);
  });
  return [across.fixed - width * across.share, down.fixed - height * down.share, width, height];
}

/** @type {{from: Box, sides: number[] | null, x: number, y: number} | null} */
let drag = null;

/**
 * `change` gets the frame as it moves, and `finish` is called when the pointer lets go.
 * @param {{image: string, ratio: number}} picture
 * @param {Box} crop
 * @param {{keepsShape: boolean, change: (crop: Box) => void, finish: () => void}} options
 */
export function cropFrame({ image, ratio }, crop, { keepsShape, change, finish }) {
  /** @type {(sides: number[] | null) => (event: PointerEvent) => void} */
  const grab = (sides) => (event) => {
    if (event.target !== event.currentTarget || event.button) return;
    /** @type {Element} */ (event.target).setPointerCapture(event.pointerId);
    drag = { from: crop, sides, x: event.clientX, y: event.clientY };
  };
  const release = () => {
    if (drag) finish();
    drag = null;
  };
  /** @param {PointerEvent} event */
  const onpointermove = (event) => {
    if (!drag) return;
    const { clientWidth, clientHeight } = /** @type {Element} */ (event.currentTarget);
    const [dx, dy] = [event.clientX - drag.x, event.clientY - drag.y];
    const by = [(100 * dx) / clientWidth, (100 * dy) / clientHeight];
    change(drag.sides ? resized(drag.from, drag.sides, by, keepsShape) : moved(drag.from, by));
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const [step, zoom] = [ARROWS[event.key], ZOOMS[event.key]];
    if (hasModifier(event) || !(step || zoom)) return;
    event.preventDefault();
    if (zoom) change(centredOn(crop, crop[2] * zoom, crop[3] * zoom));
    else if (event.shiftKey) change(resized(crop, step.map(Math.abs), step, keepsShape));
    else change(moved(crop, step));
  };
  const [left, top, width, height] = crop.map((number) => `${number}%`);
  const [x, y, across, down] = crop.map(Math.round);
  return h(
    "div.crop",
    { style: { "--ratio": ratio }, onpointermove, onpointerup: release, onpointercancel: release },
    h("img", { src: address(`images/${image}`), alt: "", draggable: "false" }),
    h("div.shade", {}, h("div", { style: { left, top, width, height } })),
    h(
      "div.crop-frame",
      {
        tabindex: 0,
        role: "application",
        "aria-label": "The part that is printed",
        "aria-describedby": "crop-keys",
        style: { left, top, width, height },
        onpointerdown: grab(null),
        onkeydown,
      },
      HANDLES.map((sides) =>
        h("span.handle", {
          "data-sides": sides.join(" "),
          style: { left: `${50 + 50 * sides[0]}%`, top: `${50 + 50 * sides[1]}%` },
          onpointerdown: grab(sides),
        }),
      ),
    ),
    h("p.for-readers", { role: "status" }, `${across} by ${down} per cent, from ${x}, ${y}`),
  );
}
