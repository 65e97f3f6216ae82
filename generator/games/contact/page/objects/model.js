// The objects as the view shows them, and which of them is selected. See views/objects.py.

import { findingsAbout } from "../../../../web/page/findings.js";
import { matchesSearch } from "../../../../web/page/search.js";
import { place, redraw, setParams } from "../../../../web/page/store.js";
import { marksOf } from "./marks.js";

/**
 * @typedef {{id: string, name: string, printed: string, meaning: string}} Word
 * @typedef {{id: string, name: string, art: string, card: number, marks: string}} Entry
 * @typedef {State<{words: Word[], objects: Entry[]}>} ObjectsState
 * @typedef {Omit<Entry, "marks"> & {marks: Mark[], tile: Tile, group: TileGroup}} Thing
 * @typedef {import("./marks.js").Mark} Mark
 *
 * `all` is in print order. `listed` is what the search finds, in the order that is shown.
 * @typedef {{
 *   state: ObjectsState, words: Word[], all: Thing[], listed: Thing[], selected: Thing | undefined,
 * }} Deck
 */

const ADDRESS_DELAY_MS = 250;
/** @type {Record<string, string>} What the address is about to get. */
let ahead = {};
let timer = 0;

/** A parameter of the view. */
export const param = (/** @type {string} */ name) => ahead[name] ?? place().params.get(name) ?? "";

/**
 * Selects an object, and perhaps a word. The address follows a moment later, since browsers refuse
 * to change it as often as a held key repeats.
 * @param {{id: string, word?: string}} chosen
 */
export function choose(chosen) {
  if (place().view !== "objects") return;
  ahead = { ...ahead, ...chosen };
  clearTimeout(timer);
  timer = setTimeout(() => navigate({}, true), ADDRESS_DELAY_MS);
  redraw();
}

/**
 * Changes parameters of the view, and keeps the selection.
 * @type {(params: Record<string, string>, replace?: boolean) => void}
 */
export const navigate = (params, replace = false) => setParams({ ...ahead, ...params }, replace);

addEventListener("popstate", () => {
  clearTimeout(timer);
  ahead = {};
});

/** @returns {Deck} */
export function deckOf(/** @type {ObjectsState} */ state) {
  const { words, objects } = state.data;
  const byKey = new Map(objects.map((entry) => [`objects.${entry.id}`, entry]));
  /** @type {Map<string, Thing>} */
  const things = new Map();
  for (const group of state.groups) {
    for (const tile of group.tiles) {
      const entry = byKey.get(tile.key);
      if (entry) things.set(entry.id, { ...entry, marks: marksOf(entry, words), tile, group });
    }
  }
  const all = objects.flatMap(({ id }) => things.get(id) ?? []);
  const ordered = param("order") === "print" ? all : [...things.values()];
  const listed = found(ordered, words);
  const selected = listed.find(({ id }) => id === param("id")) ?? listed[0];
  return { state, words, all, listed, selected };
}

let search = { text: "", ids: new Set() };

/**
 * What the search finds. An object stays until the search changes, even if an edit ends its match.
 * @type {(things: Thing[], words: Word[]) => Thing[]}
 */
function found(things, words) {
  if (search.text !== param("find")) search = { text: param("find"), ids: new Set() };
  if (!search.text) return things;
  const kept = things.filter((thing) => search.ids.has(thing.id) || isMatch(thing, words));
  for (const { id } of kept) search.ids.add(id);
  return kept;
}

/** @type {(thing: Thing, words: Word[]) => boolean} */
function isMatch({ name, tile, marks }, words) {
  const fitting = words.filter((_, at) => marks[at] === "yes" || marks[at] === "partly");
  const names = fitting.flatMap((word) => [word.name, word.printed]);
  return matchesSearch([name, tile.title, ...tile.keywords, ...names]);
}

/**
 * An object's findings. That it is unjudged is left out, since its marks show that.
 * @type {(deck: Deck, thing: Thing) => Finding[]}
 */
export const findingsOn = ({ state }, { tile }) =>
  findingsAbout(state, [tile.key]).filter(({ code }) => code !== "unjudged-object");

/** @type {(things: Thing[]) => number} */
export const unjudgedCount = (things) =>
  things.reduce((sum, { marks }) => sum + marks.filter((mark) => mark === "unjudged").length, 0);

/**
 * The item so many places after another, or else the first or the last.
 * @type {<Item>(items: Item[], from: Item, by: number) => Item}
 */
export const stepped = (items, from, by) =>
  items[Math.max(0, Math.min(items.length - 1, items.indexOf(from) + by))];
