// The view of a tab without a script of its own: its tiles, or its document.

import { h } from "../dom.js";
import { frameView } from "../frames.js";
import { viewSearch } from "../search.js";
import { tileGroups } from "../tiles.js";

export function view(/** @type {State} */ state) {
  return [
    state.has_search && h("div.toolbar", {}, viewSearch()),
    tileGroups(state),
    frameView(state, state.tabs.find((tab) => tab.view === state.view)?.title ?? ""),
  ];
}
