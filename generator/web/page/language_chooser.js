// A dialog that finds any language by its English name, its own name or its tag.

import { dialog, searchBox } from "./controls.js";
import { h } from "./dom.js";
import { address, redraw } from "./store.js";
import { folded } from "./text.js";

/** @typedef {{tag: string, name: string, own: string}} Language */

const COMMON = "ar zh-Hans cs da nl fi fr de el he hi hu id it ja ko nb fa pl pt ro ru es sv tr uk";
const MAX_SHOWN = 40;
const TAG = /^[a-z]{2,3}([-_][a-z0-9]{2,8})*$/i;

/** @type {Language[] | null} */
let languages = null;
let find = "";

/** What a language calls itself, or "" if the browser does not know. */
export function ownName(/** @type {string} */ tag) {
  try {
    if (!Intl.DisplayNames.supportedLocalesOf(tag).length) return "";
    return new Intl.DisplayNames(tag, { type: "language", fallback: "none" }).of(tag) ?? "";
  } catch {
    return ""; // the browser takes fewer tags than a pack does
  }
}

async function load() {
  languages = [];
  /** @type {{languages: [string, string][]}} */
  const answer = await (await fetch(address("languages"))).json();
  languages = answer.languages.map(([tag, name]) => ({ tag, name, own: ownName(tag) }));
  redraw();
}

/** The languages that match the search, the likeliest first. */
function matches(/** @type {Language[]} */ all) {
  const wanted = folded(find.trim());
  if (!wanted) return all.filter(({ tag }) => COMMON.split(" ").includes(tag));
  const rank = (/** @type {Language} */ { tag, name, own }) => {
    const names = [name, own].map(folded);
    return [
      [...names, folded(tag)].includes(wanted),
      own && names.some((each) => each.startsWith(wanted)),
      names.some((each) => each.includes(wanted)),
    ].findIndex(Boolean);
  };
  const found = all.filter((one) => rank(one) >= 0).sort((a, b) => rank(a) - rank(b));
  const isNewTag = !found.length && TAG.test(wanted);
  return isNewTag ? [{ tag: find.trim(), name: `The code “${find.trim()}”`, own: "" }] : found;
}

/**
 * The dialog, which is open for as long as it is drawn. It calls `close` before `choose`.
 * @type {(title: string, choose: (tag: string) => unknown, close: () => void) => Markup}
 */
export function languageChooser(title, choose, close) {
  if (!languages) load();
  const found = matches(languages ?? []).slice(0, MAX_SHOWN);
  const finish = (tag = "") => {
    find = "";
    close();
    if (tag) choose(tag);
  };
  const type = (/** @type {string} */ text) => {
    find = text;
    redraw();
  };
  const search = searchBox("Type the language’s name", find, type, { autofocus: true });
  const option = (/** @type {Language} */ { tag, name, own }) =>
    h(
      "button",
      { key: tag, type: "button", onclick: () => finish(tag) },
      name,
      own && own !== name && h("small", { lang: tag, dir: "auto" }, own),
    );
  return dialog(
    title,
    () => finish(),
    h(
      "form.language-chooser",
      {
        onsubmit(event) {
          event.preventDefault();
          if (find.trim() && found.length) finish(found[0].tag);
        },
      },
      search,
      h("div.options", {}, found.map(option)),
      h(
        "p.hint",
        { role: "status" },
        find && !found.length
          ? "No language has that name. Try its English name, or a code such as de-CH."
          : "Any language will do, in any script.",
      ),
    ),
  );
}
