// What the user can do to the table. See web/views/deck/edits.py.

import { edit } from "../../api.js";
import { uploadPhotos } from "../../photos.js";
import { place, redraw, setParams, store } from "../../store.js";
import {
  addedColumns,
  columns,
  deck,
  list,
  rowAt,
  rows,
  select,
  selected,
  selection,
  unsaved,
} from "./model.js";

/** @type {(name: string, given: object) => ReturnType<typeof edit>} */
const send = (name, given) => edit(deck().view, name, { list: list(), ...given });
/** @type {(at: number, row?: DeckRow) => {place: number, id: string, seen: Cells}} */
const rowNamed = (at, { id, cells } = rowAt(at)) => ({ place: at, id, seen: cells });

/** @typedef {import("./model.js").Change} Change */
/** @typedef {import("./model.js").Target} Target */
/** @typedef {Record<string, string>} Cells */

const inView = () => ({ view: deck().view, list: list() });

/**
 * Saves cells, which show their new texts at once. `before` has the rows that the user saw.
 * @type {(typed: Change[], before?: (at: number) => DeckRow, target?: Target) => Promise<boolean>}
 */
export async function setCells(typed, before = rowAt, target = inView()) {
  const changes = typed
    .map((change) => ({ ...change, text: change.text.normalize("NFC").trim() }))
    .filter(({ row, name, text }) => text !== (before(row).cells[name] ?? ""));
  if (!changes.length) return true;
  /** @type {Record<number, {cells: Cells, shown: Cells}>} */
  const changed = {};
  for (const { row, name, text } of changes) {
    changed[row] ??= { ...rowNamed(row, before(row)), cells: {}, shown: {} };
    changed[row].cells[name] = text;
    changed[row].shown[name] = before(row).cells[name] ?? "";
  }
  const headings = Object.fromEntries(addedColumns().map(({ name, label }) => [name, label]));
  const pending = { list: target.list, changes };
  unsaved.add(pending);
  const given = { list: target.list, rows: Object.values(changed), headings };
  const answer = await edit(target.view, "cells", given);
  unsaved.delete(pending);
  redraw();
  return answer !== null;
}

/** Opens the selected cell: for typing, or in the picture picker. */
export function openCell(/** @type {string | null} */ text = null) {
  const [row, column] = [rowAt(selection.row), columns()[selection.column]];
  select({});
  if (column.is_picture) return setParams({ pick: column.name }, true);
  const shown = row.cells[column.name] ?? "";
  selection.typing = {
    ...inView(),
    row,
    name: column.name,
    text: text ?? shown,
    shown,
    wasRefused: false,
  };
}

/** Saves what was typed. If that is refused, the cell opens again, so that the text is not lost. */
export async function finishTyping() {
  const { typing, row, column } = selection;
  selection.typing = null;
  redraw();
  if (!typing || typing.wasRefused) return;
  const { name, text, view } = typing;
  const isSaved = await setCells([{ row, name, text }], () => typing.row, typing);
  if (isSaved || selection.typing || view !== place().view || typing.list !== list()) return;
  select({ row, column });
  selection.typing = { ...typing, row: rowAt(row), wasRefused: true };
}

export function clearCells() {
  const { places, columns } = selected();
  setCells(places.flatMap((row) => columns.map(({ name }) => ({ row, name, text: "" }))));
}

export function addRow() {
  setParams({ find: "", mode: list() === "cards" ? "" : list() }, true);
  select({ row: rows().length, column: columns().findIndex((column) => !column.is_picture) });
  openCell();
}

/** Saves the picker's choice in a row's column. */
export function setPicture(/** @type {number} */ at, /** @type {string} */ column, given = {}) {
  // An edit that is on its way may change the picture.
  const shown = store.saving ? {} : { [column]: rowAt(at).cells[column] ?? "" };
  return send("picture", { ...rowNamed(at), column, shown, ...given });
}

export async function addPhotos(/** @type {File[]} */ files) {
  const photos = await uploadPhotos(files);
  const answer = photos && (await send("photos", { photos }));
  if (answer) select({ row: Number(answer.result) });
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();

/**
 * Makes an edit that shifts rows. It waits for the one before, to see the rows where they are then.
 * @type {(name: string, given: () => object) => void}
 */
function shiftRows(name, given) {
  queue = queue.then(async () => {
    if (selection.row >= rows().length && !selection.anchor) return;
    const first = selected().places[0];
    const answer = await send(name, given());
    if (!answer || selection.typing) return;
    const row = Math.max(Math.min(Number(answer.result ?? first), rows().length - 1), 0);
    select({ row }, { focus: !document.activeElement?.matches(".button") });
  });
}

export const duplicateRow = () => shiftRows("duplicate", () => rowNamed(selection.row));

/** Moves the selected row. `to` gets its place, and gives the new one. */
export const moveRow = (/** @type {(from: number) => number} */ to) =>
  shiftRows("move", () => ({ ...rowNamed(selection.row), to: to(selection.row) }));

export const deleteRows = () =>
  shiftRows("delete", () => ({
    rows: selected()
      .places.filter((at) => at < rows().length)
      .map((at) => rowNamed(at)),
  }));
