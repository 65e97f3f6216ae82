// The search of a view, whose text is the parameter `find` of the address.

import { searchBox } from "./controls.js";
import { place, setParams } from "./store.js";
import { folded } from "./text.js";

/** Whether these texts have every word that is typed into the search box. */
export function matchesSearch(/** @type {string[]} */ texts) {
  const words = folded(place().params.get("find") ?? "")
    .split(/\s+/)
    .filter(Boolean);
  return words.every((word) => folded(texts.join(" ")).includes(word));
}

/** The search box of a view. */
export const viewSearch = (label = "Find a name or word") =>
  searchBox(label, place().params.get("find") ?? "", (find) => setParams({ find }, true));
