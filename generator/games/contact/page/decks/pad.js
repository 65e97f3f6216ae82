// The square on which a symbol is drawn: with a mouse, a pen or a finger, or with the keys.

import { h } from "../../../../web/page/dom.js";
import { ARROWS, hasModifier } from "../../../../web/page/keyboard.js";
import { redraw } from "../../../../web/page/store.js";

/**
 * Points in a box of 100 by 100. An `exact` stroke is made with the keys, and is not smoothed.
 * `path` is the stroke as it will be saved, once the server has said so.
 * @typedef {[x: number, y: number]} Point
 * @typedef {{points: Point[], exact: boolean, path?: string}} Stroke
 */

const GRID = [10, 20, 30, 40, 50, 60, 70, 80, 90];
const MIN_MOVE = 0.6; // a pointer that has moved less adds no point
const MAX_POINTS = 4000;

/** @type {(points: Point[]) => string} */
const polyline = (points) => `M${points[0].join(" ")}L${points.flat().join(" ")}`;

/** @type {(event: PointerEvent, pad: Element) => Point} */
function pointOf({ clientX, clientY }, pad) {
  const { x, y, width } = pad.getBoundingClientRect();
  const inBox = (/** @type {number} */ offset) => Math.round((1000 * offset) / width) / 10;
  return [inBox(clientX - x), inBox(clientY - y)];
}

/** One symbol that is being drawn. */
export class Pad {
  /** @type {Stroke[]} */
  strokes = [];
  /** @type {{pointer: number, points: Point[]} | null} The stroke under the pointer. */
  #dragged = null;
  /** @type {Point} Where the keys have moved the pen. */
  #pen = [50, 50];
  #isPenDown = false;

  undo() {
    this.#set(this.strokes.slice(0, -1));
  }

  clear() {
    this.#set([]);
  }

  #set(/** @type {Stroke[]} */ strokes) {
    [this.strokes, this.#dragged, this.#isPenDown] = [strokes, null, false];
    redraw();
  }

  #start(/** @type {PointerEvent} */ event) {
    if (event.button || this.#dragged) return; // another button, or a second finger
    const pad = /** @type {Element} */ (event.currentTarget);
    pad.setPointerCapture(event.pointerId);
    this.#dragged = { pointer: event.pointerId, points: [pointOf(event, pad)] };
    redraw();
  }

  #move(/** @type {PointerEvent} */ event) {
    if (this.#dragged?.pointer !== event.pointerId) return;
    const { points } = this.#dragged;
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) {
      const [x, y] = pointOf(each, /** @type {Element} */ (event.currentTarget));
      const [lastX, lastY] = points[points.length - 1];
      const hasMoved = Math.hypot(x - lastX, y - lastY) >= MIN_MOVE;
      if (hasMoved && points.length < MAX_POINTS) points.push([x, y]);
    }
    redraw();
  }

  #end(/** @type {PointerEvent} */ event) {
    if (this.#dragged?.pointer !== event.pointerId) return;
    const stroke = { points: this.#dragged.points, exact: false };
    this.#set(event.type === "pointercancel" ? this.strokes : [...this.strokes, stroke]);
  }

  /** Draws a line to the pen, or starts a stroke there. */
  #addPoint() {
    const points = (this.#isPenDown && this.strokes.pop()?.points) || [];
    const isNew = String(points.at(-1)) !== String(this.#pen);
    this.strokes.push({ points: isNew ? [...points, this.#pen] : points, exact: true });
  }

  #press(/** @type {KeyboardEvent} */ event) {
    const { key } = event;
    if (hasModifier(event)) return;
    if (key in ARROWS) {
      const [x, y] = this.#pen.map((value, axis) => value + 10 * ARROWS[key][axis]);
      if (GRID.includes(x) && GRID.includes(y)) this.#pen = [x, y];
    } else if (key === " " || key === "Enter") {
      if (!event.repeat) this.#addPoint();
      this.#isPenDown = key === " ";
    } else if (key === "Backspace") this.undo();
    else return;
    event.preventDefault();
    redraw();
  }

  /** `earlier` is shown faintly until the first stroke. */
  view(earlier = "") {
    const [x, y] = this.#pen;
    const last = this.#isPenDown && this.strokes.at(-1)?.points.at(-1);
    const paths = this.strokes.map(({ points, path }) => path ?? polyline(points));
    if (this.#dragged) paths.push(polyline(this.#dragged.points));
    const pen = `Pen ${last ? "down" : "up"}, at column ${x / 10}, row ${y / 10}`;
    return h(
      "div.pad",
      {
        role: "application",
        tabindex: 0,
        autofocus: true,
        "aria-label": "Drawing area",
        "aria-describedby": "pad-keys",
        onpointerdown: (event) => this.#start(event),
        onpointermove: (event) => this.#move(event),
        onpointerup: (event) => this.#end(event),
        onpointercancel: (event) => this.#end(event),
        onkeydown: (event) => this.#press(event),
      },
      h(
        "svg.symbol",
        { viewBox: "0 0 100 100", "aria-hidden": true },
        !paths.length && earlier && h("path.earlier", { d: earlier }),
        h("path.dots", { d: GRID.flatMap((x) => GRID.map((y) => `M${x} ${y}h.01`)).join("") }),
        paths.length > 0 && h("path.ink", { d: paths.join("") }),
        last && h("path.aim", { d: polyline([last, this.#pen]) }),
        h("circle.pen", { cx: x, cy: y, r: 4.5 }),
      ),
      h("span.for-readers", { "aria-live": "polite" }, pen),
    );
  }
}
