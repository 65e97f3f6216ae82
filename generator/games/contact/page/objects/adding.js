// Adding objects: by a name, with the library's suggestions, or from photos.

import { edit, Resource } from "../../../../web/page/api.js";
import { button, fieldOf } from "../../../../web/page/controls.js";
import { h } from "../../../../web/page/dom.js";
import { icon } from "../../../../web/page/icons.js";
import { focusLater, focusTarget } from "../../../../web/page/keyboard.js";
import { notify } from "../../../../web/page/notices.js";
import { uploadPhotos } from "../../../../web/page/photos.js";
import { address, redraw } from "../../../../web/page/store.js";
import { choose, navigate, param } from "./model.js";

/**
 * @typedef {{
 *   id: string, name: string, image: string | null, words: string[], present: boolean,
 * }} Suggestion
 * @typedef {{name: string, library: string, title: Child, about: string, picture: Child}} Option
 */

/** @type {Resource<{text: string, found: Suggestion[], is_known: boolean}>} */
const suggestions = new Resource("objects", "suggest");
let text = "";
let isOpen = false;
/** The option that the arrow keys are on, or -1 for the text as it is typed. */
let active = -1;
let announcement = "";

function type(/** @type {string} */ typed) {
  [text, isOpen, active] = [typed, Boolean(typed.trim()), -1];
  redraw();
}

/** Selects an object that was just added, even if the search would hide it. */
function showAdded(/** @type {string} */ id) {
  if (param("find")) navigate({ find: "" }, true);
  choose({ id });
}

/** @type {(name: string, library?: string) => Promise<void>} */
async function add(name, library = "") {
  focusLater("add");
  if (!name.trim()) return;
  type("");
  const answer = await edit("objects", "add", { name, library });
  if (!answer) {
    text ||= name;
    return redraw();
  }
  const { id, is_new } = /** @type {{id: string, is_new: boolean}} */ (answer.result);
  if (is_new) announcement = `${name} is added.`;
  else notify(`${name} is in the deck already.`);
  showAdded(id);
}

export async function addPhotos(/** @type {File[]} */ files) {
  const photos = await uploadPhotos(files);
  const answer = photos && (await edit("objects", "photos", { photos }));
  if (answer) showAdded(/** @type {{id: string}} */ (answer.result).id);
}

/** @returns {Option[]} */
function options() {
  const name = text.trim();
  const answer = isOpen ? suggestions.get({ text: name }) : null;
  // While the next answer is on its way, the last one serves if the user has only typed on.
  const found = answer && name.startsWith(answer.text) ? answer.found : [];
  const known = found.map((one) => ({
    name: one.name,
    library: one.id,
    title: one.name,
    about: one.present ? "In the deck already" : one.words.join(", "),
    picture: one.image && h("img", { src: address(`images/${one.image}`), alt: "" }),
  }));
  const isKnown = answer?.text === name && answer.is_known;
  const own = {
    name,
    library: isKnown ? "no" : "",
    title: `Add “${name}” as your own`,
    about: "You choose its picture and its words",
    picture: icon("add"),
  };
  return isOpen ? [...known, own] : [];
}

/** @type {(event: KeyboardEvent, listed: Option[]) => void} */
function onKey(event, listed) {
  if (event.isComposing) return;
  if (text && (event.ctrlKey || event.metaKey)) event.stopPropagation(); // Ctrl-Z undoes the typing
  const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.key === "Enter") add(listed[active]?.name ?? text, listed[active]?.library);
  else if (event.key === "Escape" && isOpen) [isOpen, active] = [false, -1];
  else if (by && isOpen) active = ((active + 1 + by + listed.length + 1) % (listed.length + 1)) - 1;
  else if (by) type(text);
  else return;
  event.preventDefault();
  redraw();
}

export function adder() {
  const listed = options();
  const option = (/** @type {Option} */ one, /** @type {number} */ at) =>
    h(
      "li",
      {
        key: one.library,
        id: `suggestion-${at}`,
        role: "option",
        "aria-selected": at === active,
        onclick: () => add(one.name, one.library),
      },
      h("span.picture", {}, one.picture),
      h("span.text", {}, h("bdi", {}, one.title), " ", h("small", { dir: "auto" }, one.about)),
    );
  return h(
    "div.adder",
    {},
    h("input", {
      value: text,
      role: "combobox",
      dir: "auto",
      autocomplete: "off",
      placeholder: "Type a name, such as Goat",
      "aria-label": "Add an object",
      "aria-autocomplete": "list",
      "aria-controls": "suggestions",
      "aria-expanded": isOpen,
      "aria-activedescendant": listed[active] && `suggestion-${active}`,
      ref: focusTarget("add"),
      oninput: (event) => type(fieldOf(event).value),
      onkeydown: (event) => onKey(event, listed),
      onblur() {
        [isOpen, active] = [false, -1];
        redraw();
      },
    }),
    button("Add", () => add(text), { class: "primary", icon: "add" }),
    h(
      "ul.suggestions",
      {
        id: "suggestions",
        role: "listbox",
        "aria-label": "Suggestions",
        hidden: !isOpen,
        onmousedown: (event) => event.preventDefault(), // the field keeps the focus
      },
      listed.map(option),
    ),
    h("span.for-readers", { role: "status" }, announcement),
  );
}
