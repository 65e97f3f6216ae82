// The Words view: the verdict, then the words, the advice or a playtest, and a panel beside them.

import { button } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { link, place, setParams } from "../../../../web/page/store.js";
import { advice, advicePart } from "./advice.js";
import { changeDialog, preview } from "./change.js";
import { candidates } from "./library.js";
import { selectedWord, wordList } from "./list.js";
import { wordPanel } from "./panel.js";
import { playtestPart } from "./playtest.js";
import { badge, verdictBanner } from "./verdict.js";

/** The badge is drawn on every view, so it also stops the work that only this one needs. */
export function status() {
  const params = place().view === "words" ? place().params : null;
  if (params?.get("part") !== "advice") advice.stop();
  if (!params?.has("change")) for (const work of [preview, candidates]) work.stop();
  return badge();
}

export function view(/** @type {State<Words.Data>} */ state) {
  const { data } = state;
  const part = place().params.get("part") ?? "";
  /** @type {(name: string, label: string, count?: number) => Markup} */
  const partLink = (name, label, count) =>
    h(
      "a",
      { href: link("words", { part: name }), "aria-current": name === part && "true" },
      label,
      count !== undefined && h("span.count", {}, count),
    );
  const isFull = data.words.length >= data.needs.words[1];
  return h(
    "div.words-view.with-panel",
    {},
    h(
      "div",
      {},
      verdictBanner(data),
      h(
        "div.toolbar",
        {},
        h(
          "nav.parts",
          { "aria-label": "Parts of this view" },
          partLink("", "Words", data.words.length),
          partLink("advice", "Advice"),
          partLink("playtest", "Playtest"),
        ),
        button("Add a word", () => setParams({ change: "add" }), {
          icon: "add",
          class: "primary",
          disabled: isFull,
          title: isFull && "The boards have no room for another word. Swap or drop one.",
        }),
      ),
      part === "advice" ? advicePart() : part === "playtest" ? playtestPart() : wordList(data),
    ),
    wordPanel(state, part ? undefined : selectedWord(data)),
    changeDialog(data),
  );
}
