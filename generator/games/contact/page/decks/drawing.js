// The dialog in which a symbol is drawn. The server smooths it, and checks it as `check` does.

import { edit, Resource } from "../../../../web/page/api.js";
import { button, dialog } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/icons.js";
import { failure } from "../../../../web/page/notices.js";
import { place, redraw, setParams, store } from "../../../../web/page/store.js";
import { Pad } from "./pad.js";

/**
 * @typedef {import("./deck.js").Card} Card
 * @typedef {import("./languages.js").Word} Word
 * @typedef {{word: string, how: string}} Likeness
 * @typedef {{path: string, refusal: string, faults: string[], alike: Likeness[]}} Review
 */

/** @type {Map<string, {pad: Pad, reviews: Resource<Review>}>} Kept until saved, even if closed. */
const unsaved = new Map();
let isSaving = false;

export const symbol = (path = "") =>
  h(
    "svg.symbol",
    { viewBox: "-4 -4 108 108", "aria-hidden": true },
    path && h("path", { d: path }),
  );

const close = () => place().params.has("draw") && setParams({ draw: "" }, true);

/** @type {(card: Card, words: Word[], likeness: Likeness) => Markup} */
function likeness({ drawings }, words, { word, how }) {
  const name = words.find(({ id }) => id === word)?.name ?? word;
  return h(
    "li.finding.likeness",
    {},
    symbol(drawings[word]),
    h("span", {}, "This and ", h("strong", {}, h("bdi", {}, name)), ` are easily confused ${how}.`),
  );
}

/** @type {(card: Card, words: Word[], review: Review | null, refusal: string) => Child} */
function remarks(card, words, review, refusal) {
  if (!(review || refusal)) {
    const advice = "Players copy it in seconds, so draw it large, in four strokes at most.";
    return h("p.hint", {}, advice);
  }
  const items = [
    ...(refusal ? [h("li.finding.error", {}, refusal)] : []),
    ...(review?.alike ?? []).map((each) => likeness(card, words, each)),
    ...(review?.faults ?? []).map((fault) => h("li.finding", {}, `It ${fault}.`)),
  ];
  if (items.length) return h("ul", {}, items);
  return h("p.all-good", {}, icon("check"), "Easy to copy, and unlike the others.");
}

const keys = () =>
  h(
    "small",
    { id: "pad-keys" },
    "Without a mouse: the arrow keys move the pen, ",
    [h("kbd", {}, "Space"), " sets a corner, and "],
    [h("kbd", {}, "Enter"), " ends the stroke."],
  );

/** @type {(card: Card, word: Word, words: Word[]) => Markup} */
export function drawingDialog(card, word, words) {
  const key = JSON.stringify([store.state?.opened, card.id, word.id]);
  const drawing = unsaved.get(key) ?? {
    pad: new Pad(),
    reviews: new Resource("languages", "review"),
  };
  unsaved.set(key, drawing);
  const { pad, reviews } = drawing;
  const strokes = pad.strokes.map(({ points, exact }) => ({
    points: points.flat().join(" "),
    exact,
  }));
  const given = { id: card.id, handle: card.handle, word: word.id, strokes };
  const shown = card.drawings[word.id] ?? "";
  const review = strokes.length ? reviews.get(given) : null;
  const refusal = strokes.length ? reviews.error || (review?.refusal ?? "") : "";
  if (review && !reviews.job) {
    for (const [at, path] of review.path.split(/(?=M)/).entries()) pad.strokes[at].path = path;
  }
  const save = async () => {
    isSaving = true;
    // An edit that is on its way may be the user's own "Make again".
    if (await edit("languages", "draw", { ...given, shown: store.saving ? null : shown })) {
      unsaved.delete(key);
      close();
    }
    isSaving = false;
    redraw();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) =>
    (event.ctrlKey || event.metaKey) && event.key === "z" && pad.undo();
  const disabled = !strokes.length;
  const others = words.filter((each) => each !== word).map(({ id }) => symbol(card.drawings[id]));
  return dialog(
    `Draw “${word.name}” in ${card.tile.title}`,
    close,
    h(
      "div.drawing",
      { onkeydown },
      pad.view(shown),
      h("div.remarks", { role: "status" }, remarks(card, words, review, refusal || failure())),
      h("div.others", { role: "img", "aria-label": "The language's other symbols" }, others),
      keys(),
      h(
        "div.buttons",
        {},
        button("Undo stroke", () => pad.undo(), { icon: "undo", disabled }),
        button("Clear", () => pad.clear(), { icon: "delete", disabled }),
        button("Use this symbol", save, {
          class: "primary",
          disabled: disabled || isSaving || Boolean(refusal),
        }),
      ),
    ),
  );
}
