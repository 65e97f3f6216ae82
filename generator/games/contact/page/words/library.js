// Chooses a new word: one of the library, with the best for this deck first, or the user's own.

import { Resource } from "../../../../web/page/api.js";
import { progressBar, searchBox } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { place, setParams } from "../../../../web/page/store.js";
import { flawChips } from "./flaws.js";

const OWN = "+"; // stands for the typed word, in place of an id of the library

/** @type {Resource<Words.Candidate[]>} */
export const candidates = new Resource("words", "candidates");
/** @type {Resource<{found: string[], meant: string | null}>} */
const search = new Resource("words", "search");

const typed = () => place().params.get("find") ?? "";
const type = (/** @type {string} */ find) => setParams({ find, pick: "" }, true);

/** The words that match the search, and last the typed one unless the library has it. */
function matches(/** @type {Words.Candidate[]} */ all) {
  const text = typed().trim();
  if (!text) return all;
  const { found, meant } = search.get({ text }, 0) ?? { found: [], meant: null };
  const listed = found.flatMap((id) => all.filter((word) => word.id === id));
  const own = { id: OWN, name: text, note: "Your own word. You then say which objects it fits." };
  return meant ? listed : [...listed, own];
}

/** @type {(word: Words.Candidate, chosen: boolean) => Markup} */
function option(word, chosen) {
  const onchange = () => setParams({ pick: word.id }, true);
  const fits = word.fits === undefined ? "was in this deck" : `fits ${word.fits}`;
  return h(
    "label.candidate",
    { key: word.id },
    h("input", { type: "radio", name: "candidate", checked: chosen, onchange }),
    h("span", {}, h("bdi.name", {}, word.name), flawChips(word), h("small", {}, word.note)),
    word.id !== OWN && h("small", {}, fits),
  );
}

/** Enter in the search box goes on to the list, and so confirms nothing by surprise. */
function goToList(/** @type {KeyboardEvent} */ event) {
  const { target, key } = event;
  const isSearch = target instanceof HTMLInputElement && target.type === "search";
  if (!isSearch || event.isComposing || !["Enter", "ArrowDown"].includes(key)) return;
  event.preventDefault();
  const chosen = target.form?.querySelector(":checked");
  if (chosen instanceof HTMLElement) chosen.focus();
}

/**
 * The list to choose from, and the swap for the word that is chosen once that is certain.
 * @type {(old: string) => {list: Markup, chosen?: Words.Candidate, swap?: Words.Swap}}
 */
export function library(old) {
  const all = candidates.get({ old });
  const words = matches((!candidates.job && all) || []);
  const chosen = words.find(({ id }) => id === place().params.get("pick")) ?? words[0];
  // A word of which the library has nothing need not wait for the library's words to be ranked.
  const isOnlyOwn = chosen?.id === OWN && search.value?.found.length === 0;
  const isRanking = Boolean(candidates.job) && !isOnlyOwn;
  const isLoading = isRanking || Boolean(search.job);
  const list = h(
    "div.library",
    { onkeydown: goToList },
    searchBox("Search, or type your own word", typed(), type, { autofocus: true }),
    h("small", {}, typed() ? "Closest first" : "From the library, the best for this deck first"),
    h(
      "div.candidates",
      { role: "radiogroup", "aria-label": "New word", "aria-busy": isLoading },
      isRanking
        ? progressBar("Trying the library’s words…")
        : words.map((word) => option(word, word === chosen)),
      !isLoading && !chosen && h("p.hint", {}, candidates.error || "The deck has that word."),
    ),
  );
  if (isLoading || !chosen) return { list };
  const isOwn = chosen.id === OWN;
  return {
    list,
    chosen,
    swap: { old, new: isOwn ? "" : chosen.id, name: isOwn ? chosen.name : "" },
  };
}
