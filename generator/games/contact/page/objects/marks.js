// Marks: their names and keys, and setting one so that it shows before it is saved.

import { edit } from "../../../../web/page/api.js";
import { h } from "../../../../web/page/dom.js";
import { hasModifier } from "../../../../web/page/keyboard.js";
import { redraw } from "../../../../web/page/store.js";

/**
 * @typedef {"yes" | "partly" | "no" | "unjudged"} Mark
 * @typedef {import("./model.js").Word} Word
 */

/** The digits serve keyboards that have no Latin letters. */
export const MARKS = {
  yes: { label: "Yes", about: "Clearly true", keys: ["y", "1"] },
  partly: { label: "Partly", about: "People would argue", keys: ["p", "2"] },
  no: { label: "No", about: "Not true", keys: ["n", "3"] },
  unjudged: { label: "Unjudged", about: "Takes your mark back", keys: ["u", "0"] },
};
const NAMES = /** @type {Mark[]} */ (Object.keys(MARKS));
/** @type {Record<string, Mark>} */
const BY_LETTER = Object.fromEntries(NAMES.map((mark) => [mark[0], mark]));
/** @type {Record<Mark, Mark>} What a click makes of each mark. */
export const NEXT_MARK = { unjudged: "yes", no: "yes", yes: "partly", partly: "no" };

/** @type {Map<string, Map<string, {mark: Mark}>>} The marks on their way, by object and word. */
const unsaved = new Map();

/** @type {(entry: import("./model.js").Entry, words: Word[]) => Mark[]} */
export function marksOf({ id, marks }, words) {
  const own = unsaved.get(id);
  return words.map((word, at) => own?.get(word.id)?.mark ?? BY_LETTER[marks[at]]);
}

/** @type {(id: string, word: Word, shown: Mark, mark: Mark) => Promise<void>} */
export async function setMark(id, word, shown, mark) {
  if (mark === shown) return;
  const own = unsaved.get(id) ?? new Map();
  // What a withdrawn mark becomes is not known until it is saved.
  const isKnown = own.get(word.id)?.mark !== "unjudged";
  const wanted = { mark };
  unsaved.set(id, own.set(word.id, wanted));
  await edit("objects", "mark", { id, word: word.id, mark, shown: isKnown ? shown : null });
  if (own.get(word.id) === wanted) own.delete(word.id);
  redraw();
}

/** The mark that a key stands for, if any. */
export function markOfKey(/** @type {KeyboardEvent} */ event) {
  if (hasModifier(event)) return undefined;
  return NAMES.find((mark) => MARKS[mark].keys.includes(event.key.toLowerCase()));
}

export const swatch = (/** @type {Mark} */ mark) => h(`span.swatch.is-${mark}`);

export const keyOf = (/** @type {Mark} */ mark) => h("kbd", {}, MARKS[mark].keys[0].toUpperCase());

/** What each colour means, with its key. */
export const legend = () =>
  h(
    "p.mark-legend",
    {},
    NAMES.map((mark) =>
      h("span", { title: MARKS[mark].about }, swatch(mark), MARKS[mark].label, keyOf(mark)),
    ),
  );
