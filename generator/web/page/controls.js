// The buttons, fields and dialogs that all views use.

import { h, held } from "./dom.js";
import { icon } from "./icons.js";
import { redraw } from "./store.js";

/** A click listener that ignores the second click of a double click. */
export const singleClick =
  (/** @type {() => unknown} */ press) => (/** @type {MouseEvent} */ event) =>
    event.detail < 2 && press();

/**
 * A button. One that is `disabled` keeps the keyboard's focus. A double click presses it twice,
 * unless it is `single`.
 * @param {string} label
 * @param {() => unknown} press
 * @param {Props & {icon?: string, iconOnly?: boolean, disabled?: boolean, single?: boolean}} [options]
 */
export function button(label, press, { icon: name, iconOnly, disabled, single, ...props } = {}) {
  const named = iconOnly ? { "aria-label": label, title: label } : {};
  const pressIfEnabled = () => disabled || press();
  const onclick = single ? singleClick(pressIfEnabled) : pressIfEnabled;
  return h(
    iconOnly ? "button.button.icon-only" : "button.button",
    { type: "button", "aria-disabled": disabled || null, onclick, ...named, ...props },
    name && icon(name),
    !iconOnly && h("span", {}, label),
  );
}

/** @type {(label: string, control: Child, hint?: string) => Markup} */
export const field = (label, control, hint) =>
  h("label.field", {}, h("span.label", {}, label), control, hint && h("small", {}, hint));

/** The field of an event. */
export const fieldOf = (/** @type {Event} */ event) =>
  /** @type {HTMLInputElement} */ (event.target);

/**
 * A button that asks for files of the types in `accept`, or for all files of a `folder`.
 * @type {(label: string, accept: string, take: (files: File[]) => unknown, options?: Props & {multiple?: boolean, folder?: boolean}) => Markup}
 */
export function fileButton(label, accept, take, { multiple, folder, ...props } = {}) {
  /** @type {HTMLElement | undefined} */
  let input;
  return h(
    "span.file-button",
    {},
    button(label, () => input?.click(), { icon: "upload", ...props }),
    h("input", {
      type: "file",
      accept,
      hidden: true,
      multiple,
      webkitdirectory: folder,
      ref(element) {
        input = element;
      },
      onchange(event) {
        const files = [...(fieldOf(event).files ?? [])];
        fieldOf(event).value = ""; // so that the same file can be chosen again
        if (files.length) take(files);
      },
    }),
  );
}

/** @type {WeakMap<Element, string>} What each field showed when the user began to type. */
const shownBefore = new WeakMap();
/** @type {WeakMap<Element, unknown>} */
const lastSave = new WeakMap();

/** @type {(element: Element, save: () => unknown) => Promise<void>} */
async function holdWhile(element, save) {
  held.add(element);
  const saving = Promise.resolve(save());
  lastSave.set(element, saving);
  await saving;
  if (lastSave.get(element) === saving && !shownBefore.has(element)) held.delete(element);
  redraw();
}

/**
 * A text that is saved by Enter or by leaving it. Esc gives up what was typed. `save` also gets
 * the text that the user set out to change, for `Draft.expect`.
 * @param {string} value
 * @param {(text: string, shown: string) => unknown} save
 * @param {Props & {multiline?: boolean}} [options]
 */
export function textBox(value, save, { multiline, oninput, onkeydown, ...props } = {}) {
  const finish = (/** @type {HTMLInputElement} */ element) => {
    const shown = shownBefore.get(element);
    if (shown === undefined) return;
    shownBefore.delete(element);
    holdWhile(element, () => element.value === shown || save(element.value, shown));
  };
  return h(multiline ? "textarea" : "input", {
    value,
    dir: "auto",
    autocomplete: "off",
    ...props,
    oninput(event) {
      if (!shownBefore.has(fieldOf(event))) shownBefore.set(fieldOf(event), value);
      held.add(fieldOf(event));
      oninput?.(event);
    },
    onblur: (event) => finish(fieldOf(event)),
    onkeydown(event) {
      const element = fieldOf(event);
      if (event.isComposing) return; // Enter and Esc then belong to the input method
      if (event.key === "Enter" && (!multiline || event.ctrlKey || event.metaKey)) finish(element);
      if (event.key === "Escape" && shownBefore.has(element)) {
        event.preventDefault();
        element.value = shownBefore.get(element) ?? "";
        finish(element);
      }
      onkeydown?.(event);
    },
  });
}

/** Whether the user has typed into this field, and it is not saved yet. */
export const isBeingTyped = (/** @type {Element} */ element) => shownBefore.has(element);

/**
 * A list to choose from. A value that it lacks is added.
 * @param {string} value
 * @param {[value: string, label: string][]} choices
 * @param {(value: string) => unknown} save
 * @param {Props} [props]
 */
export function select(value, choices, save, props = {}) {
  const all = choices.some(([known]) => known === value) ? choices : [...choices, [value, value]];
  return h(
    "select",
    { value, onchange: (e) => holdWhile(fieldOf(e), () => save(fieldOf(e).value)), ...props },
    all.map(([known, label]) => h("option", { key: known, value: known }, label)),
  );
}

/** @type {(label: Child, checked: boolean, save: (checked: boolean) => unknown, props?: Props) => Markup} */
export function checkbox(label, checked, save, props = {}) {
  /** @param {Event} event */
  const onchange = (event) => holdWhile(fieldOf(event), () => save(fieldOf(event).checked));
  return h("label.checkbox", props, h("input", { type: "checkbox", checked, onchange }), label);
}

/** @type {(label: string, text: string, change: (text: string) => void, props?: Props) => Markup} */
export function searchBox(label, text, change, props = {}) {
  const input = h("input", {
    type: "search",
    placeholder: label,
    "aria-label": label,
    dir: "auto",
    value: text,
    oninput: (event) => change(fieldOf(event).value),
    ...props,
  });
  return h("div.search", {}, icon("search"), input);
}

/**
 * A bar with its step's name, or else the label. Without a total, it only shows that work goes on.
 * @type {(label: string, progress?: Progress) => Markup}
 */
export function progressBar(label, [step, done, total] = ["", 0, 0]) {
  const amount = total ? { max: total, value: done } : {};
  return h(
    "label.progress",
    {},
    step || label,
    h("progress", { key: total ? "part" : "busy", ...amount }),
  );
}

/**
 * The buttons that turn the pages of a long list, if it has several. `turn` gets the index of the
 * other page's first item.
 * @param {{first: number, size: number, count: number}} page
 * @param {(first: number) => unknown} turn
 */
export function pager({ first, size, count }, turn, { iconOnly = false } = {}) {
  if (count <= size) return null;
  const last = Math.min(first + size, count);
  const [from, to, of] = [first + 1, last, count].map((number) => number.toLocaleString("en"));
  return h(
    "div.pager",
    {},
    button("Previous page", () => turn(first - size), { icon: "left", iconOnly, disabled: !first }),
    `${from}–${to} of ${of}`,
    button("Next page", () => turn(last), { icon: "right", iconOnly, disabled: last === count }),
  );
}

/** @type {WeakSet<Element>} */
const opened = new WeakSet();

/**
 * Shows a `dialog` element over the page, and returns the focus when it is no longer drawn.
 * @param {HTMLElement} element
 */
export function showModal(element) {
  if (opened.has(element) || !(element instanceof HTMLDialogElement)) return;
  opened.add(element);
  const focused = document.activeElement;
  element.showModal();
  const observer = new MutationObserver(() => {
    if (element.isConnected) return;
    observer.disconnect();
    if (focused instanceof HTMLElement && document.activeElement === document.body) focused.focus();
  });
  observer.observe(document.body, { childList: true, subtree: true });
}

/**
 * A dialog, which is open for as long as it is drawn.
 * @type {(title: string, close: () => void, ...content: Child[]) => Markup}
 */
export function dialog(title, close, ...content) {
  return h(
    "dialog.dialog",
    { key: title, "aria-label": title, ref: showModal, onclose: close },
    h(
      "div.title",
      {},
      h("h2", { dir: "auto" }, title),
      button("Close", close, { icon: "close", iconOnly: true }),
    ),
    content,
  );
}

/** What a view shows when it has nothing. @type {(name: string, title: string, ...more: Child[]) => Markup} */
export const emptyState = (name, title, ...more) =>
  h("div.empty", {}, icon(name), h("h2", {}, title), more);
