// The Task cards view. The panel paints the selected card, and shows what is out of balance.

import { Resource } from "../../../../web/page/api.js";
import { h } from "../../../../web/page/dom.js";
import { faceImage } from "../../../../web/page/faces.js";
import { icon } from "../../../../web/page/icons.js";
import { focusOn } from "../../../../web/page/keyboard.js";
import { place, setParams } from "../../../../web/page/store.js";
import { sentence } from "../../../../web/page/text.js";
import { deckView, drawButton, drawNew } from "./deck.js";
import { brushes, cellsOf, paintingGrid, paintingKeys } from "./painting.js";

/**
 * @typedef {import("./deck.js").Card} Card
 * @typedef {import("./deck.js").DeckData & {wanted: Record<string, Record<string, number>>}} Data
 * @typedef {{severity: string, message: string}} Flaw
 * @typedef {{id: string, sides: Record<string, Flaw[]>, deck: string[]}} Balance
 */

/** @type {Resource<Balance>} */
const balances = new Resource("tasks", "balance");

/** @type {(card: Card, current: string, balance: Balance | null) => Markup} */
function sideButtons({ drawings, tile }, current, balance) {
  const choice = (/** @type {string} */ side, /** @type {number} */ at) => {
    const flaws = balance?.sides[side];
    const worst = flaws?.find((flaw) => flaw.severity === "error") ?? flaws?.[0];
    const verdict = worst?.severity === "error" ? "Cannot be won" : "Out of balance";
    return h(
      "button.side",
      {
        type: "button",
        "aria-pressed": side === current,
        onclick: () => setParams({ side }, true),
      },
      tile.faces[at] && h("span", { "aria-hidden": true }, faceImage(tile.faces[at])),
      h(
        "span",
        {},
        `Side ${side} `,
        h(
          "small",
          {},
          flaws && h("span.dot", { class: worst?.severity ?? "good" }),
          flaws && (worst ? verdict : "Balanced"),
        ),
      ),
    );
  };
  return h("div.sides", { role: "group", "aria-label": "Side" }, Object.keys(drawings).map(choice));
}

function evenOut() {
  drawNew("tasks");
  // The button goes once the deck is even.
  focusOn(".cells [tabindex='0']");
}

/** What players could learn from all cards together. New cards in the others' place can mend it. */
function deckFlaws(/** @type {Data} */ { entries }, /** @type {Balance} */ { deck, sides }) {
  const isBalanced = Object.values(sides).every((flaws) => !flaws.length);
  const hasSpares = entries.some(({ kept }) => !kept);
  const byDrawing = hasSpares
    ? "New cards in place of those not kept can even it out."
    : "Switch off Keep on some cards, and draw new ones to even it out.";
  const remedy = isBalanced ? byDrawing : "Balance this card first.";
  return h(
    "div.finding.deck-flaws",
    {},
    h("p", {}, `The deck as a whole is uneven, which regular players could learn. ${remedy}`),
    isBalanced && hasSpares && drawButton("Even out the deck", "small", evenOut),
    h(
      "details",
      {},
      h("summary", {}, "Where it is uneven"),
      deck.map((message) => h("p", {}, sentence(message))),
    ),
  );
}

/** @type {(data: Data, balance: Balance, side: string) => Child} */
function remarks(data, balance, side) {
  const flaws = balance.sides[side];
  const item = (/** @type {Flaw} */ { severity, message }) =>
    h("li.finding", { class: severity }, sentence(message));
  if (!(flaws.length || balance.deck.length)) {
    return h("p.all-good", {}, icon("check"), "This side is balanced, and so is the deck.");
  }
  return [h("ul", {}, flaws.map(item)), balance.deck.length > 0 && deckFlaws(data, balance)];
}

/** @type {(data: Data, card: Card) => Child} */
function panel(data, card) {
  const sides = Object.keys(card.drawings);
  const side = sides.find((each) => each === place().params.get("side")) ?? sides[0];
  const { id, handle } = card;
  const latest = balances.get({ id, handle, side, cells: cellsOf(card, side) });
  const balance = latest?.id === id && side in latest.sides ? latest : null;
  return [
    sideButtons(card, side, balance),
    h("div.painter", {}, brushes(card, side, data.wanted[side]), paintingGrid(card, side)),
    h("div.remarks", { role: "status" }, balance && remarks(data, balance, side)),
    paintingKeys(),
  ];
}

export const view = (/** @type {State<Data>} */ state) =>
  deckView(state, { noun: "task card", panel: (card) => panel(state.data, card) });
