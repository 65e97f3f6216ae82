// The dialog that adds a column. The pack's file gets it with its first value.

import { query } from "../../api.js";
import { button, dialog, field, fieldOf } from "../../controls.js";
import { h } from "../../dom.js";
import { dismiss, failureNote } from "../../notices.js";
import { place, setParams } from "../../store.js";
import { addedColumns, columns, deck, select, table } from "./model.js";

let heading = "";

function close() {
  heading = "";
  dismiss();
  setParams({ add: "" }, true);
}

function add(/** @type {DeckColumn} */ column) {
  const isSame = (/** @type {DeckColumn} */ { name, label }) =>
    name === column.name || label.toLowerCase() === column.label.toLowerCase();
  if (!columns().some(isSame)) addedColumns().push(column);
  close();
  select({ column: columns().findIndex(isSame) });
}

/** @param {Event} event */
async function submit(event) {
  event.preventDefault();
  const column = await query(deck().view, "column", { heading });
  if (column) add(/** @type {DeckColumn} */ (column));
}

export function columnDialog() {
  if (place().params.get("add") !== "column") return null;
  const input = h("input", {
    value: heading,
    autofocus: true,
    dir: "auto",
    oninput(event) {
      heading = fieldOf(event).value;
    },
  });
  const hint = table().prints_any_column
    ? "Such as Attack or Rarity. It is printed on the cards with this heading."
    : "This deck’s layout prints only the columns that it names.";
  const unused = table().unused.filter(({ name }) => !columns().some((c) => c.name === name));
  const offer = (/** @type {DeckColumn} */ column) =>
    button(column.label, () => add(column), { class: "small" });
  return dialog(
    "Add a column",
    close,
    h(
      "form.new-column",
      { onsubmit: submit },
      field("Heading", input, hint),
      h("button.button.primary", {}, "Add"),
    ),
    failureNote(),
    unused.length > 0 && [
      h("p.label", {}, "Or one with a place of its own"),
      h("div.offered-columns", {}, unused.map(offer)),
    ],
  );
}
