// The keys of the table, which are those of a spreadsheet.

import { tableSteps } from "../../keyboard.js";
import {
  clearCells,
  deleteRows,
  duplicateRow,
  finishTyping,
  moveRow,
  openCell,
} from "./actions.js";
import { columns, select, selection, shownPlaces } from "./model.js";

const STEPS = tableSteps(10);

/** @type {(down: number, across: number, extend?: boolean) => void} */
function step(down, across, extend = false) {
  const places = shownPlaces();
  const within = (/** @type {number} */ at, /** @type {unknown[]} */ all) =>
    Math.min(Math.max(at, 0), all.length - 1);
  const row = places[within(places.indexOf(selection.row) + down, places)];
  select({ row, column: within(selection.column + across, columns()) }, { extend });
}

/** Goes to the next cell or the one before, across rows. False at either end of the table. */
function stepOn(/** @type {number} */ by) {
  const places = shownPlaces();
  if (columns()[selection.column + by]) step(0, by);
  else if (places.indexOf(selection.row) + by in places) step(by, -by * Infinity);
  else return false;
  return true;
}

/** A key in the cell that is being typed in. */
export function typingKey(/** @type {KeyboardEvent} */ event) {
  const { key, shiftKey, altKey, target } = event;
  event.stopPropagation(); // Ctrl+Z then undoes the typing
  if (event.isComposing || !["Enter", "Tab", "Escape"].includes(key)) return;
  event.preventDefault();
  if (key === "Enter" && (shiftKey || altKey) && target instanceof HTMLTextAreaElement) {
    target.setRangeText("\n", target.selectionStart, target.selectionEnd, "end");
    target.dispatchEvent(new Event("input"));
    return;
  }
  if (key === "Escape") selection.typing = null;
  else if (selection.typing) selection.typing.wasRefused = false;
  finishTyping();
  if (key === "Enter") step(1, 0);
  else if (key === "Escape" || !stepOn(shiftKey ? -1 : 1)) select({});
}

/** @type {(event: KeyboardEvent) => (() => unknown) | null} */
function commandOf({ key, shiftKey, altKey, ctrlKey, metaKey }) {
  const [withControl, [down, across]] = [ctrlKey || metaKey, STEPS[key] ?? [0, 0]];
  const side = shiftKey ? -1 : 1;
  if (key === "Tab") return columns()[selection.column + side] ? () => step(0, side) : null;
  if (altKey) return down ? () => moveRow((from) => from + down) : null;
  if (withControl && ["Home", "End"].includes(key)) return () => step(across, across, shiftKey);
  const far = (/** @type {number} */ by) => (withControl && by ? by * Infinity : by);
  if (down || across) return () => step(far(down), far(across), shiftKey);
  if (["Delete", "Backspace"].includes(key)) return withControl ? deleteRows : clearCells;
  if (withControl) return key.toLowerCase() === "d" ? duplicateRow : null;
  return ["Enter", "F2", " "].includes(key) ? () => openCell() : null;
}

/** A key on the selected cell. Tab goes on along the row, and after its end leaves the table. */
export function cellKey(/** @type {KeyboardEvent} */ event) {
  const { key, ctrlKey, metaKey } = event;
  const command = commandOf(event);
  if (command) event.preventDefault();
  if (command) return command();
  // The letter itself goes to the text field, which has the focus by then.
  const isLetter = [...key].length === 1 || ["Dead", "Process"].includes(key);
  const isShortcut = (ctrlKey || metaKey) && !event.getModifierState("AltGraph");
  if (isLetter && !isShortcut) openCell("");
}
