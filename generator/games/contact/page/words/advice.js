// The advice of the analysis. A piece that names its remedy is applied with one click.

import { edit, Resource } from "../../../../web/page/api.js";
import { button, emptyState, progressBar } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/icons.js";
import { store } from "../../../../web/page/store.js";
import { comparison } from "./comparison.js";
import { Pictures, pictureRow } from "./pictures.js";
import { verdict } from "./verdict.js";

const MAX_PICTURED = 6; // swaps in one piece

/** @type {Resource<Words.Advice[]>} */
export const advice = new Resource("words", "advice");
const pictures = new Pictures();

/** The advice for the pack as it is now, or null until that is known. The verdict goes first. */
function currentAdvice() {
  if (verdict.job || !verdict.value?.judgement) return null;
  advice.get();
  return advice.job ? null : advice.value;
}

async function apply(/** @type {Words.Advice} */ { title, words, objects }) {
  const part = document.querySelector(".advice");
  if (part instanceof HTMLElement) part.focus({ preventScroll: true }); // the button will go
  if (!store.saving) await edit("words", "change", { title, words, objects });
}

const pictured = (/** @type {Words.Advice} */ piece) => piece.objects.slice(0, MAX_PICTURED);

/** @type {(piece: Words.Advice, known: import("./pictures.js").Known) => Markup} */
function adviceCard(piece, known) {
  const { title, details, changes } = piece;
  const swap = (/** @type {Words.Swap} */ { old, new: next }) =>
    h(
      "span.swap",
      {},
      pictureRow([old], known, { named: true }),
      next && [icon("right"), pictureRow([next], known, { named: true })],
    );
  return h(
    "article.panel",
    { key: title },
    h(
      "div.title",
      {},
      h("h3", {}, title),
      piece.words.length + piece.objects.length > 0
        ? button("Apply", () => apply(piece), { icon: "check", "aria-label": `Apply: ${title}` })
        : h("small", {}, "Only you can do this"),
    ),
    h(
      "div.why",
      {},
      piece.objects.length > 0 && h("div.swaps", {}, pictured(piece).map(swap)),
      h(
        "ul",
        {},
        details.map((text) => h("li", {}, text)),
      ),
    ),
    changes.length > 0 && comparison(changes),
  );
}

function content() {
  const pieces = currentAdvice();
  if (verdict.job || advice.job) return progressBar("Trying remedies…");
  if (!verdict.value?.judgement)
    return emptyState("analysis", "No advice yet", "The deck first needs what is said above.");
  if (!pieces) return emptyState("warning", "No advice", advice.error);
  if (!pieces.length)
    return emptyState("check", "Nothing to advise", "No change was found that would help.");
  const known = pictures.get(pieces.flatMap(pictured).flatMap((swap) => [swap.old, swap.new]));
  return pieces.map((piece) => adviceCard(piece, known));
}

export const advicePart = () =>
  h("section.advice", { "aria-label": "Advice", tabindex: -1 }, content());
