// The grid on which a side of a task card is painted, and its brushes. A stroke shows at once, and
// is saved when the pointer is lifted.

import { edit } from "../../../../web/page/api.js";
import { h } from "../../../../web/page/dom.js";
import { gridStep, hasModifier } from "../../../../web/page/keyboard.js";
import { redraw } from "../../../../web/page/store.js";

/** @typedef {import("./deck.js").Card} Card */

const GRID = 5;
/** @type {Record<string, {name: string, key: string, emblem: string}>} By their letters. */
const COLOURS = {
  R: { name: "red", key: "r", emblem: "M50 15L60 40 85 50 60 60 50 85 40 60 15 50 40 40z" },
  B: { name: "blue", key: "b", emblem: "M50 29a21 21 0 1 0 .01 0z" },
  G: { name: "green", key: "g", emblem: "M28 28h44v44H28z" },
  X: { name: "black", key: "x", emblem: "M29 29L71 71M71 29L29 71" },
  ".": { name: "blank", key: "n", emblem: "" },
};

let brush = "R";
let cursor = 0;
/** @type {Map<string, {cells: string}>} The sides whose paint is not saved yet. */
const unsaved = new Map();
/** @type {{shown: string, x: number, y: number} | null} The stroke under the pointer. */
let stroke = null;

/** @type {(card: Card, side: string) => string} */
export const cellsOf = ({ id, drawings }, side) =>
  unsaved.get(`${id}/${side}`)?.cells ?? drawings[side];

/** A card for a lone alien has one side, and no red or blue. */
const lettersOf = (/** @type {Card} */ card) =>
  "A" in card.drawings ? Object.keys(COLOURS) : ["G", "X", "."];

const brushFor = (/** @type {Card} */ card) => (lettersOf(card).includes(brush) ? brush : "G");

/** @type {(card: Card, side: string, cell: number) => void} */
function paint(card, side, cell) {
  const cells = [...cellsOf(card, side)].with(cell, brushFor(card)).join("");
  if (cells !== cellsOf(card, side)) unsaved.set(`${card.id}/${side}`, { cells });
  cursor = cell;
  redraw();
}

/** @type {(card: Card, side: string, shown: string) => Promise<void>} */
async function save({ id, handle }, side, shown) {
  const painted = unsaved.get(`${id}/${side}`);
  if (!painted || painted.cells === shown) return;
  await edit("tasks", "paint", { id, handle, side, shown, ...painted });
  if (unsaved.get(`${id}/${side}`) === painted) unsaved.delete(`${id}/${side}`);
  redraw();
}

/** @type {(card: Card, side: string, ...cells: number[]) => void} */
function paintAndSave(card, side, ...cells) {
  const shown = cellsOf(card, side);
  for (const cell of cells) paint(card, side, cell);
  save(card, side, shown);
}

/** Paints every cell on the way from the pointer's last place, since it may have moved far. */
function follow(/** @type {PointerEvent} */ event, /** @type {Card} */ card, side = "") {
  if (!(stroke && event.isPrimary)) return;
  const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  const [across, down] = [event.clientX - stroke.x, event.clientY - stroke.y];
  const steps = Math.ceil(Math.hypot(across, down) / 8) || 1;
  for (let step = 1; step <= steps; step++) {
    const x = (GRID * (stroke.x + (across * step) / steps - box.x)) / box.width;
    const y = (GRID * (stroke.y + (down * step) / steps - box.y)) / box.height;
    // A diagonal stroke passes the corners of its neighbours, which it is not meant to paint.
    const isNearMiddle = Math.hypot((x % 1) - 0.5, (y % 1) - 0.5) < 0.5 || !(across || down);
    const isInside = Math.min(x, y) >= 0 && Math.max(x, y) < GRID;
    if (isInside && isNearMiddle) paint(card, side, GRID * Math.floor(y) + Math.floor(x));
  }
  stroke = { ...stroke, x: event.clientX, y: event.clientY };
}

/** @type {(event: KeyboardEvent, card: Card, side: string) => void} */
function press(event, card, side) {
  if (hasModifier(event)) return;
  const letter = lettersOf(card).find((each) => COLOURS[each].key === event.key.toLowerCase());
  const [from, step] = [cursor, gridStep(event)];
  const isSameRow = Math.floor((from + step) / GRID) === Math.floor(from / GRID);
  const next = /** @type {Element} */ (event.currentTarget).querySelectorAll("button")[from + step];
  if (letter) {
    brush = letter;
    paintAndSave(card, side, from);
  } else if (step && next && (isSameRow || Math.abs(step) === GRID)) {
    next.focus();
    if (event.shiftKey) paintAndSave(card, side, from, from + step);
  }
}

/** @type {(letter: string) => Markup} */
const swatch = (letter) =>
  h(
    "svg.cell",
    { class: COLOURS[letter].name, viewBox: "0 0 100 100", "aria-hidden": true },
    h("path", { d: COLOURS[letter].emblem }),
  );

/** @type {(card: Card, side: string) => Markup} */
export function paintingGrid(card, side) {
  const cells = [...cellsOf(card, side)].map((letter, cell) => {
    const place = `Row ${Math.floor(cell / GRID) + 1}, column ${(cell % GRID) + 1}`;
    const props = {
      type: "button",
      tabindex: cell === cursor ? 0 : -1,
      "aria-label": `${place}: ${COLOURS[letter].name}`,
      onfocus() {
        cursor = cell;
        redraw();
      },
      onclick: (/** @type {MouseEvent} */ event) => event.detail || paintAndSave(card, side, cell),
    };
    return h("button", props, swatch(letter));
  });
  return h(
    "div.cells",
    {
      role: "group",
      "aria-label": `The cells of side ${side}`,
      "aria-describedby": "paint-keys",
      onkeydown: (event) => press(event, card, side),
      onpointerdown(event) {
        if (event.button || !event.isPrimary) return;
        /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
        stroke = { shown: cellsOf(card, side), x: event.clientX, y: event.clientY };
        follow(event, card, side);
      },
      onpointermove: (event) => follow(event, card, side),
      onlostpointercapture(event) {
        if (!(stroke && event.isPrimary)) return;
        save(card, side, stroke.shown);
        stroke = null;
      },
    },
    cells,
  );
}

/**
 * The brushes, each with how many cells have its colour, and how many should.
 * @type {(card: Card, side: string, wanted: Record<string, number>) => Markup}
 */
export function brushes(card, side, wanted) {
  const choice = (/** @type {string} */ letter) => {
    const count = cellsOf(card, side).split(letter).length - 1;
    const onchange = () => {
      brush = letter;
      redraw();
    };
    return h(
      "label.brush",
      { key: letter, class: count !== wanted[letter] && "off" },
      h("input", { type: "radio", name: "brush", checked: letter === brushFor(card), onchange }),
      swatch(letter),
      h("span", {}, COLOURS[letter].name, " ", h("small", {}, `${count} of ${wanted[letter]}`)),
    );
  };
  const props = { role: "radiogroup", "aria-label": "Colour to paint with" };
  return h("div.brushes", props, lettersOf(card).map(choice));
}

export const paintingKeys = () =>
  h(
    "small",
    { id: "paint-keys" },
    "Click or drag to paint. Or move with the arrow keys, and press ",
    ["R", "B", "G", "X"].map((key) => [h("kbd", {}, key), " "]),
    ["or ", h("kbd", {}, "N"), " for none."],
  );
