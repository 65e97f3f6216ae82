// The Start view: the built-in games, the ways to a deck of one's own, and the recent decks.

import { button } from "../../controls.js";
import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { logo } from "../../shell.js";
import { go, link, packState, place } from "../../store.js";
import { examplesDialog, translationDialog } from "./choices.js";
import { dropOnPage, photosDialog, tableDialog } from "./own_files.js";
import { isOpening, openPack, recentList } from "./packs.js";
import { fan } from "./samples.js";
import { topicsDialog } from "./topics.js";

/**
 * @typedef {{pack: string, title: string, about: string}} Offer
 * @typedef {{
 *   folder: string, offers: Offer[], games: Record<string, string>, table_suffixes: string[],
 *   kinds: {kind: string, title: string, about: string, list: string, min_entries: number}[],
 *   game_with_topics: string,
 *   limits: {title: number, file: number, files: number},
 * }} StartData
 */

/** @type {Record<string, [icon: string, title: string, about: string, (data: StartData) => Child]>} */
const WAYS = {
  topics: ["cards", "From topics", "Farm, space, music: a deck that plays at once", topicsDialog],
  photos: ["picture", "From photos", "Each photo becomes a card", photosDialog],
  table: ["matrix", "From a spreadsheet", "Each row becomes a card", tableDialog],
  examples: ["add", "From scratch", "A few examples, for any game", examplesDialog],
  translation: ["translate", "A translation", "Any deck, in any language", translationDialog],
};

function offer(/** @type {Offer} */ { pack, title, about }) {
  /** @type {(label: string, view: string, name: string) => Markup} */
  const opener = (label, view, name) =>
    button(label, () => openPack(pack, view), {
      icon: name,
      disabled: isOpening(),
      "aria-label": `${label} ${title}`,
    });
  return h(
    "li.offer",
    { key: pack },
    fan(pack),
    h("h3", {}, title),
    h("p", {}, about),
    h("div.buttons", {}, opener("Print", "sheets", "print"), opener("Open", "", "edit")),
  );
}

function ways() {
  return Object.entries(WAYS).map(([make, [name, title, about]]) =>
    h(
      "li",
      { key: make },
      h(
        "a.way",
        { href: link("start", { make }) },
        h("span.emblem", {}, icon(name)),
        h("span", {}, h("strong", {}, title), h("small", {}, about)),
      ),
    ),
  );
}

function header() {
  const open = packState();
  return h(
    "header",
    {},
    h("h1", {}, logo(), "xenodeck"),
    h("p", {}, "Make, translate and print a deck of cards"),
    open && button(`Back to ${open.pack}`, () => go(""), { icon: "left", class: "back" }),
  );
}

export function startPage(/** @type {StartState} */ state) {
  const data = /** @type {StartData} */ (state.data);
  const make = place().params.get("make") ?? "";
  return h(
    "main.start",
    { ...dropOnPage(data), "aria-busy": isOpening() },
    h(
      "div.stage",
      {},
      header(),
      h("h2.for-readers", {}, "Ready to print"),
      h("ul.offers", {}, data.offers.map(offer)),
    ),
    h(
      "div.own",
      {},
      h("section", {}, h("h2", {}, "Make your own"), h("ul.ways", {}, ways())),
      h(
        "section",
        {},
        h("h2", {}, "Your decks"),
        recentList(data),
        h(
          "p.where",
          {},
          icon("folder"),
          h("span", {}, "Each new deck gets its own folder in ", h("code", {}, data.folder)),
        ),
      ),
    ),
    Object.hasOwn(WAYS, make) && WAYS[make][3](data),
  );
}
