// Draws each text as a row: its source on the left, and the fields of its translation on the right.

import { edit } from "../../api.js";
import { fieldOf, textBox } from "../../controls.js";
import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { place, setParams } from "../../store.js";
import { formsOf, isOnlyPlural, marked } from "./markup.js";
import { errorsOf, noteTyping, save, typedIn } from "./texts.js";

const LETTERS_PER_LINE = 40; // for a browser that cannot fit a field to its text
const SAFARI_COMPOSING = 229; // the key code of the Enter that ends an input method's composition

/** @type {Record<TextRow["status"], string>} */
const STATUSES = {
  "": "",
  missing: "",
  broken: "",
  inherited: "From the wider language.",
  stale: "The source has changed, so this is not printed.",
  unsure: "Marked as unsure, so it is not printed.",
  unfinished: "Not printed until all its fields are filled.",
};

/** The key of the row whose first field is to get the focus, once it is drawn. */
let toFocus = "";
/** @type {HTMLElement | null} The selected row as it was last drawn. */
let lastSelected = null;

/** Selects a row, and puts the cursor into it. */
export function goToRow(/** @type {TextRow} */ row) {
  toFocus = row.key;
  setParams({ text: row.key, face: "" }, true);
}

/** @type {(field: HTMLElement | null) => void} */
function startTyping(field) {
  if (!(field instanceof HTMLTextAreaElement)) return;
  field.focus({ preventScroll: true });
  field.setSelectionRange(field.value.length, field.value.length);
  field.scrollIntoView({ block: "nearest" });
}

/** Saves a field by leaving it for the next. @type {(field: HTMLElement, next?: TextRow) => void} */
function moveOn(field, next) {
  /** @type {HTMLElement[]} */
  const fields = [...(field.closest(".text-row")?.querySelectorAll("textarea") ?? [])];
  const at = fields.indexOf(field);
  fields[at].blur();
  if (next && at === fields.length - 1) goToRow(next);
  else startTyping(fields[at + 1] ?? fields[at]);
}

/** @type {(listing: TextListing, row: TextRow, field: TextField, label: string, next?: TextRow) => Markup} */
function fieldFor({ language, direction }, row, { name, text }, label, next) {
  return textBox(text, (typed, shown) => save(language, row, name, typed, shown), {
    multiline: true,
    key: name,
    lang: language,
    dir: direction,
    rows: Math.ceil((text.length + 1) / LETTERS_PER_LINE),
    placeholder: row.is_optional ? "Optional" : null,
    "aria-label": `Translation of ${label}`,
    oninput(event) {
      const { value } = fieldOf(event);
      noteTyping(row, name, value === text ? null : value);
    },
    onkeydown(event) {
      if (event.key === "Escape") noteTyping(row, name, null);
      if (event.key !== "Enter" || event.shiftKey || event.keyCode === SAFARI_COMPOSING) return;
      event.preventDefault();
      moveOn(fieldOf(event), next);
    },
  });
}

/** @type {(mark: string) => Child} */
const markOf = (mark) =>
  mark && !mark.startsWith("#") && h("span.mark", {}, /\d/.test(mark) ? mark : "•");

/** A segment, and then the forms of the plurals in it. @type {(listing: TextListing, row: TextRow, segment: TextRow["segments"][0], next?: TextRow) => Child} */
function pairs(listing, row, segment, next) {
  const { name, mark, source } = segment;
  const text = typedIn(row)[name] ?? segment.text;
  const forms = row.plurals.flatMap((plural, at) =>
    text.includes(`{${at + 1}}`) ? plural.map((form) => ({ ...form, token: `{${at + 1}}` })) : [],
  );
  const isHidden = isOnlyPlural(row, source) && segment.text === source;
  // A language without plurals may translate all forms by one plain text.
  const whole = isOnlyPlural(row, source) && formsOf(row, source).at(-1)?.source;
  return [
    !isHidden &&
      h(
        "div.pair",
        { key: name, class: mark.startsWith("#") && "headline" },
        h("p.source", { dir: "auto" }, markOf(mark), h("span", {}, marked(whole || source))),
        fieldFor(listing, row, segment, whole || source, next),
      ),
    forms.map((form) =>
      h(
        "div.pair",
        { key: form.name, class: !isHidden && "form" },
        h(
          "p.source",
          {},
          h("span", { dir: "auto" }, marked(form.source, true)),
          h("small.numbers", {}, !isHidden && [marked(form.token), " "], form.label),
        ),
        fieldFor(listing, row, form, `${form.source}, ${form.label.toLowerCase()}`, next),
      ),
    ),
  ];
}

/** @type {(listing: TextListing, row: TextRow, next?: TextRow) => Child} */
function remarks({ language }, row, next) {
  const isConfirmable = ["stale", "unsure"].includes(row.status);
  const confirm = (/** @type {MouseEvent} */ event) => {
    event.stopPropagation(); // or it would select this row again
    if (event.detail > 1) return; // by then, the next row's button may be under the pointer
    edit("translate", "save", { language, key: row.key });
    goToRow(next ?? row);
  };
  const codes = errorsOf(row.key, row.translation).map(({ code }) => code);
  return [
    STATUSES[row.status] &&
      h(
        "div.remark",
        { class: row.status !== "inherited" && "warning" },
        h(
          "p",
          {},
          STATUSES[row.status],
          row.earlier_source && [" It was: ", h("q", { dir: "auto" }, row.earlier_source)],
        ),
        isConfirmable &&
          h(
            "button.button.small",
            { type: "button", onclick: confirm },
            icon("check"),
            "Still right",
          ),
      ),
    row.fault && h("p.remark.warning", {}, row.fault),
    [...new Set(codes.map(headingOf))].map((heading) => h("p.remark.error", {}, heading)),
  ];
}

/** Sums up an error by its code. */
export const headingOf = (/** @type {string} */ code) =>
  ({ "text-too-long": "Does not fit", "missing-glyph": "The fonts lack a letter" })[code] ??
  "Cannot be printed";

/** @type {(listing: TextListing, row: TextRow, isSelected: boolean, next?: TextRow) => Markup} */
export function textRow(listing, row, isSelected, next) {
  const select = () =>
    place().params.get("text") !== row.key && setParams({ text: row.key, face: "" }, true);
  const ref = (/** @type {HTMLElement} */ element) => {
    // After a reload or Back, the selected row may be far down the page.
    const isNew = isSelected && element !== lastSelected;
    if (isNew && !element.matches(":hover, :focus-within"))
      element.scrollIntoView({ block: "nearest" });
    if (isSelected) lastSelected = element;
    if (toFocus !== row.key) return;
    toFocus = "";
    startTyping(element.querySelector("textarea"));
  };
  return h(
    "li.text-row",
    { key: row.key, "aria-current": isSelected || null, onfocusin: select, onclick: select, ref },
    row.segments.map((segment) => pairs(listing, row, segment, next)),
    remarks(listing, row, next),
  );
}
