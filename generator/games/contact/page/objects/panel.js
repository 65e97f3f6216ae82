// The panel of the selected object: its card, name, picture and marks.

import { edit } from "../../../../web/page/api.js";
import { button, field, textBox } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { findingItem } from "../../../../web/page/findings.js";
import { focusLater, focusTarget, gridStep, rescueFocus } from "../../../../web/page/keyboard.js";
import { picturePicker } from "../../../../web/page/picker/picker.js";
import { packState, redraw, store } from "../../../../web/page/store.js";
import { enlarge } from "../../../../web/page/zoom.js";
import { moveBy, peersOf, remove } from "./arranging.js";
import { cardOf } from "./card.js";
import { legend, MARKS, markOfKey, NEXT_MARK, setMark, swatch } from "./marks.js";
import { findingsOn, navigate, param, stepped, unjudgedCount } from "./model.js";

/**
 * @typedef {import("./model.js").Deck} Deck
 * @typedef {import("./model.js").Thing} Thing
 */

/** @type {Record<string, number>} */
const JUMPS = { Home: -Infinity, End: Infinity };
/** The word that Tab leads to. */
let cursor = { id: "", word: "" };

/** @type {(deck: Deck, thing: Thing) => Markup} */
function markButtons({ words }, { id, marks }) {
  const current = words.find((word) => cursor.id === id && word.id === cursor.word) ?? words[0];
  const buttons = words.map((word, at) =>
    h(
      `button.mark.is-${marks[at]}`,
      {
        key: word.id,
        type: "button",
        tabindex: word === current ? 0 : -1,
        title: word.meaning || null,
        "aria-label": `${word.printed}: ${MARKS[marks[at]].label}`,
        ref: word === current ? focusTarget("marks") : undefined,
        onclick() {
          cursor = { id, word: word.id };
          setMark(id, word, marks[at], NEXT_MARK[marks[at]]);
          redraw();
        },
        onkeydown(event) {
          const mark = markOfKey(event);
          if (event.key === "Escape") focusLater("tile");
          const grid = /** @type {Element} */ (event.target).closest(".marks");
          const step = JUMPS[event.key] ?? (grid && gridStep(event, grid));
          if (!(mark || step) || event.altKey) return;
          event.preventDefault();
          if (mark) setMark(id, word, marks[at], mark);
          cursor = { id, word: stepped(words, word, step || 1).id };
          focusLater("marks");
        },
      },
      swatch(marks[at]),
      h("bdi", {}, word.printed),
    ),
  );
  return h("div.marks", { role: "toolbar", "aria-label": "Words that fit" }, buttons);
}

function unjudged(/** @type {Thing} */ thing) {
  const count = unjudgedCount([thing]);
  const markRest = async () => {
    await edit("objects", "mark-rest", { id: thing.id });
    rescueFocus("marks");
  };
  const judge = () => {
    navigate({ mode: "pass", id: thing.id, only: thing.id, word: "" });
  };
  return (
    count > 0 &&
    h(
      "div.still-open",
      {},
      h("span", {}, `${count} unjudged`),
      button("One by one", judge, { class: "small" }),
      button("No to these", markRest, { class: "small", single: true }),
    )
  );
}

/** @type {(deck: Deck, thing: Thing) => Child} */
function findings(deck, thing) {
  const found = findingsOn(deck, thing);
  const mend = async () => {
    await edit("objects", "remove-unknown-words", { id: thing.id });
    rescueFocus("marks");
  };
  return [
    found.length > 0 && h("ul", {}, found.map(findingItem)),
    found.some(({ code }) => code === "unknown-word") &&
      button("Remove the unknown words", mend, { class: "small" }),
  ];
}

/** @type {(deck: Deck, thing: Thing) => Markup} */
function actions(deck, thing) {
  const peers = peersOf(deck, thing);
  /** @type {(label: string, icon: string, by: number) => Markup} */
  const move = (label, icon, by) =>
    button(label, () => moveBy(thing.id, by), {
      icon,
      iconOnly: true,
      title: `${label} (Shift and an arrow key on the card, or drag it)`,
      disabled: stepped(peers, thing, by) === thing,
    });
  const other = deck.all.find((each) => each.card === thing.card && each !== thing);
  const press = () => remove(deck, thing);
  return h(
    "div.actions",
    {},
    h(
      "small",
      {},
      `Card ${thing.card}`,
      other && [", shared with ", h("bdi", {}, other.tile.title)],
    ),
    h("span.label", { "aria-hidden": true }, "Move"),
    move("Move earlier", "left", -1),
    move("Move later", "right", 1),
    button("Delete", press, {
      icon: "delete",
      iconOnly: true,
      class: "danger",
      single: true,
    }),
  );
}

/** @type {(deck: Deck, thing: Thing) => Markup} */
export function panel(deck, thing) {
  const { id, name, tile } = thing;
  const nameBox = textBox(
    name,
    (text, shown) => edit("objects", "rename", { id, name: text, shown }),
    { ref: focusTarget("name") },
  );
  return h(
    "aside.panel.object-panel",
    { key: id, "aria-label": "The selected object" },
    h(
      "button.face-button",
      { type: "button", title: "Enlarge", onclick: () => tile.faces[0] && enlarge(tile.faces[0]) },
      cardOf(thing),
    ),
    actions(deck, thing),
    findings(deck, thing),
    h(
      "div.naming",
      {},
      field("Name", nameBox),
      button("Picture…", () => navigate({ picture: id }, true), { icon: "picture" }),
    ),
    tile.title !== name && h("small", {}, "Printed as ", h("bdi", {}, tile.title)),
    unjudged(thing),
    markButtons(deck, thing),
    legend(),
  );
}

/** @type {(id: string, given: object) => Promise<unknown>} */
function setPicture(id, given) {
  // A crop is saved after a pause, so the picture is looked up now. An edit on its way may change it.
  const state = /** @type {import("./model.js").ObjectsState | null} */ (packState());
  const shown = store.saving ? null : state?.data?.objects?.find((each) => each.id === id)?.art;
  return edit("objects", "set-picture", { id, shown, ...given });
}

/** The dialog for an object's picture, while the address names one. */
export function picker(/** @type {Deck} */ { all }) {
  const thing = all.find(({ id }) => id === param("picture"));
  return (
    thing &&
    picturePicker({
      view: "objects",
      title: thing.name,
      art: thing.art,
      face: thing.tile.faces[0],
      save: (given) => setPicture(thing.id, given),
      close: () => navigate({ picture: "" }, true),
    })
  );
}
