// A deck's cards or groups as a table, or its cards as a grid, beside the selected one.

import { button, emptyState, searchBox } from "../../controls.js";
import { counted, h } from "../../dom.js";
import { photoButton, photoDrop } from "../../photos.js";
import { place, setParams } from "../../store.js";
import { addPhotos, addRow, finishTyping } from "./actions.js";
import { gridView, panelView, pickerView } from "./cards.js";
import "./clipboard.js";
import { columnDialog } from "./columns.js";
import { cellToShow } from "./faults.js";
import * as model from "./model.js";
import { tableView } from "./table.js";

const MODES = { "": "Table", grid: "Grid", groups: "Backs" };

function search(/** @type {string} */ find) {
  setParams({ find }, true);
  const [row = model.rows().length] = model.foundPlaces();
  if (find) model.select({ row }, { focus: false });
}

function changeMode(/** @type {string} */ mode) {
  const before = model.list();
  setParams({ mode, ...((mode === "groups") !== (before === "groups") && { find: "" }) });
  model.select(model.list() === before ? {} : { row: 0, column: 0 }, { focus: false });
}

function toolbar(/** @type {string} */ mode) {
  const modeButton = (/** @type {[string, string]} */ [name, label]) =>
    button(label, () => changeMode(name), { "aria-pressed": name === mode });
  return h(
    "div.toolbar",
    {},
    h("div.modes", { role: "group", "aria-label": "Show" }, Object.entries(MODES).map(modeButton)),
    searchBox("Find text", place().params.get("find") ?? "", search),
    h("span.gap"),
    mode !== "grid" &&
      button("Add column…", () => setParams({ add: "column" }, true), {
        icon: "add",
      }),
    mode !== "groups" && photoButton("Add photos…", addPhotos, { multiple: true }),
    button(`Add ${model.noun()}`, addRow, { icon: "add", class: "primary" }),
  );
}

function summary(/** @type {string} */ mode) {
  const { rows } = model.table();
  const copies = rows.reduce((sum, { count }) => sum + count, 0);
  const size =
    mode === "groups" ? counted(rows.length, "group") : `${counted(copies, "card")} to print`;
  const keys = model.selection.typing
    ? "Enter saves. Shift+Enter starts a new line. Esc gives up."
    : "Type to change a cell: **bold**, *italics*. Alt+↑ and Alt+↓ move a row.";
  return h(
    "p.summary",
    {},
    h(
      "span",
      { role: "status" },
      model.isSearching() ? `${model.foundPlaces().length} found` : size,
    ),
    mode !== "grid" && h("span", {}, keys),
  );
}

function content(/** @type {string} */ mode) {
  const isEmpty = !(mode === "grid" ? model.foundPlaces() : model.shownPlaces()).length;
  if (!isEmpty) {
    const cards = h(
      "div.deck-cards",
      {},
      mode === "grid" ? gridView() : tableView(),
      summary(mode),
    );
    return h("div.with-panel", {}, cards, panelView());
  }
  return emptyState(
    "search",
    model.isSearching() ? `No ${model.noun()} has that text` : "No cards yet",
  );
}

const finishIfLeft = () => model.hasLeftCell() && finishTyping();

export function view(/** @type {State} */ state) {
  if (!state.data) {
    const advice = "Mend the error above in a text editor, and save. The cards then appear here.";
    return emptyState("warning", "The list of cards cannot be read", h("p", {}, advice));
  }
  finishIfLeft();
  const shown = cellToShow();
  model.updateSelection();
  if (shown) model.select(shown);
  const mode = place().params.get("mode") ?? "";
  return [
    h("div.deck", photoDrop(addPhotos), toolbar(mode), content(mode)),
    pickerView(),
    columnDialog(),
  ];
}

addEventListener("popstate", finishIfLeft);
addEventListener("beforeunload", (event) => {
  const { typing } = model.selection;
  if (typing && typing.text !== typing.shown) event.preventDefault();
});
