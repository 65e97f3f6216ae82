// Moving and deleting objects, from the grid or the panel.

import { edit } from "../../../../web/page/api.js";
import { focusLater, rescueFocus } from "../../../../web/page/keyboard.js";
import { packState } from "../../../../web/page/store.js";
import { choose, deckOf, param, stepped } from "./model.js";

/**
 * @typedef {import("./model.js").Deck} Deck
 * @typedef {import("./model.js").Thing} Thing
 */

/** The objects among which one can be moved: those of its group, unless all are in print order. */
export const peersOf = (/** @type {Deck} */ deck, /** @type {Thing} */ thing) =>
  deck.listed.filter((other) => param("order") === "print" || other.group === thing.group);

/** @type {Promise<unknown>} */
let lastMove = Promise.resolve();

/**
 * Moves an object by some places. Each move is counted from where the last one has left it.
 * @type {(id: string, by: number) => void}
 */
export function moveBy(id, by) {
  choose({ id });
  lastMove = lastMove.then(async () => {
    const state = packState();
    if (state?.view !== "objects") return;
    const deck = deckOf(/** @type {import("./model.js").ObjectsState} */ (state));
    const thing = deck.listed.find((other) => other.id === id);
    const to = thing && stepped(peersOf(deck, thing), thing, by).id;
    if (to && to !== id) await edit("objects", "move", { id, to });
    // The tile may have left the window, or the page of cards that it was on.
    if (document.activeElement?.matches("body, .object-tile *")) focusLater("tile");
  });
}

/** @type {Set<string>} */
export const beingDeleted = new Set();

/**
 * Deletes an object, and selects the one beside it.
 * @type {(deck: Deck, thing: Thing) => Promise<void>}
 */
export async function remove({ listed }, thing) {
  if (beingDeleted.has(thing.id)) return;
  const at = listed.indexOf(thing);
  const neighbour = listed[at + 1] ?? listed[at - 1];
  beingDeleted.add(thing.id);
  const done = await edit("objects", "delete", { id: thing.id });
  beingDeleted.delete(thing.id);
  if (!done || ![thing.id, ""].includes(param("id"))) return;
  choose({ id: neighbour?.id ?? "" });
  rescueFocus(neighbour ? "tile" : "add");
}
