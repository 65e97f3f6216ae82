// The Languages view. The panel has the selected language's board, and its symbols by word.

import { edit } from "../../../../web/page/api.js";
import { button } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { findingsAbout } from "../../../../web/page/findings.js";
import { gridStep, hasModifier } from "../../../../web/page/keyboard.js";
import { place, redraw, setParams } from "../../../../web/page/store.js";
import { randomSeed } from "../../../../web/page/switches.js";
import { sentence } from "../../../../web/page/text.js";
import { faceButton } from "../../../../web/page/zoom.js";
import { deckView } from "./deck.js";
import { drawingDialog, symbol } from "./drawing.js";

/**
 * @typedef {import("./deck.js").Card} Card
 * @typedef {{id: string, name: string}} Word
 * @typedef {import("./deck.js").DeckData & {words: Word[]}} Data
 */

let isMaking = false;

/** @type {(card: Card, word: Word) => Promise<void>} */
async function makeAgain({ id, handle, drawings }, word) {
  if (isMaking) return;
  isMaking = true;
  const given = { id, handle, word: word.id, shown: drawings[word.id] ?? "" };
  await edit("languages", "make_again", { ...given, seed: Number(randomSeed()) });
  isMaking = false;
  redraw();
}

/** @type {(card: Card, words: Word[], current: Word) => Markup} */
function symbolButtons({ drawings }, words, current) {
  const choose = (/** @type {Word} */ word) => setParams({ word: word.id }, true);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (hasModifier(event)) return;
    const at = words.indexOf(current) + gridStep(event);
    if (!words[at] || words[at] === current) return;
    choose(words[at]);
    /** @type {Element} */ (event.currentTarget).querySelectorAll("button")[at].focus();
  };
  const buttons = words.map((word) =>
    h(
      "button",
      {
        key: word.id,
        type: "button",
        role: "radio",
        title: word.name,
        class: !drawings[word.id] && "missing",
        "aria-label": drawings[word.id] ? word.name : `${word.name}, which has no symbol`,
        "aria-checked": word === current,
        tabindex: word === current ? 0 : -1,
        onclick: () => choose(word),
      },
      symbol(drawings[word.id]),
      h("bdi", {}, word.name),
    ),
  );
  return h("div.symbols", { role: "radiogroup", "aria-label": "Symbols", onkeydown }, buttons);
}

/** @type {(card: Card, word: Word) => Markup} */
function actions(card, word) {
  const again = () => makeAgain(card, word);
  return h(
    "div.symbol-actions",
    {},
    symbol(card.drawings[word.id]),
    h("h3", { dir: "auto" }, word.name),
    button("Make again", again, { icon: "shuffle", disabled: isMaking, single: true }),
    button("Draw…", () => setParams({ word: word.id, draw: "yes" }), { icon: "edit" }),
  );
}

/** @type {(state: State<Data>, card: Card) => Child} */
function panel(state, card) {
  const [{ words }, { params }, [face]] = [state.data, place(), card.tile.faces];
  const word = words.find(({ id }) => id === params.get("word")) ?? words[0];
  const findings = findingsAbout(state, card.tile.subjects.slice(0, 1));
  const warnings = findings.filter(({ severity }) => severity === "warning");
  return [
    faceButton(face),
    word && [symbolButtons(card, words, word), actions(card, word)],
    warnings.length > 0 &&
      h(
        "ul",
        {},
        warnings.map(({ message }) => h("li.finding", {}, sentence(message))),
      ),
    word && params.has("draw") && drawingDialog(card, word, words),
  ];
}

export const view = (/** @type {State<Data>} */ state) =>
  deckView(state, {
    noun: "language",
    search: "Find a name or style",
    panel: (card) => panel(state, card),
  });
