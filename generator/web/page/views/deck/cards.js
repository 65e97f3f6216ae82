// The real cards: the selected one in the panel, all of them as a grid, and the picture picker.

import { Resource } from "../../api.js";
import { button, fieldOf, pager } from "../../controls.js";
import { h, held } from "../../dom.js";
import { faceImage } from "../../faces.js";
import { findingItem } from "../../findings.js";
import { gridStep } from "../../keyboard.js";
import { picturePicker } from "../../picker/picker.js";
import { place, setParams } from "../../store.js";
import { faceButton } from "../../zoom.js";
import { deleteRows, duplicateRow, moveRow, setCells, setPicture } from "./actions.js";
import { findingsOn } from "./faults.js";
import * as model from "./model.js";

const { selection, select } = model;
const CARDS_PER_PAGE = 48;
/** @type {Record<string, Resource<Record<string, Face[]>>>} */
const resources = {};
/** @type {Face[]} What the panel shows until the next card has come. */
let lastFaces = [];

/** @type {(use: string, ids: string[]) => Resource<Record<string, Face[]>>} */
function facesOf(use, ids) {
  const [{ view }, list] = [model.deck(), model.list()];
  const key = `${view} ${list} ${use}`;
  resources[key] ??= new Resource(view, "faces");
  resources[key].get({ list, ids });
  return resources[key];
}

function selectedFaces() {
  const { id } = model.rowAt(selection.row);
  const { value, job } = facesOf("panel", [id]);
  lastFaces = value?.[id] ?? (job && id ? lastFaces : []);
  return lastFaces;
}

/** @type {typeof button} */
const rowButton = (label, press, options) =>
  button(label, press, { class: "small", single: true, ...options });

/** A group's colour, chosen by eye. */
function colourField(/** @type {number} */ row) {
  const input = h("input", {
    key: row,
    type: "color",
    value: model.rowAt(row).colour ?? "#808080",
    oninput: (event) => held.add(fieldOf(event)),
    async onchange(event) {
      await setCells([{ row, name: "colour", text: fieldOf(event).value }]);
      held.delete(fieldOf(event));
    },
  });
  return h("label.colour", {}, h("span.label", {}, "Colour"), input);
}

function rowButtons() {
  const [at, end] = [selection.row, model.rows().length];
  const several = model.selected().places.filter((place) => place < end).length;
  const picture = model.columns().find((column) => column.is_picture);
  /** @type {(label: string, by: number, icon: string) => Markup} */
  const mover = (label, by, icon) =>
    button(label, () => moveRow((from) => from + by), {
      icon,
      iconOnly: true,
      disabled: at >= end || at + by < 0 || at + by >= end,
    });
  const pick = () => setParams({ pick: picture?.name ?? "" }, true);
  return h(
    "div.actions",
    {},
    model.list() === "groups" && at < end && colourField(at),
    picture && rowButton("Picture…", pick, { icon: "picture" }),
    rowButton("Duplicate", duplicateRow, { icon: "copy", disabled: at >= end }),
    rowButton(several > 1 ? `Delete ${several}` : "Delete", deleteRows, {
      icon: "delete",
      class: "small danger",
      disabled: !several,
    }),
    h("div.movers", {}, mover("Move up", -1, "up"), mover("Move down", 1, "down")),
  );
}

/** @type {(row: DeckRow) => string} */
function detailOf(row) {
  const copies = row.count === 1 ? "1 copy" : row.count ? `${row.count} copies` : "Not printed";
  const parts = [model.list() === "cards" && copies, model.groupOf(row)?.cells.title];
  return parts.filter(Boolean).join(" · ");
}

export function panelView() {
  const [row, faces] = [model.rowAt(selection.row), selectedFaces()];
  const isNew = selection.row >= model.rows().length;
  const [large, small] = faces.map((face) => faceButton(face, faces));
  const hint = "Type in the last row, paste rows from a spreadsheet, or drop photos here.";
  return h(
    "aside.panel.row-panel",
    { "aria-label": `The selected ${model.noun()}` },
    h(
      "div.about",
      {},
      h("h2", { dir: "auto" }, isNew ? `New ${model.noun()}` : model.captionOf(selection.row)),
      !isNew && h("small", {}, detailOf(row)),
      h("ul", {}, findingsOn(row).map(findingItem)),
    ),
    h(
      "div.large",
      { style: { "--ratio": faces[0]?.crop ? faces[0].crop[2] / faces[0].crop[3] : 0.716 } },
      large ?? h("p.blank", {}, isNew && hint),
    ),
    h("div.small-face", {}, small),
    rowButtons(),
  );
}

/** Arrow keys go through the cards, across pages too. */
function moveInGrid(/** @type {KeyboardEvent} */ event) {
  const step = gridStep(event);
  if (!step) return;
  const places = model.foundPlaces();
  if (event.altKey) moveRow((from) => from + step);
  else select({ row: places[places.indexOf(selection.row) + step] ?? selection.row });
}

/** The page of cards that has the selected one. */
export function gridView() {
  const [places, { rows }] = [model.foundPlaces(), model.table()];
  const current = places.includes(selection.row) ? selection.row : places[0];
  const start = Math.floor(places.indexOf(current) / CARDS_PER_PAGE) * CARDS_PER_PAGE;
  const shown = places.slice(start, start + CARDS_PER_PAGE);
  const faces =
    facesOf(
      "grid",
      shown.map((at) => rows[at].id),
    ).value ?? {};
  const tile = (/** @type {number} */ at) =>
    h(
      "button.tile",
      {
        key: at,
        type: "button",
        class: findingsOn(rows[at])[0]?.severity,
        tabindex: at === current ? 0 : -1,
        "aria-pressed": at === selection.row,
        onclick: () => select({ row: at }),
        ondblclick: () => setParams({ mode: "" }),
        ref(element) {
          if (at === current) model.reveal(element);
        },
      },
      h("span.faces", {}, faces[rows[at].id] ? faceImage(faces[rows[at].id][0]) : h("span.blank")),
      h("span", { dir: "auto" }, model.captionOf(at, rows[at])),
      h("small", {}, detailOf(rows[at])),
    );
  const turn = (/** @type {number} */ to) => select({ row: places[to] }, { focus: false });
  return h(
    "div.deck-grid",
    {},
    h("div.tiles", { onkeydown: moveInGrid }, shown.map(tile)),
    pager({ first: start, size: CARDS_PER_PAGE, count: places.length }, turn),
  );
}

export function pickerView() {
  const [column, at] = [place().params.get("pick"), selection.row];
  if (!(column && model.columns().some(({ name }) => name === column))) return null;
  const [row, faces] = [model.rowAt(at), selectedFaces()];
  return picturePicker({
    view: model.deck().view,
    title: model.captionOf(at),
    art: row.pictures[column] ?? row.cells[column] ?? "",
    face: faces[column.startsWith("back_") ? 1 : 0],
    save: (given) => setPicture(at, column, given),
    close: () => setParams({ pick: "" }, true),
  });
}
