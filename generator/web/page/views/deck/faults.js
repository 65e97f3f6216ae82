// Puts findings on their rows by file and line, and on their cells by what they quote.

import { place, setParams } from "../../store.js";
import { columns, deck, list } from "./model.js";

/** @type {(finding: Finding, row: DeckRow) => boolean} */
const isOnRow = ({ file, line }, { lines }) =>
  lines.some(([own, first, last]) => own === file && line >= first && line <= last);

export const findingsOn = (/** @type {DeckRow} */ row) =>
  deck().stale ? [] : deck().findings.filter((finding) => isOnRow(finding, row));

/**
 * The name of the cell that a finding is about, if that can be told.
 * @type {(finding: Finding, row: DeckRow) => string | undefined}
 */
export function cellOf({ message, code }, { cells }) {
  const texts = Object.entries(cells);
  const quotes = [...message.matchAll(/"(.+?)(?:\.\.\.)?"/gs)].map(([, text]) => text);
  /** @type {(name: string, text: string) => unknown[]} The signs, from the surest to the least. */
  const signs = (name, text) => [
    message.startsWith(`"${name}"`),
    quotes.includes(text),
    code.includes("picture") && name.endsWith("art"),
    text.startsWith(quotes[0]),
    text.includes(quotes[0]),
  ];
  const ranked = texts.map(([name, text]) => ({
    name,
    rank: signs(name, text).findIndex(Boolean),
  }));
  return ranked.filter(({ rank }) => rank >= 0).sort((a, b) => a.rank - b.rank)[0]?.name;
}

/** The cell that a finding's "Show card" has named in the address, from which it is removed. */
export function cellToShow() {
  const subject = place().params.get("show");
  if (!subject) return;
  const findings = deck().findings.filter(({ subjects }) => subjects?.includes(subject));
  const mode = subject.startsWith("groups.") ? "groups" : "";
  setParams({ show: "", find: "", mode }, true);
  const { rows } = deck().data[list()];
  const onLine = rows.findIndex((row) => findings.some((finding) => isOnRow(finding, row)));
  const row = onLine >= 0 ? onLine : rows.findIndex(({ id }) => subject === `${list()}.${id}`);
  if (row < 0) return;
  const name = findings[0] && cellOf(findings[0], rows[row]);
  return {
    row,
    column: Math.max(
      columns().findIndex((column) => column.name === name),
      0,
    ),
  };
}
