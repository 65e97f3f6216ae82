// The printed piece that lists the words, and what can be done with the selected one.

import { edit } from "../../../../web/page/api.js";
import { button, field, textBox } from "../../../../web/page/controls.js";
import { counted, h } from "../../../../web/page/dom.js";
import { link, setParams } from "../../../../web/page/store.js";
import { faceButton } from "../../../../web/page/zoom.js";
import { moveBy } from "./list.js";
import { hasObjectsView, Pictures, pictureRow, some } from "./pictures.js";
import { verdict } from "./verdict.js";

const pictures = new Pictures();

function printedPiece(/** @type {State} */ state) {
  const face = state.groups[0]?.tiles[0].faces[0];
  return (
    face &&
    h(
      "figure",
      {},
      faceButton(face),
      h("figcaption", {}, h("small", {}, `${face.label}, as it is printed`)),
    )
  );
}

/** @type {(word: Words.Word) => Child} */
function remarks({ id, name, unjudged }) {
  const faults = verdict.value?.words[id]?.faults;
  return [
    faults && h("p.finding", {}, '"', h("bdi", {}, name), `" ${faults}.`),
    unjudged > 0 &&
      h(
        "p.finding",
        {},
        `Nobody has judged it for ${counted(unjudged, "object")}. `,
        hasObjectsView() &&
          h("a", { href: link("objects", { mode: "pass", word: id }) }, "Judge them"),
      ),
  ];
}

/** @type {(word: Words.Word, data: Words.Data) => Markup} */
function details(word, { words }) {
  const { id } = word;
  const start = (/** @type {string} */ change) => () => setParams({ word: id, change });
  /** @type {(label: string, icon: string, places: number) => Markup} */
  const mover = (label, icon, places) =>
    button(label, () => moveBy(id, places), {
      icon,
      iconOnly: true,
      disabled: !words[words.indexOf(word) + places],
    });
  return h(
    "div.word",
    { key: id },
    field(
      "Word",
      textBox(word.typed, (name, shown) => edit("words", "rename", { id, name, shown })),
    ),
    word.name !== word.typed && h("small", {}, "In the chosen language: ", h("bdi", {}, word.name)),
    word.note && h("small", { dir: "auto" }, word.note),
    h(
      "div.actions",
      {},
      button("Swap…", start("swap")),
      button("Drop…", start("drop"), { class: "danger" }),
      mover("Move up", "up", -1),
      mover("Move down", "down", 1),
    ),
    remarks(word),
  );
}

/** @type {(word: Words.Word, data: Words.Data) => Child} */
function fitting(word, { objects }) {
  const examples = some(word.examples, 15);
  const partly = word.partly ? `, and arguably ${word.partly} more` : "";
  return [
    h("h3", {}, `It fits ${word.fits} of ${counted(objects, "object")}${partly}`),
    pictureRow(examples, pictures.get(examples), { named: true, linked: true }),
  ];
}

/** @type {(state: State<Words.Data>, word?: Words.Word) => Markup} */
export const wordPanel = (state, word) =>
  h(
    "aside.panel",
    { "aria-label": "The printed words, and the selected one" },
    word && details(word, state.data),
    printedPiece(state),
    word && fitting(word, state.data),
  );
