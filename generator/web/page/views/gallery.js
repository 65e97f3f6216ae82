// The view of a tab without a script of its own: its tiles, or its document.

import { edit } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { frameView } from "../frames.js";
import { tileGroups, tileSearch, tileView } from "../tiles.js";

const KEEP_LABELS = { free: "Keep", offer: "Keep", spare: "Keep this spare", kept: "Kept" };

const keepButton = (/** @type {Tile} */ { keep }) =>
  keep &&
  button(KEEP_LABELS[keep.state], () => edit(keep.deck, "keep", keep), {
    disabled: keep.state === "kept",
  });

export function view(/** @type {State} */ state) {
  return [
    state.has_search && h("div.toolbar", {}, tileSearch()),
    tileGroups(state, (tile) => tileView(state, tile, keepButton(tile))),
    frameView(state, state.tabs.find((tab) => tab.view === state.view)?.title ?? ""),
  ];
}
