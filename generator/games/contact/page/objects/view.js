// The Objects view: the cards with a panel, the matrix, or the pass through what is unjudged.

import { button, emptyState } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { focusLater } from "../../../../web/page/keyboard.js";
import { photoButton, photoDrop } from "../../../../web/page/photos.js";
import { viewSearch } from "../../../../web/page/search.js";
import { link } from "../../../../web/page/store.js";
import { adder, addPhotos } from "./adding.js";
import { grid } from "./grid.js";
import { matrix } from "./matrix.js";
import { deckOf, navigate, param, unjudgedCount } from "./model.js";
import { panel, picker } from "./panel.js";
import { pass } from "./pass.js";

/** @typedef {import("./model.js").Deck} Deck */

function modes(/** @type {Deck} */ { all }) {
  const unjudged = unjudgedCount(all);
  /** @type {(label: string, mode: string, icon: string, more?: object) => Markup} */
  const choice = (label, mode, icon, more) =>
    button(label, () => navigate({ mode, only: "", word: "", ...more }), {
      icon,
      "aria-pressed": param("mode") === mode,
    });
  const judging = choice("Unjudged", "pass", "check", { find: "" });
  if (unjudged) judging.children.push(" ", h("span.count", {}, unjudged.toLocaleString("en")));
  return h(
    "div.modes",
    { role: "group", "aria-label": "Show the objects as" },
    choice("Cards", "", "cards"),
    choice("Matrix", "matrix", "matrix"),
    judging,
  );
}

/** Selects the object that a finding's "Show card" has named in the address. */
function followShowCard(/** @type {Deck} */ { all }) {
  const thing = all.find(({ tile }) => tile.subjects.includes(param("show")));
  if (!thing) return;
  navigate({ show: "", id: thing.id }, true);
  focusLater("tile");
}

function content(/** @type {Deck} */ deck) {
  const { all, words, selected } = deck;
  if (!all.length) {
    const advice = "Type a name above, or drop some photos here.";
    return emptyState("cards", "There are no objects yet", h("p", {}, advice));
  }
  if (!selected) return emptyState("search", "No object has that name or word");
  if (param("mode") === "pass") return pass(deck);
  if (param("mode") !== "matrix") return h("div.with-panel", {}, grid(deck), panel(deck, selected));
  if (words.length) return matrix(deck, selected);
  return emptyState("words", "There are no words yet", h("a", { href: link("words") }, "Add some"));
}

export function view(/** @type {import("./model.js").ObjectsState} */ state) {
  const deck = deckOf(state);
  return h(
    "div.objects",
    { ref: () => param("show") && followShowCard(deck), ...photoDrop(addPhotos) },
    h(
      "div.toolbar",
      {},
      param("mode") !== "pass" && [
        adder(),
        photoButton("Add photos…", addPhotos, { multiple: true }),
        viewSearch(),
      ],
      modes(deck),
    ),
    content(deck),
    picker(deck),
  );
}
