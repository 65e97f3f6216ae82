// Whether the deck plays: the badge at the top of every view, and the reasons in this one.

import { Resource } from "../../../../web/page/api.js";
import { counted, h } from "../../../../web/page/dom.js";
import { link } from "../../../../web/page/store.js";
import { capitalised } from "../../../../web/page/text.js";
import { hasObjectsView, Pictures, pictureRow } from "./pictures.js";

/** @type {Resource<Words.Verdict>} */
export const verdict = new Resource("words", "verdict");
const twinPictures = new Pictures();

/** What the figures mean, in their order. */
const MEANINGS = [
  "The chance that 3 objects are all singled out, times the share of the words that are sound.",
  "The objects that up to 3 symbols tell from the 24 others on the table (the board). Aim for 95%.",
  "The same, when only the marks count that nobody would argue about.",
  "Too rare, too common, too like another, hard to teach or arguable.",
  "Twins have the same marks, so no clue tells them apart.",
];

/** The verdict in a few words, and the colour that goes with them. */
export function headline(/** @type {Words.Verdict} */ { judgement, plays }) {
  if (!judgement) return { text: "Cannot tell yet", tone: "" };
  const tone = !plays ? "error" : judgement === "plays well" ? "good" : "warning";
  return { text: capitalised(judgement), tone };
}

/** The last verdict stays until the next is known. */
function shownHeadline() {
  const value = verdict.get();
  if (value) return headline(value);
  return { text: verdict.job ? "Does it play?" : "Cannot tell yet", tone: "" };
}

export function badge() {
  const { text, tone } = shownHeadline();
  const score = verdict.value?.judgement && verdict.value.figures[0].value;
  return h(
    "a.badge.plays",
    {
      href: link("words"),
      "aria-busy": Boolean(verdict.job),
      title: `Does it play? ${verdict.job ? "Measuring…" : `${text}. See why.`}`,
    },
    h("span.dot", { class: tone }),
    score ? text.split(", but")[0] : `Does it play? ${verdict.job ? "Measuring…" : text}`,
    score && h("span", {}, h("span.for-readers", {}, ", score "), h("b", {}, score), "/100"),
  );
}

/** What the deck needs before its figures can be had, or trusted. */
function lacks(/** @type {Words.Data} */ { words, objects, cards, needs }) {
  const unjudged = words.reduce((sum, word) => sum + word.unjudged, 0);
  /** @type {(text: string, label: string, params?: Record<string, string>) => Child} */
  const item = (text, label, params) =>
    h("li", {}, text, " ", hasObjectsView() && h("a", { href: link("objects", params) }, label));
  const sharing = objects > cards ? ", with an object on each side" : "";
  return [
    cards < needs.cards &&
      item(
        `A game takes ${needs.cards} object cards, and the deck has ${cards}${sharing}.`,
        "Add objects",
      ),
    words.length < needs.words[0] &&
      h("li", {}, `A game takes ${needs.words[0]} words or more, and usually has 25.`),
    unjudged > 0
      ? item(
          `Until ${counted(unjudged, "more mark")} ${unjudged > 1 ? "are" : "is"} judged, the figures are provisional.`,
          "Judge them",
          { mode: "pass" },
        )
      : !words.some((word) => word.fits) &&
        item("No word fits any object yet.", "Mark the objects"),
  ];
}

function flawedWords(/** @type {Words.Data} */ { words }) {
  const flawed = words.filter(({ id }) => verdict.value?.words[id]?.faults);
  const links = flawed.map(({ id, name }, at) => [
    at ? ", " : " ",
    h("a", { href: link("words", { word: id }), dir: "auto" }, name),
  ]);
  return flawed.length > 0 && h("li", {}, "Flawed:", links);
}

/** @param {Words.Verdict} measured */
function meanings({ figures, method }) {
  const item = (/** @type {string} */ text, /** @type {number} */ at) =>
    h("li", {}, h("b", {}, `${figures[at].label}. `), text);
  return h(
    "details.meanings",
    {},
    h("summary", {}, "What the figures mean"),
    h("ul", {}, MEANINGS.map(item), h("li", {}, `${method} No people took part.`)),
  );
}

function twins(/** @type {string[][]} */ groups) {
  const known = twinPictures.get(groups.flat());
  return h(
    "details.twins",
    {},
    h("summary", {}, "Objects that no clue tells apart"),
    groups.map((group) => pictureRow(group.slice(0, 8), known, { named: true, linked: true })),
  );
}

export function verdictBanner(/** @type {Words.Data} */ data) {
  const { text, tone } = shownHeadline();
  const measured = verdict.value?.judgement ? verdict.value : null;
  const [score, ...figures] = measured?.figures ?? [];
  return h(
    "section.verdict",
    { class: tone, "aria-label": "Does it play?", "aria-busy": Boolean(verdict.job) },
    h(
      "p.score",
      { style: { "--score": score?.value ?? 0 } },
      h("b", {}, score?.value ?? "?"),
      score && h("small", {}, "of 100"),
    ),
    h(
      "div.reasons",
      {},
      h("h2", {}, measured ? `This word set ${measured.judgement}` : text),
      h("p", {}, verdict.value?.reasons || verdict.error || (verdict.job && "Dealing boards…")),
      h("ul", {}, flawedWords(data), lacks(data)),
    ),
    measured && [
      h(
        "dl.figures",
        {},
        figures.map(({ label, value }) => h("div", {}, h("dt", {}, label), h("dd", {}, value))),
      ),
      h(
        "div.more",
        {},
        measured.twins.length > 0 && twins(measured.twins),
        meanings(measured),
        h("a", { href: link("analysis") }, "Full report"),
      ),
    ],
  );
}
