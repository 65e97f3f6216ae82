// The matrix of objects by words. Only the rows in view are drawn, so a long one stays quick.

import { h } from "../../../../web/page/dom.js";
import { tableSteps } from "../../../../web/page/keyboard.js";
import { redraw } from "../../../../web/page/store.js";
import { cardOf } from "./card.js";
import { legend, MARKS, markOfKey, NEXT_MARK, setMark } from "./marks.js";
import { choose, param, stepped } from "./model.js";

/**
 * @typedef {import("./model.js").Deck} Deck
 * @typedef {import("./model.js").Thing} Thing
 * @typedef {import("./model.js").Word} Word
 */

const ROW = 28; // pixels
const SPARE_ROWS = 8; // drawn above and below those in view
const CURSOR = "matrix-cursor";
const STEPS = tableSteps(15);

let topRow = 0;
/** @type {WeakSet<Element>} The cells that the matrix has scrolled to, while they are the cursor. */
let revealed = new WeakSet();

function noteScrolling(/** @type {Element} */ matrix) {
  const row = Math.floor(matrix.scrollTop / ROW);
  if (Math.abs(row - topRow) < SPARE_ROWS / 2) return;
  topRow = row;
  redraw();
}

function reveal(/** @type {HTMLElement} */ cell) {
  if (revealed.has(cell)) return;
  revealed = new WeakSet([cell]);
  cell.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** @type {(event: KeyboardEvent, deck: Deck, thing: Thing, word: Word) => void} */
function onKey(event, { listed, words }, thing, word) {
  const shown = thing.marks[words.indexOf(word)];
  const mark = [" ", "Enter"].includes(event.key) ? NEXT_MARK[shown] : markOfKey(event);
  if (!(mark || STEPS[event.key]) || event.altKey) return;
  event.preventDefault();
  if (mark) setMark(thing.id, word, shown, mark);
  const [rows, columns] = STEPS[event.key] ?? [0, 0];
  const isToCorner = event.ctrlKey && Math.abs(columns) === Infinity;
  revealed = new WeakSet();
  choose({
    id: stepped(listed, thing, isToCorner ? columns : rows).id,
    word: stepped(words, word, columns).id,
  });
}

/** @type {(deck: Deck, index: number, current: Word) => Markup} */
function row({ listed, words, selected }, index, current) {
  const thing = listed[index];
  const cells = words.map((word, at) => {
    const [mark, isCursor] = [thing.marks[at], thing === selected && word === current];
    return h(`div.cell.swatch.is-${mark}`, {
      role: "gridcell",
      "aria-label": MARKS[mark].label,
      "aria-selected": isCursor || null,
      id: isCursor && `${CURSOR}-${index}-${at}`,
      ref: isCursor ? reveal : undefined,
      onclick() {
        choose({ id: thing.id, word: word.id });
        setMark(thing.id, word, mark, NEXT_MARK[mark]);
      },
    });
  });
  return h(
    "div.row",
    {
      key: thing.id,
      role: "row",
      class: thing === selected && "current",
      "aria-rowindex": index + 2,
      style: { top: `${index * ROW}px` },
    },
    h(
      "div.name",
      { role: "rowheader", onclick: () => choose({ id: thing.id }) },
      h("bdi", {}, thing.tile.title),
    ),
    cells,
    h("div.total", { role: "gridcell" }, thing.marks.filter((mark) => mark === "yes").length),
  );
}

/** @type {(deck: Deck, current: Word) => Markup} */
const head = ({ words }, current) =>
  h(
    "div.row.head",
    { role: "row", "aria-rowindex": 1 },
    h("div.name", { role: "columnheader" }, "Object"),
    words.map((word) =>
      h(
        "div.word",
        { role: "columnheader", class: word === current && "current", title: word.meaning || null },
        h("bdi", {}, word.printed),
      ),
    ),
    h("div.word.total", { role: "columnheader" }, h("bdi", {}, "Words")),
  );

const totals = (/** @type {Deck} */ { listed, words }) =>
  h(
    "div.row.foot",
    { role: "row", "aria-rowindex": listed.length + 2 },
    h("div.name", { role: "rowheader" }, "Clearly fits"),
    words.map((_, at) =>
      h(
        "div.total",
        { role: "gridcell" },
        listed.filter(({ marks }) => marks[at] === "yes").length,
      ),
    ),
  );

/** @type {(deck: Deck, thing: Thing) => Markup} */
export function matrix(deck, thing) {
  const { listed, words } = deck;
  const word = words.find(({ id }) => id === param("word")) ?? words[0];
  const [index, column] = [listed.indexOf(thing), words.indexOf(word)];
  const [first, last] = [topRow - SPARE_ROWS, topRow + innerHeight / ROW + SPARE_ROWS];
  const drawn = [...listed.keys()].filter((at) => at === index || (first <= at && at <= last));
  return h(
    "div.matrix-view",
    {},
    h(
      "div.matrix",
      {
        role: "grid",
        tabindex: 0,
        "aria-label": "Objects by words",
        "aria-rowcount": listed.length + 2,
        "aria-activedescendant": `${CURSOR}-${index}-${column}`,
        style: { "--row": `${ROW}px`, "--words": words.length },
        ref: noteScrolling,
        onscroll: (event) => noteScrolling(/** @type {Element} */ (event.target)),
        onkeydown: (event) => onKey(event, deck, thing, word),
      },
      head(deck, word),
      h(
        "div.rows",
        { role: "rowgroup", style: { height: `${listed.length * ROW}px` } },
        drawn.map((at) => row(deck, at, word)),
      ),
      totals(deck),
    ),
    h(
      "aside.beside",
      { "aria-label": "The selected cell" },
      h("div.card", { key: thing.id }, cardOf(thing)),
      h(
        "div.about",
        {},
        h("h2", { dir: "auto" }, word.printed),
        h("small", { dir: "auto" }, word.meaning),
      ),
      legend(),
      h("small.keys", {}, "Click a cell to change it, or use the arrows and these keys."),
    ),
  );
}
