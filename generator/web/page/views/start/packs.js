// Opens a pack, and lists the user's own.

import { Job, Resource } from "../../api.js";
import { button } from "../../controls.js";
import { counted, h } from "../../dom.js";
import { icon } from "../../icons.js";
import { go, place, redraw } from "../../store.js";

/**
 * @typedef {{
 *   pack: string, name: string, place: string, game: string, size: string, changed: number,
 *   has_errors: boolean,
 * }} RecentPack
 */

const FIRST_SHOWN = 5;
/** @type {Resource<RecentPack[]>} */
const recent = new Resource("start", "recent");
/** @type {RecentPack[] | null} It stays in view while a pack is being opened. */
let lastList = null;
let [visit, showsAll, opening] = [0, false, false];

// The folders may have changed while the user was in another view or another program.
function lookAgain() {
  visit += 1;
  redraw();
}
addEventListener("focus", lookAgain);
addEventListener("popstate", () => place().view === "start" || lookAgain());

export const isOpening = () => opening;

/**
 * Opens a built-in or recent pack, and goes to a view of it. An empty `view` is its first.
 * @type {(pack: string, view: string, params?: Record<string, string>) => Promise<void>}
 */
export async function openPack(pack, view, params = {}) {
  if (opening) return;
  opening = true;
  redraw();
  const answer = await new Job().run("start", "open", { pack });
  opening = false;
  if (answer) go(view, params);
  else lookAgain();
}

/** The user's packs, the last changed first. Null until they are known. */
export function recentPacks() {
  lastList = recent.get({}, visit) ?? lastList;
  return lastList;
}

function when(/** @type {number} */ seconds) {
  const date = new Date(seconds * 1000);
  return date.toDateString() === new Date().toDateString()
    ? `Today, ${date.toLocaleTimeString("en-GB", { timeStyle: "short" })}`
    : date.toLocaleDateString("en-GB", { dateStyle: "medium" });
}

/** @type {(data: import("./view.js").StartData) => Child} */
export function recentList({ games }) {
  const packs = recentPacks();
  if (!packs?.length) {
    const none = "The decks that you make will be listed here.";
    return h("p.none", {}, recent.error || (packs ? none : "Looking for your decks…"));
  }
  const row = (/** @type {RecentPack} */ { pack, name, place, game, size, changed, has_errors }) =>
    h(
      "li",
      { key: pack },
      h(
        "button.recent",
        { type: "button", onclick: () => openPack(pack, "") },
        h("span.emblem", {}, icon("folder")),
        h(
          "span",
          {},
          h("strong", { dir: "auto" }, name),
          h("small", {}, [games[game], size, place].filter(Boolean).join(" · ")),
        ),
        has_errors && h("span.badge", {}, h("span.dot.error"), "Has errors"),
        h("small", {}, when(changed)),
      ),
    );
  const toggle = () => {
    showsAll = !showsAll;
    redraw();
  };
  return [
    h("ul.recents", {}, packs.slice(0, showsAll ? undefined : FIRST_SHOWN).map(row)),
    packs.length > FIRST_SHOWN &&
      button(showsAll ? "Show fewer" : `Show all ${counted(packs.length, "deck")}`, toggle, {
        class: "small",
      }),
  ];
}
