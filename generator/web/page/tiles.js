// Draws groups of tiles, each tile with its caption and findings. See tiles.py.

import { emptyState } from "./controls.js";
import { h } from "./dom.js";
import { findingItem, findingsAbout } from "./findings.js";
import { matchesSearch } from "./search.js";
import { place, setParams } from "./store.js";
import { faceButton } from "./zoom.js";

/**
 * A `ref` that brings an element into view when a finding's "Show card" names one of its subjects.
 * @type {(subjects: string[]) => Props["ref"]}
 */
function whenShown(subjects) {
  if (!subjects.includes(place().params.get("show") ?? "")) return undefined;
  return (element) => {
    setParams({ show: "" }, true);
    element.scrollIntoView({ block: "center" });
    element.querySelector("button")?.focus({ preventScroll: true });
  };
}

/** @type {(state: State, tile: Tile) => Markup} */
function tileView(state, tile) {
  const findings = findingsAbout(state, tile.subjects);
  const faces = tile.faces.map((face) => faceButton(face));
  return h(
    "article.tile",
    { key: tile.key, class: findings[0]?.severity, ref: whenShown(tile.subjects) },
    h("div.faces", {}, faces),
    h(
      "div.caption",
      {},
      h("div", {}, h("h3", { dir: "auto" }, tile.title), h("small", {}, tile.detail)),
    ),
    h("ul", {}, findings.map(findingItem)),
  );
}

export function tileGroups(/** @type {State} */ state) {
  const isFound = (/** @type {Tile} */ t) => matchesSearch([t.title, t.detail, ...t.keywords]);
  const groups = state.groups.map((group) => ({ ...group, tiles: group.tiles.filter(isFound) }));
  if (place().params.get("find") && !groups.some((group) => group.tiles.length)) {
    return emptyState("search", "Nothing here has that name or word");
  }
  return groups.map(({ key, title, note, tiles, tile_width }) =>
    h(
      "section.group",
      { key },
      h("div.heading", {}, h("h2", {}, title), h("p", {}, note)),
      h(
        "div.tiles",
        { class: `of-${key}`, style: { "--tile": `${tile_width}px` } },
        tiles.map((tile) => tileView(state, tile)),
      ),
    ),
  );
}
