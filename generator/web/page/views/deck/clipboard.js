// Copies and pastes cells as spreadsheets do: with tabs between cells, and quotes around odd ones.

import { notify } from "../../notices.js";
import { addPhotos, clearCells, setCells } from "./actions.js";
import { columns, rows, select, selected, selection, shownPlaces } from "./model.js";

const CELL = /(?:"((?:[^"]|"")*)"|([^\t\n]*))(\t|\n|$)/g;

function parse(/** @type {string} */ text) {
  /** @type {string[][]} */
  const lines = [[]];
  for (const [, quoted, plain, end] of text
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "")
    .matchAll(CELL)) {
    // A spreadsheet adds no quotes to a plain line, so those are the user's own.
    const isWrapped = /[\t\n"]/.test(quoted ?? "");
    lines.at(-1)?.push(plain ?? (isWrapped ? quoted.replaceAll('""', '"') : `"${quoted}"`));
    if (!end) break;
    if (end === "\n") lines.push([]);
  }
  return lines;
}

function paste(/** @type {string} */ text) {
  const { places, columns: chosen } = selected();
  const first = columns().indexOf(chosen[0]);
  const targets = columns().slice(first);
  let lines = parse(text);
  const isHeading = (/** @type {string} */ cell, /** @type {number} */ at) =>
    [targets[at]?.name, targets[at]?.label.toLowerCase()].includes(cell.trim().toLowerCase());
  if (lines.length > 1 && lines[0].every(isHeading)) lines.shift();
  if (lines.flat().length === 1) lines = places.map(() => chosen.map(() => lines[0][0]));
  if (lines.some((line) => line.slice(targets.length).some(Boolean))) {
    const remedy = "Add columns, or paste further to the left.";
    return notify(`Nothing was pasted, since the table is too narrow. ${remedy}`, { failed: true });
  }
  const end = rows().length;
  const below = shownPlaces().filter((at) => at >= places[0] && at < end);
  const kept = lines.filter((line, at) => at < below.length || line.some((cell) => cell.trim()));
  const changes = kept.flatMap((line, at) => {
    const row = below[at] ?? end + at - below.length;
    return line.slice(0, targets.length).map((text, n) => ({ row, name: targets[n].name, text }));
  });
  setCells(changes);
  select({
    row: changes.at(-1)?.row ?? places[0],
    column: first + Math.min(lines[0].length, targets.length) - 1,
  });
  select({ row: places[0], column: first }, { extend: true });
}

function copy() {
  const [{ places, columns }, all] = [selected(), rows()];
  const cell = (text = "") => (/[\t\n"]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);
  return places
    .map((at) => columns.map(({ name }) => cell(all[at]?.cells[name])).join("\t"))
    .join("\n");
}

/** @param {ClipboardEvent} event */
function useClipboard(event) {
  const data = event.clipboardData;
  if (!data || selection.typing || !document.activeElement?.closest(".deck-table")) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.type !== "paste") data.setData("text/plain", copy());
  else if (data.files.length && !data.types.includes("text/html")) addPhotos([...data.files]);
  else if (data.getData("text/plain")) paste(data.getData("text/plain"));
  if (event.type === "cut") clearCells();
}

// Outside text fields, browsers send these events to the body rather than to the focused cell.
for (const type of /** @type {const} */ (["copy", "cut", "paste"]))
  document.addEventListener(type, useClipboard, true);
