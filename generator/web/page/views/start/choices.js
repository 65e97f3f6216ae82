// Starts from a game's examples, or starts a translation.

import { button, dialog } from "../../controls.js";
import { h } from "../../dom.js";
import { languageChooser } from "../../language_chooser.js";
import { place, redraw, setParams } from "../../store.js";
import { Making, radios } from "./making.js";
import { openPack, recentPacks } from "./packs.js";

/** @typedef {import("./view.js").StartData} StartData */

const making = new Making("A deck from scratch", "from-examples");
let [game, original] = ["", ""];

export function examplesDialog(/** @type {StartData} */ { games, limits }) {
  game ||= Object.keys(games)[0];
  const choose = (/** @type {string} */ value) =>
    making.change(() => {
      game = value;
    });
  return making.dialog(
    { suggestion: "My deck", maxName: limits.title, values: () => ({ game }) },
    h("p.hint", {}, "You get a deck that prints already, with a few examples to change."),
    radios("Game", Object.entries(games), game, choose),
  );
}

/** Asks for the pack, and then for the language. */
export function translationDialog(/** @type {StartData} */ { offers }) {
  const close = () => setParams({ make: "", deck: "" }, true);
  const deck = place().params.get("deck");
  if (deck) {
    const start = (/** @type {string} */ tag) => openPack(deck, "translate", { new: tag });
    return languageChooser("Translate it into", start, close);
  }
  /** @type {import("./making.js").Choice[]} */
  const choices = [];
  for (const { pack, title } of offers) choices.push([pack, title, "Built in: you work on a copy"]);
  for (const { pack, name, place } of recentPacks() ?? []) choices.push([pack, name, place]);
  if (!choices.some(([pack]) => pack === original)) original = choices[0][0];
  const choose = (/** @type {string} */ value) => {
    original = value;
    redraw();
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    setParams({ deck: original }, true);
  };
  return dialog(
    "A translation",
    close,
    h(
      "form.making",
      { onsubmit },
      radios("Deck to translate", choices, original, choose),
      h(
        "div.buttons",
        {},
        button("Cancel", close),
        button("Choose the language", () => {}, { type: "submit", class: "primary" }),
      ),
    ),
  );
}
