// The quick pass: one card and one unjudged word at a time, and one key for each answer.

import { button, emptyState, singleClick } from "../../../../web/page/controls.js";
import { counted, h } from "../../../../web/page/dom.js";
import { focusLater } from "../../../../web/page/keyboard.js";
import { redraw } from "../../../../web/page/store.js";
import { cardOf } from "./card.js";
import { keyOf, MARKS, markOfKey, setMark, swatch } from "./marks.js";
import { navigate, param } from "./model.js";

/**
 * @typedef {import("./model.js").Deck} Deck
 * @typedef {import("./marks.js").Mark} Mark
 * @typedef {{key: string, thing: import("./model.js").Thing, column: number}} Question
 */

/** @type {Mark[]} */
const ANSWERS = ["yes", "partly", "no"];
/** @type {{key: string, isSkipped: boolean}[]} The questions that were passed, in order. */
let passed = [];
/** @type {string[]} Those that the user has gone back over. The last of them is asked now. */
let again = [];
/** @type {Element | null} */
let shownIn = null;

/** Starts anew whenever the pass is opened. */
function start(/** @type {HTMLElement} */ element) {
  if (element === shownIn) return;
  [shownIn, passed, again] = [element, [], []];
  element.focus({ preventScroll: true });
  redraw();
}

/** The questions that are still open, or were passed, among those that the address asks for. */
function questionsOf(/** @type {Deck} */ { listed, words }) {
  const [only, word] = [param("only"), param("word")];
  const known = new Set([...passed.map(({ key }) => key), ...again]);
  /** @type {Map<string, Question>} */
  const questions = new Map();
  for (const thing of listed.filter(({ id }) => !only || id === only)) {
    words.forEach(({ id }, column) => {
      const key = `${id} ${thing.id}`;
      const isWanted = thing.marks[column] === "unjudged" || known.has(key);
      if (isWanted && (!word || id === word)) questions.set(key, { key, thing, column });
    });
  }
  return questions;
}

const isOpen = (/** @type {Question} */ { thing, column }) => thing.marks[column] === "unjudged";

/** @type {(deck: Deck, question: Question, mark?: Mark) => void} */
function answer({ words }, { key, thing, column }, mark) {
  again = again.filter((other) => other !== key);
  passed = [...passed.filter((other) => other.key !== key), { key, isSkipped: !mark }];
  if (mark) setMark(thing.id, words[column], thing.marks[column], mark);
  redraw();
}

function goBack() {
  const last = passed.pop();
  if (last) again.push(last.key);
  redraw();
}

/** @type {(deck: Deck, question: Question) => Markup} */
function asking(deck, question) {
  const { thing, column } = question;
  const word = deck.words[column];
  const answers = ANSWERS.map((mark) =>
    h(
      "button.button.answer",
      {
        type: "button",
        "aria-pressed": thing.marks[column] === mark || null,
        onclick: singleClick(() => answer(deck, question, mark)),
      },
      swatch(mark),
      h("span", {}, MARKS[mark].label, " ", h("small", {}, MARKS[mark].about)),
      keyOf(mark),
    ),
  );
  return h(
    "div.question",
    {},
    h("div.card", { key: thing.id }, cardOf(thing)),
    h(
      "div.choice",
      {},
      h(
        "div.asked",
        { "aria-live": "polite", "aria-atomic": true },
        h("p", {}, "Does this word fit ", h("bdi", {}, thing.tile.title), "?"),
        h("h2", { dir: "auto" }, word.printed),
        h("p.hint", { dir: "auto" }, word.meaning),
      ),
      answers,
    ),
  );
}

function finished(/** @type {number} */ skipped) {
  const leave = () => {
    navigate({ mode: "", only: "", word: "" });
    focusLater("tile");
  };
  const title = skipped ? `${counted(skipped, "question")} skipped` : "Nothing is unjudged here";
  return emptyState(
    "check",
    title,
    h("p", {}, "Any mark can be changed on its card or in the matrix."),
    button("Back to the cards", leave, { class: "primary" }),
  );
}

export function pass(/** @type {Deck} */ deck) {
  const questions = questionsOf(deck);
  const skipped = new Set(passed.filter((step) => step.isSkipped).map(({ key }) => key));
  const open = [...questions.values()].filter(isOpen);
  const left = new Set([...again.toReversed(), ...open.map(({ key }) => key)]);
  const waiting = [...left].flatMap((key) => (skipped.has(key) ? [] : (questions.get(key) ?? [])));
  const [question, done] = [waiting[0], questions.size - waiting.length];
  const skip = () => question && answer(deck, question);
  return h(
    "section.panel.pass",
    {
      key: `${param("only")} ${param("word")}`,
      tabindex: 0,
      "aria-label": "Unjudged words",
      ref(element) {
        start(element);
        if (document.activeElement === document.body) element.focus({ preventScroll: true });
      },
      onkeydown(event) {
        const mark = markOfKey(event);
        if (event.repeat || event.altKey) return;
        if (question && mark && ANSWERS.includes(mark)) answer(deck, question, mark);
        else if (["ArrowLeft", "Backspace"].includes(event.key)) goBack();
        else if (event.key === "ArrowRight") skip();
        else return;
        event.preventDefault();
      },
    },
    questions.size > 0 &&
      h(
        "div.steps",
        {},
        button("Back one", goBack, { icon: "left", class: "small", disabled: !passed.length }),
        h(
          "label.progress",
          {},
          `${done.toLocaleString("en")} of ${questions.size.toLocaleString("en")}`,
          h("progress", { max: questions.size, value: String(done) }),
        ),
        button("Skip", skip, { icon: "right", class: "small", disabled: !question }),
      ),
    question ? asking(deck, question) : finished(open.length),
  );
}
