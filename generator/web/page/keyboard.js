// What the arrow keys mean in grids and tables, and giving the focus to an element.

import { redraw } from "./store.js";

/** Whether Ctrl, Cmd or Alt is held. */
export const hasModifier = (/** @type {KeyboardEvent} */ event) =>
  event.ctrlKey || event.metaKey || event.altKey;

/** @type {Record<string, [x: number, y: number]>} */
export const ARROWS = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/**
 * How far an arrow key leads among the children of a CSS grid, which it then does not scroll.
 * 0 for any other key.
 * @type {(event: KeyboardEvent, grid?: Element) => number}
 */
export function gridStep(event, grid = /** @type {Element} */ (event.currentTarget)) {
  if (!ARROWS[event.key]) return 0;
  event.preventDefault();
  const [x, y] = ARROWS[event.key];
  return x + y * getComputedStyle(grid).gridTemplateColumns.split(" ").length;
}

/**
 * How far each key leads in a table whose page has so many rows.
 * @type {(page: number) => Record<string, [rows: number, columns: number]>}
 */
export const tableSteps = (page) => ({
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  PageUp: [-page, 0],
  PageDown: [page, 0],
  Home: [0, -Infinity],
  End: [0, Infinity],
});

/** Gives the focus to the first element with this selector, if there is one. */
export function focusOn(/** @type {string} */ selector) {
  const element = document.querySelector(selector);
  if (element instanceof HTMLElement) element.focus();
}

let wantedFocus = "";

/** Gives the focus to the element whose `ref` is `focusTarget(name)`, once that is drawn. */
export function focusLater(/** @type {string} */ name) {
  wantedFocus = name;
  redraw();
}

/** The same, but only if the element that had the focus is gone. */
export function rescueFocus(/** @type {string} */ name) {
  if (document.activeElement === document.body) focusLater(name);
}

/** @type {(name: string) => (element: HTMLElement) => void} */
export const focusTarget = (name) => (element) => {
  if (wantedFocus !== name) return;
  wantedFocus = "";
  element.focus({ preventScroll: true });
  element.scrollIntoView({ block: "nearest" });
};
