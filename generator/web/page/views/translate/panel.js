// The panel of the selected text: the piece that prints it as it is typed, its note and its markup.

import { edit, Resource, upload } from "../../api.js";
import { fileButton, select } from "../../controls.js";
import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { place, setParams } from "../../store.js";
import { faceButton } from "../../zoom.js";
import { tokensOf } from "./markup.js";
import { headingOf } from "./rows.js";
import { checkAnew, errorsOf, noteDrawing, typedIn, typing } from "./texts.js";

/** @type {Resource<DrawnText>} */
const drawing = new Resource("translate", "draw");

const faceIndex = () => Number(place().params.get("face")) || 0;

/** The last drawing. A new one is asked for when the typing pauses, and only one at a time. */
export function drawnText(/** @type {string} */ language, /** @type {TextRow} */ row) {
  if (typing.isPaused && !drawing.job)
    drawing.get({ language, key: row.key, fields: typedIn(row), place: faceIndex() });
  if (drawing.value) noteDrawing(drawing.value);
  return drawing.value;
}

/** Types a token into the selected row's field that has the cursor, or else into its first. */
function insert(/** @type {string} */ token) {
  const row = document.querySelector(".text-row[aria-current]");
  const field = row?.querySelector("textarea:focus") ?? row?.querySelector("textarea");
  if (!(field instanceof HTMLTextAreaElement)) return;
  field.focus();
  field.setRangeText(token, field.selectionStart, field.selectionEnd, "end");
  field.dispatchEvent(new Event("input"));
}

function legend(/** @type {TextRow} */ row) {
  const item = (/** @type {string[]} */ [token, meaning]) =>
    h(
      "li",
      { key: token },
      h(
        "button.token",
        {
          type: "button",
          title: "Insert",
          "aria-label": `Insert ${token}`,
          onmousedown: (event) => event.preventDefault(), // the cursor stays in its field
          onclick: () => insert(token),
        },
        token,
      ),
      h("span", {}, meaning),
    );
  return h("ul.legend", {}, tokensOf(row).map(item));
}

async function addFont(/** @type {File[]} */ [chosen]) {
  const file = await upload(chosen, chosen.name);
  if (file && (await edit("translate", "font", { file }))) checkAnew();
}

/** The text's own errors, here or on its other pieces; or else the first of another text here. */
function verdict(/** @type {DrawnText} */ { key, text, face, fault, errors }) {
  /** @type {[where: string, errors: TextVerdict["errors"]][]} */
  const choices = [
    ["", errors.filter((error) => error.key === key)],
    [" on another piece", errorsOf(key, text)],
    [" (another text on this piece)", errors.slice(0, 1)],
  ];
  const [where, shown] = choices.find(([, some]) => some.length) ?? ["", []];
  return [
    face && text && !fault && !shown.length && h("p.fits", {}, icon("check"), "It fits"),
    fault && h("p.finding", {}, fault),
    shown.map(({ code, message }) =>
      h("p.finding.error", {}, h("b", {}, headingOf(code), where), message),
    ),
    shown.some(({ code }) => code === "missing-glyph") &&
      fileButton("Add a font", ".ttf,.otf,.ttc,.otc", addFont, { class: "small" }),
  ];
}

/** @type {(row: TextRow, drawn: DrawnText | null) => Markup} */
export function textPanel(row, drawn) {
  const face = row.places.length ? drawn?.face : null;
  /** @type {[string, string][]} */
  const places = row.places.map((label, at) => [`${at}`, label]);
  return h(
    "aside.panel.text-panel",
    { "aria-label": "The selected text" },
    places.length > 1
      ? select(`${faceIndex()}`, places, (at) => setParams({ face: at }, true), {
          "aria-label": "Shown on",
        })
      : h("h2.label", {}, row.places[0] ?? "No piece shows this text by itself"),
    face && faceButton(face),
    h(
      "div.fit-report",
      { role: "status" },
      drawn?.key === row.key && verdict(drawn),
      drawing.error && h("p.finding.error", {}, drawing.error),
    ),
    row.note && h("p.note", { dir: "auto" }, row.note),
    legend(row),
  );
}
