// The grid of cards. Arrow keys select one, and with Shift they move it, as dragging does.

import { edit } from "../../../../web/page/api.js";
import { pager, select } from "../../../../web/page/controls.js";
import { counted, h } from "../../../../web/page/dom.js";
import { Dragging } from "../../../../web/page/dragging.js";
import { icon } from "../../../../web/page/icons.js";
import { focusLater, focusTarget, gridStep, hasModifier } from "../../../../web/page/keyboard.js";
import { beingDeleted, moveBy, peersOf, remove } from "./arranging.js";
import { cardOf } from "./card.js";
import { choose, findingsOn, navigate, param, stepped } from "./model.js";

/**
 * @typedef {import("./model.js").Deck} Deck
 * @typedef {import("./model.js").Thing} Thing
 */

const PAGE = 150;
const WORDS_IN_A_CAPTION = 4;
/** @type {Dragging<string>} */
const drag = new Dragging();

/** @type {(event: KeyboardEvent, deck: Deck, thing: Thing) => void} */
function onKey(event, deck, thing) {
  const tiles = /** @type {Element} */ (event.target).closest(".tiles");
  if (hasModifier(event) || !tiles) return;
  const jump = { PageUp: -PAGE, PageDown: PAGE, Home: -Infinity, End: Infinity }[event.key];
  const by = gridStep(event, tiles) || jump;
  if (by && event.shiftKey) moveBy(thing.id, by);
  else if (by) show(stepped(deck.listed, thing, by));
  else if (["Enter", " "].includes(event.key)) focusLater("marks");
  else if (event.key === "F2") focusLater("name");
  else if (["Delete", "Backspace"].includes(event.key)) event.repeat || remove(deck, thing);
  else return;
  event.preventDefault();
}

function show(/** @type {Thing} */ { id }) {
  choose({ id });
  focusLater("tile");
}

/** @type {(deck: Deck, thing: Thing) => Props} */
function dragging(deck, thing) {
  const dragged = drag.dragged && deck.listed.find(({ id }) => id === drag.dragged);
  const side = dragged && deck.all.indexOf(dragged) < deck.all.indexOf(thing) ? "after" : "before";
  const move = (/** @type {string} */ id) => edit("objects", "move", { id, to: thing.id });
  const isPeer = () => Boolean(dragged && peersOf(deck, dragged).includes(thing));
  return {
    "data-insert": drag.over === thing.id && side,
    ...drag.handle(thing.id, () => choose({ id: thing.id })),
    ...drag.target(thing.id, move, isPeer),
  };
}

/** @type {(deck: Deck, thing: Thing) => Markup} */
function tile(deck, thing) {
  const isSelected = thing === deck.selected;
  const having = (/** @type {string} */ mark) =>
    deck.words.filter((_, at) => thing.marks[at] === mark).map((word) => word.printed);
  const severity = findingsOn(deck, thing)[0]?.severity;
  const unjudged = having("unjudged").length;
  const fitting = [...having("yes"), ...having("partly").map((word) => `(${word})`)];
  const more = fitting.length - WORDS_IN_A_CAPTION;
  return h(
    "article.tile.object-tile",
    { key: thing.id, class: beingDeleted.has(thing.id) && "leaving", ...dragging(deck, thing) },
    // Firefox starts no drag from a button element.
    h(
      "div.pick",
      {
        role: "button",
        tabindex: isSelected ? 0 : -1,
        "aria-current": isSelected || null,
        ref: isSelected ? focusTarget("tile") : undefined,
        onclick: () => choose({ id: thing.id }),
        onkeydown: (event) => onKey(event, deck, thing),
      },
      cardOf(thing),
      severity &&
        h(`span.flag.${severity}`, { role: "img", "aria-label": severity }, icon("warning")),
    ),
    h("h3", { dir: "auto" }, thing.tile.title),
    unjudged > 0 && h("small.open", {}, `${counted(unjudged, "word")} unjudged`),
    h(
      "small.fitting",
      { dir: "auto", title: fitting.join(", ") },
      fitting.slice(0, WORDS_IN_A_CAPTION).join(", "),
      more > 0 && ` +${more}`,
    ),
  );
}

const orderChoice = () =>
  select(
    param("order"),
    [
      ["", "Yours first"],
      ["print", "In print order"],
    ],
    (order) => navigate({ order }),
    { "aria-label": "Order" },
  );

/** @type {WeakSet<Element>} */
const opened = new WeakSet();

/** Brings the selected card into view when the grid is first drawn. */
function scrollToSelected(/** @type {Element} */ element) {
  if (opened.has(element)) return;
  opened.add(element);
  element.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
}

/** The page of cards that has the selected one. */
export function grid(/** @type {Deck} */ deck) {
  const { listed, selected, state } = deck;
  const first = Math.floor((selected ? listed.indexOf(selected) : 0) / PAGE) * PAGE;
  const page = listed.slice(first, first + PAGE);
  const turn = (/** @type {number} */ to) => show(listed[to]);
  const pages = pager({ first, size: PAGE, count: listed.length }, turn, { iconOnly: true });
  const isOneGroup = state.groups.length === 1 || param("order") === "print";
  const whole = { title: "Object cards" };
  const section = (/** @type {typeof whole} */ group) => {
    const isIn = (/** @type {Thing} */ thing) => isOneGroup || thing.group === group;
    if (!page.some(isIn)) return null;
    const onCards =
      isOneGroup && !param("find") && ` on ${counted(deck.all.at(-1)?.card ?? 0, "card")}`;
    return h(
      "section.group",
      { key: isIn(page[0]) ? "first" : "second" },
      h(
        "div.heading",
        {},
        h("h2", { dir: "auto" }, group.title),
        h("p", {}, counted(listed.filter(isIn).length, "object"), onCards),
        isIn(page[0]) && [pages, state.groups.length > 1 && orderChoice()],
      ),
      h(
        "div.tiles",
        {},
        page.filter(isIn).map((thing) => tile(deck, thing)),
      ),
    );
  };
  return h(
    "div.object-grid",
    { ref: scrollToSelected },
    (isOneGroup ? [whole] : state.groups).map(section),
    pages,
  );
}
