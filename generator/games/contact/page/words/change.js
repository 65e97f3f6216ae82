// The dialog that adds, swaps or drops a word, and first shows what that would do.

import { edit, Resource } from "../../../../web/page/api.js";
import { button, dialog, progressBar } from "../../../../web/page/controls.js";
import { counted, h } from "../../../../web/page/dom.js";
import { failureNote } from "../../../../web/page/notices.js";
import { go, place, setParams, store } from "../../../../web/page/store.js";
import { comparison, overallTrend } from "./comparison.js";
import { library } from "./library.js";
import { currentWords, focusWord } from "./list.js";
import { hasObjectsView, Pictures, pictureRow, some } from "./pictures.js";
import { headline } from "./verdict.js";

/** @type {Resource<Words.Preview>} */
export const preview = new Resource("words", "preview");
const pictures = new Pictures();

const close = () => setParams({ change: "", find: "", pick: "" }, true);
const quoted = (/** @type {string} */ name) => `"${name}"`;

/** @type {(swap: Words.Swap, title: string, neighbour: string) => Promise<void>} */
async function make(swap, title, neighbour) {
  if (store.saving) return;
  const answer = await edit("words", "change", { words: [swap], title });
  if (!answer || place().view !== "words") return;
  const [id = neighbour] = /** @type {string[]} */ (answer.result);
  go("words", { word: id }, true);
  // Nobody has judged a word of one's own, so that comes next.
  const needsJudging = swap.name && currentWords().some((word) => word.id === id && word.unjudged);
  if (needsJudging && hasObjectsView()) go("objects", { mode: "pass", word: id });
  else focusWord(id);
}

/** @type {(result: Words.Preview) => Child} */
function effects({ before, after, changes, added: [word], mended, spoilt }) {
  const [was, willBe] = [before, after].map((one) => headline(one).text.toLowerCase());
  const isUnknown = !after.judgement || (word?.unjudged > 0 && !word.fits);
  const [overall, tone] = isUnknown ? ["Too early to tell", ""] : overallTrend(changes);
  const examples = some(word?.examples ?? [], 7);
  const faults = word && after.words[word.id].faults;
  /** @type {(label: string, names: string[]) => Child} */
  const listed = (label, names) =>
    names.length > 0 && h("li", {}, `${label}: ${names.map(quoted).join(", ")}.`);
  return [
    h(
      "p.outcome",
      { class: tone },
      h("b", {}, overall),
      h("small", {}, `The verdict ${was === willBe ? "stays" : "becomes"}: ${willBe}.`),
    ),
    comparison(changes),
    h(
      "ul",
      {},
      faults && h("li", {}, `The new word ${faults}.`),
      word?.unjudged > 0 &&
        h(
          "li",
          {},
          `Until you judge it for ${counted(word.unjudged, "object")}, these figures are provisional.`,
        ),
      listed("No longer flawed", mended),
      listed("Newly flawed", spoilt),
    ),
    examples.length > 0 && [
      h("small", {}, `The new word fits ${counted(word.fits, "object")}`),
      pictureRow(examples, pictures.get(examples)),
    ],
  ];
}

function previewOf(/** @type {Words.Swap | undefined} */ swap) {
  const result = swap && preview.get({ words: [swap] });
  const isBusy = Boolean(swap && preview.job);
  return h(
    "section.effects",
    { "aria-label": "What it would do", "aria-live": "polite", "aria-busy": isBusy },
    isBusy && progressBar("Dealing boards…"),
    !isBusy && swap && (result ? effects(result) : h("p.finding", {}, preview.error)),
  );
}

export function changeDialog(/** @type {Words.Data} */ { words }) {
  const kind = place().params.get("change");
  const at = kind === "add" ? -1 : words.findIndex(({ id }) => id === place().params.get("word"));
  const old = words[at];
  if (!(kind === "add" || (old && (kind === "swap" || kind === "drop")))) return null;
  const { list, chosen, swap } =
    kind === "drop"
      ? { list: null, chosen: null, swap: { old: old.id, new: "" } }
      : library(old?.id ?? "");
  const [from, to] = [old && quoted(old.name), chosen ? quoted(chosen.name) : "…"];
  const title = { add: "Add a word", swap: `Swap ${from}`, drop: `Drop ${from}` }[kind];
  const action = { add: `Add ${to}`, swap: `Swap ${from} for ${to}`, drop: title }[kind];
  const confirm = () => swap && make(swap, action, (words[at + 1] ?? words[at - 1])?.id ?? "");
  return dialog(
    title,
    close,
    h(
      "form.word-change",
      {
        class: list && "with-library",
        onsubmit: (event) => event.preventDefault(),
        onkeydown: ({ key, target }) =>
          key === "Enter" && /** @type {Element} */ (target).matches("[type=radio]") && confirm(),
      },
      list,
      previewOf(swap),
      h(
        "div.buttons",
        {},
        failureNote() ||
          (old && h("small", {}, `The marks of ${from} go with it. Undo brings them back.`)),
        button("Cancel", close),
        button(action, confirm, { class: "primary", disabled: !swap || store.saving > 0 }),
      ),
    ),
  );
}
