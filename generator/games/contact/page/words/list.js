// The words in the order of the boards. Arrows select one, and with Alt they move it.

import { edit, settled } from "../../../../web/page/api.js";
import { emptyState } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { Dragging } from "../../../../web/page/dragging.js";
import { focusOn } from "../../../../web/page/keyboard.js";
import { packState, place, setParams } from "../../../../web/page/store.js";
import { flawChips } from "./flaws.js";
import { Pictures, pictureRow, some } from "./pictures.js";
import { verdict } from "./verdict.js";

const PICTURES_IN_A_ROW = 8;
const pictures = new Pictures();
let revealed = "";
/** @type {Dragging<string>} */
const drag = new Dragging();

/** @type {(data: Words.Data) => Words.Word | undefined} */
export const selectedWord = ({ words }) =>
  words.find(({ id }) => id === place().params.get("word")) ?? words[0];

/** The words as they are now, for code that has waited for an edit. */
export const currentWords = () =>
  /** @type {Partial<Words.Data> | null} */ (packState()?.data ?? null)?.words ?? [];

const currentIds = () => currentWords().map((word) => word.id);

/** Selects a word, and gives its row the focus. */
export function focusWord(/** @type {string} */ id) {
  setParams({ word: id }, true);
  queueMicrotask(() => focusOn(".word-list [aria-current=true]"));
}

/** @type {(id: string, index: number) => unknown} */
function moveTo(id, index) {
  const ids = currentIds();
  if (index < 0 || index >= ids.length || ids[index] === id) return;
  setParams({ word: id }, true);
  return edit("words", "move", { id, before: ids.filter((other) => other !== id)[index] });
}

let moving = Promise.resolve();

/** Moves a word some places. Each move starts from where the one before has left it. */
export function moveBy(/** @type {string} */ id, /** @type {number} */ places) {
  moving = moving.then(async () => {
    await settled();
    if (place().view === "words") await moveTo(id, currentIds().indexOf(id) + places);
  });
}

/** @type {(event: KeyboardEvent, words: Words.Word[], at: number) => void} */
function press(event, words, at) {
  const to = { ArrowUp: at - 1, ArrowDown: at + 1, Home: 0, End: words.length - 1 }[event.key];
  if (event.key === "Delete") setParams({ word: words[at].id, change: "drop" });
  if (to === undefined) return;
  event.preventDefault();
  if (event.altKey) moveBy(words[at].id, to - at);
  else if (words[to]) focusWord(words[to].id);
}

/** Brings the selected row into view once, when a link or a move has put it out of sight. */
function reveal(/** @type {HTMLElement} */ row, /** @type {string} */ id) {
  const now = `${id} ${currentIds().indexOf(id)}`;
  if (now !== revealed && place().params.has("word")) row.scrollIntoView({ block: "nearest" });
  revealed = now;
}

/** A word's flaws are known at once, except those that take dealt boards. */
function withSlowFlaws(/** @type {Words.Word} */ word) {
  const measured = verdict.value?.words[word.id];
  const slow = measured?.flaws?.filter((flaw) => flaw === "unteachable") ?? [];
  return { ...word, flaws: [...word.flaws, ...slow], looks_random: measured?.looks_random };
}

export function wordList(/** @type {Words.Data} */ data) {
  const { words } = data;
  if (!words.length) return emptyState("words", "No words yet", "A game usually has 25.");
  const known = pictures.get(words.flatMap((word) => some(word.examples, PICTURES_IN_A_ROW)));
  const [selected, dragged] = [
    selectedWord(data),
    words.findIndex(({ id }) => id === drag.dragged),
  ];
  /** @type {(word: Words.Word, at: number) => Markup} */
  const row = (word, at) =>
    h(
      "li",
      {
        key: word.id,
        class: drag.over === word.id && (dragged < at ? "below" : "above"),
        ...drag.handle(word.id),
        ...drag.target(word.id, (id) => moveTo(id, at)),
      },
      h(
        "div.row",
        {
          role: "button", // Firefox cannot drag a button element
          "aria-current": word === selected,
          ref: (element) => word === selected && reveal(element, word.id),
          tabindex: word === selected ? 0 : -1,
          onclick: () => setParams({ word: word.id }, true),
          onkeydown: (event) => press(event, words, at),
        },
        h("span.word-name", {}, h("bdi.name", {}, word.name), flawChips(withSlowFlaws(word))),
        h(
          "span.fits",
          { style: { "--share": word.fits / (data.objects || 1) } },
          h("span.for-readers", {}, " fits "),
          word.fits,
        ),
        pictureRow(some(word.examples, PICTURES_IN_A_ROW), known),
      ),
    );
  return [
    h(
      "div.word-headings",
      { "aria-hidden": true },
      ["Word", "Objects it fits"].map((text) => h("span", {}, text)),
    ),
    h("ol.word-list", { "aria-label": "Words" }, words.map(row)),
    h(
      "small.keys",
      {},
      "Drag a word to move it, or press ",
      h("kbd", {}, "Alt"),
      " with an arrow key.",
    ),
  ];
}
