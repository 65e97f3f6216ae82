// What the Languages and Task cards views share: the list of cards, keeping, and the selection.

import { edit, setSwitches } from "../../../../web/page/api.js";
import { button, emptyState, singleClick } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { faceImage } from "../../../../web/page/faces.js";
import { findingsAbout } from "../../../../web/page/findings.js";
import { gridStep, hasModifier } from "../../../../web/page/keyboard.js";
import { matchesSearch, viewSearch } from "../../../../web/page/search.js";
import { packState, place, redraw, setParams } from "../../../../web/page/store.js";
import { randomSeed } from "../../../../web/page/switches.js";

/**
 * A language or a task card. `drawings` has its symbols by word, or its cells by side.
 * @typedef {{id: string, kept: boolean, handle: string, drawings: Record<string, string>}} Entry
 * @typedef {Entry & {tile: Tile}} Card
 * @typedef {{has_file: boolean, entries: Entry[]}} DeckData
 * @typedef {{noun: string, search?: string, panel: (card: Card) => Child}} Kind
 */

/** The ids as they stood when the view was opened. Kept cards go first only the next time. */
let order = { view: "", opened: 0, ids: /** @type {string[]} */ ([]) };
/** @type {Map<string, {kept: boolean}>} Switches that are still being saved. */
const switching = new Map();
let isDrawing = false;
/** The card that is to get the focus once it is drawn as the selected one. */
let toFocus = "";

addEventListener("popstate", () => {
  if (place().view !== order.view) order = { ...order, view: "" };
});

/** @type {(state: State<DeckData>) => Card[]} */
function cardsOf({ view, opened, data, groups }) {
  if (order.view !== view || order.opened !== opened) order = { view, opened, ids: [] };
  order.ids = [...new Set([...order.ids, ...data.entries.map(({ id }) => id)])];
  return order.ids.flatMap((id) => {
    const entry = data.entries.find((each) => each.id === id);
    const tile = groups[0].tiles.find(({ key }) => key === id);
    return entry && tile ? [{ ...entry, ...switching.get(`${view}/${id}`), tile }] : [];
  });
}

/** @type {(view: string, card: Card, tabindex?: number) => Markup} */
function keepSwitch(view, { id, handle, kept, tile }, tabindex = 0) {
  const press = async () => {
    const [key, wanted] = [`${view}/${id}`, { kept: !kept }];
    switching.set(key, wanted);
    await edit(view, "keep", { id, handle, ...wanted });
    if (switching.get(key) === wanted) switching.delete(key);
    redraw();
  };
  const label = { "aria-label": `Keep ${tile.title}`, "aria-checked": kept };
  return h(
    "button.keep",
    { type: "button", role: "switch", tabindex, ...label, onclick: singleClick(press) },
    "Keep",
    h("span.track"),
  );
}

/** Replaces the cards that are not kept. A deck without a file follows the page's seed. */
export async function drawNew(/** @type {string} */ view) {
  if (isDrawing) return;
  isDrawing = true;
  const hasFile = () => /** @type {DeckData | undefined} */ (packState()?.data)?.has_file;
  const seed = Number(randomSeed());
  const isSaved = !(hasFile() || switching.size) || (await edit(view, "draw_new", { seed }));
  if (isSaved && place().view === view && !hasFile()) await setSwitches({ seed: `${seed}` });
  [isDrawing, order] = [false, { ...order, ids: [] }];
  redraw();
}

/** @type {(label: string, kind: string, press: () => unknown) => Markup} */
export const drawButton = (label, kind, press) =>
  button(label, press, { icon: "shuffle", class: kind, disabled: isDrawing, single: true });

/** @type {(state: State<DeckData>, cards: Card[], kind: Kind) => Child} */
function heading({ view, data, groups, switches, stale }, cards, { noun, search }) {
  if (stale) return h("div.heading", {}, h("h2", {}, groups[0].title));
  const kept = cards.filter((card) => card.kept).length;
  const note = data.has_file
    ? `${kept} of ${cards.length} kept`
    : `${cards.length} from seed ${switches.seed}`;
  return [
    h(
      "div.toolbar",
      {},
      h("div.about", {}, h("h2", {}, groups[0].title), h("small", { role: "status" }, note)),
      search && viewSearch(search),
      drawButton(kept < cards.length ? "Make new ones" : "Make more", "primary", () =>
        drawNew(view),
      ),
    ),
    h("p.hint", {}, `Keep the ${noun}s that you like. New ones replace only the others.`),
  ];
}

/** @type {(state: State, card: Card, isSelected: boolean, tabindex: number) => Markup} */
function cardTile(state, card, isSelected, tabindex) {
  const { id, tile } = card;
  const ref = (/** @type {HTMLElement} */ element) => {
    if (toFocus !== id || !isSelected) return;
    toFocus = "";
    element.focus();
  };
  const onclick = () => isSelected || setParams({ id });
  const props = { type: "button", tabindex, "aria-label": tile.title, "aria-pressed": isSelected };
  return h(
    "article.tile",
    { key: id, class: findingsAbout(state, tile.subjects.slice(0, 1))[0]?.severity },
    h(
      "button.faces",
      { ...props, ref, onclick },
      tile.faces.map((face) => faceImage(face)),
    ),
    h(
      "div.caption",
      {},
      h("div", {}, h("h3", { dir: "auto" }, tile.title), h("small", { dir: "auto" }, tile.detail)),
      !state.stale && keepSwitch(state.view, card, tabindex),
    ),
  );
}

/** The cards. Only one is reached by Tab, and the arrow keys lead to the others. */
function list(/** @type {State} */ state, /** @type {Card[]} */ cards, /** @type {Card} */ chosen) {
  if (!cards.length) return emptyState("search", "Nothing here has that name");
  const current = cards.includes(chosen) ? chosen : cards[0];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (hasModifier(event)) return;
    const next = cards[cards.indexOf(current) + gridStep(event)];
    if (!next || next === current) return;
    toFocus = next.id;
    setParams({ id: next.id }, true);
  };
  return h(
    "div.tiles",
    { style: { "--tile": `clamp(170px, 40%, ${state.groups[0].tile_width}px)` }, onkeydown },
    cards.map((card) => cardTile(state, card, card === chosen, card === current ? 0 : -1)),
  );
}

/** The card that the address names, or that a finding's "Show card" has led to. */
function selected(/** @type {Card[]} */ cards) {
  const { params } = place();
  const shown = cards.find(({ tile }) => tile.subjects.includes(params.get("show") ?? ""));
  if (shown) {
    toFocus = shown.id;
    queueMicrotask(() => setParams({ id: shown.id, show: "", find: "" }, true));
  }
  return shown ?? cards.find(({ id }) => id === params.get("id")) ?? cards[0];
}

/** @type {(state: State<DeckData>, kind: Kind) => Child} */
export function deckView(state, kind) {
  const cards = cardsOf(state);
  if (!cards.length) {
    const title = `The ${kind.noun}s cannot be drawn yet`;
    return emptyState(state.view, title, h("p", {}, "They appear once the errors are mended."));
  }
  const card = selected(cards);
  if (!place().params.has("id")) queueMicrotask(() => setParams({ id: card.id }, true));
  const found = cards.filter(({ tile }) => matchesSearch([tile.title, tile.detail]));
  return [
    h("section.deck-list", {}, heading(state, cards, kind), list(state, found, card)),
    h(
      "aside.panel.deck-panel",
      { "aria-label": `The selected ${kind.noun}` },
      h(
        "div.title",
        {},
        h("h2", { dir: "auto" }, card.tile.title),
        !state.stale && keepSwitch(state.view, card),
      ),
      state.stale
        ? h("p.hint", {}, "It can be changed again once the errors are mended.")
        : kind.panel(card),
    ),
  ];
}
