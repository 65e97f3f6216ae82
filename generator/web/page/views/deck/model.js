// The table in view: its rows with what is still being saved, the search, and the selected cells.
// A row is known by its place, since a card without a title has no lasting id.

import { matchesSearch } from "../../search.js";
import { packState, place, redraw, setParams } from "../../store.js";

const ADDRESS_DELAY_MS = 300; // browsers allow only so many changes of the address in a second
/** @type {DeckRow} */
const NEW_ROW = {
  id: "",
  cells: {},
  inherited: [],
  pictures: {},
  count: 1,
  group: false,
  colour: null,
  lines: [],
};

/** @typedef {{row: number, column: number}} Position */
/** @typedef {{row: number, name: string, text: string}} Change */

/** @typedef {{view: string, list: string}} Target */
/** @typedef {{row: DeckRow, name: string, text: string, shown: string, wasRefused: boolean}} Typing */

export const selection = {
  row: 0,
  column: 0,
  /** @type {Position | null} The other corner, if several cells are selected. */
  anchor: null,
  /** @type {(Typing & Target) | null} */
  typing: null,
  /** Whether the selected cell is to be scrolled into view, and to take the focus. */
  reveals: true,
  takesFocus: false,
};

/** @type {Set<{list: string, changes: Change[]}>} The edits that are on their way. */
export const unsaved = new Set();
/** @type {Record<string, DeckColumn[]>} Columns that no file has yet, by pack and list. */
const added = {};

export const deck = () => /** @type {DeckState} */ (packState());
export const list = () => (place().params.get("mode") === "groups" ? "groups" : "cards");
export const noun = () => (list() === "cards" ? "card" : "group");
export const table = () => deck().data[list()];
export const isSearching = () => Boolean(place().params.get("find"));

export function addedColumns() {
  const key = `${deck().opened} ${list()}`;
  added[key] ??= [];
  return added[key];
}

export function columns() {
  const own = table().columns;
  return [...own, ...addedColumns().filter(({ name }) => !own.some((c) => c.name === name))];
}

/** The rows as they will be once all edits are saved. */
export function rows() {
  const all = [...table().rows];
  for (const edit of unsaved) {
    for (const { row, name, text } of edit.list === list() ? edit.changes : []) {
      while (all.length <= row) all.push(NEW_ROW);
      const id = name === "id" ? text : all[row].id;
      all[row] = { ...all[row], id, cells: { ...all[row].cells, [name]: text } };
    }
  }
  return all;
}

export const rowAt = (/** @type {number} */ at) => rows()[at] ?? NEW_ROW;
export const groupOf = (/** @type {DeckRow} */ row) =>
  deck().data.groups.rows.find(({ id }) => id === row.group);

/** What a row is called: its title, the start of its text, or its number. */
export function captionOf(/** @type {number} */ at, { cells } = rowAt(at)) {
  const title = (cells.title ?? cells.name ?? cells.text ?? "").replace(/\*|<\/?[bi]>/g, "");
  const short = title.length > 40 ? `${title.slice(0, 39)}…` : title;
  return short || `${list() === "cards" ? "Card" : "Group"} ${at + 1}`;
}

/** @type {{rows: DeckRow[], find: string | null, places: number[]}} */
let found = { rows: [], find: null, places: [] };

/** The places of the rows that the search finds. */
export function foundPlaces() {
  const [all, find] = [table().rows, place().params.get("find")];
  if (found.rows !== all || found.find !== find) {
    const matches = (/** @type {DeckRow} */ row) =>
      !find || matchesSearch([...Object.values(row.cells), groupOf(row)?.cells.title ?? ""]);
    found = { rows: all, find, places: [...all.keys()].filter((at) => matches(all[at])) };
  }
  return found.places;
}

/** The places of the table's rows: all and an empty one, or those found and the selected one. */
export function shownPlaces() {
  if (!isSearching()) return [...Array(rows().length + 1).keys()];
  const kept = selection.row < rows().length ? [selection.row] : [];
  return [...new Set([...foundPlaces(), ...kept])].sort((a, b) => a - b);
}

/** The places of the selected rows, and the selected columns. */
export function selected() {
  const { row, column } = selection.anchor ?? selection;
  /** @type {(at: number, one: number, other: number) => boolean} */
  const isBetween = (at, one, other) => at >= Math.min(one, other) && at <= Math.max(one, other);
  return {
    places: shownPlaces().filter((at) => isBetween(at, row, selection.row)),
    columns: columns().filter((_, at) => isBetween(at, column, selection.column)),
  };
}

let timer = 0;
/** The selection as it was last in the address. */
let inAddress = "";

/** @type {(to: Partial<Position>, options?: {extend?: boolean, focus?: boolean}) => void} */
export function select(to, { extend = false, focus = true } = {}) {
  const { row, column, anchor } = selection;
  Object.assign(selection, to, { reveals: true, takesFocus: focus });
  selection.anchor = extend ? (anchor ?? { row, column }) : null;
  const { view } = place();
  clearTimeout(timer);
  timer = setTimeout(() => {
    if (place().view !== view) return;
    inAddress = `${selection.row + 1}.${selection.column + 1}`;
    setParams({ cell: inAddress }, true);
  }, ADDRESS_DELAY_MS);
  redraw();
}

/** Scrolls to the selection's element and gives it the focus, when that has been asked for. */
export function reveal(/** @type {HTMLElement | null} */ element) {
  if (!element) return;
  if (selection.reveals) element.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (selection.takesFocus) element.focus({ preventScroll: true });
  if (selection.takesFocus && element instanceof HTMLTextAreaElement)
    element.selectionStart = element.value.length;
  selection.reveals = selection.takesFocus = false;
}

/** Whether the address has left the cell that is being typed in, as Back does. */
export function hasLeftCell() {
  const { view, params } = place();
  const { typing } = selection;
  const isSame = typing?.view === view && typing.list === list();
  return typing && !(isSame && (params.get("cell") ?? "") === inAddress);
}

/** Follows the address after Back or a reload, and keeps the selection inside the table. */
export function updateSelection() {
  const cell = place().params.get("cell") ?? "";
  if (cell !== inAddress) {
    const [row = 0, column = 0] = cell
      .split(".")
      .map((n) => Math.max(Number.parseInt(n, 10) - 1 || 0, 0));
    Object.assign(selection, { row, column, anchor: null, reveals: true });
    inAddress = cell;
  }
  selection.row = Math.min(selection.row, rows().length);
  selection.column = Math.min(selection.column, columns().length - 1);
}
