// The dialog in which an entry gets its picture: by search, or from a photo, which can be cropped.
// Every choice is saved at once, so the card beside it is the real one. See pictures.py.

import { Resource } from "../api.js";
import { button, dialog, emptyState, progressBar, searchBox, singleClick } from "../controls.js";
import { h } from "../dom.js";
import { faceImage } from "../faces.js";
import { icon } from "../icons.js";
import { gridStep } from "../keyboard.js";
import { dismiss, failureNote } from "../notices.js";
import { photoButton, photoDrop, uploadPhotos } from "../photos.js";
import { address, redraw } from "../store.js";
import { centredOn, cropFrame, WHOLE } from "./crop.js";

/**
 * `view` is the tab, and `title`, `art` and `face` are the entry as it is now. `save` passes its
 * values on to an edit that calls `chosen_picture`, and gives that edit's answer.
 * @typedef {{
 *   view: string, title: string, art: string, face?: Face | null,
 *   save: (given: object) => Promise<unknown>, close: () => void,
 * }} Entry
 * @typedef {{art: string, name: string, image: string | null}} Found
 */

const BATCH = 48;
const PAUSE_MS = 500;
const KINDS = { "": "All", own: "Your files", drawing: "Drawings", emoji: "Emoji" };

/** @param {string} view */
const fresh = (view) => ({
  /** @type {Resource<{pictures: Found[], total: number, suggestion: string | null}>} */
  found: new Resource(view, "pictures"),
  /** @type {Resource<{image: string, ratio: number, crop: Box | null}>} */
  large: new Resource(view, "picture-to-crop"),
  words: "",
  kind: "",
  limit: BATCH,
  isCropping: false,
  isSending: false,
  /** The frame's width by its height, or 0 if it is free. */
  shape: 0,
  /** @type {Box | null} The frame, once the user has moved it. */
  frame: null,
  /** @type {(() => void) | null} Saves the frame, if that is still to be done. */
  saveFrame: null,
  /** What takes the focus when it is next drawn. */
  focus: "input[type=search]",
});
let now = fresh("");
let timer = 0;

function change(/** @type {Partial<typeof now>} */ changes) {
  Object.assign(now, changes);
  redraw();
}

const fileOf = (/** @type {string} */ art) => art.split(/#crop=/i)[0];

function saveFrame() {
  clearTimeout(timer);
  now.saveFrame?.();
  now.saveFrame = null;
}

function setCropping(/** @type {boolean} */ isCropping) {
  saveFrame();
  const focus = isCropping ? ".crop-frame" : "input[type=search]";
  change({ isCropping, frame: null, shape: 0, focus });
}

/** @type {(entry: Entry, files: File[]) => Promise<void>} */
async function takePhoto(entry, files) {
  if (now.isSending) return;
  const opened = now;
  setCropping(false);
  change({ isSending: true });
  const [photo] = (await uploadPhotos(files.slice(0, 1))) ?? [];
  const isSaved = photo && (await entry.save(photo));
  change({ isSending: false });
  if (isSaved && now === opened) setCropping(true);
}

/** Arrow keys move through the pictures, and up from the first row to the search box. */
function moveInGrid(/** @type {KeyboardEvent} */ event) {
  const all = [.../** @type {Element} */ (event.currentTarget).querySelectorAll("button")];
  const step = gridStep(event);
  if (!step) return;
  const next = all.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + step;
  if (next < 0) change({ focus: "input[type=search]" });
  else all[Math.min(next, all.length - 1)].focus();
}

/** @type {(entry: Entry, picture: Found, index: number) => Markup} */
function choice(entry, { art, name, image }, index) {
  const isChosen = art === fileOf(entry.art);
  return h(
    "button.choice",
    {
      key: art,
      type: "button",
      title: name,
      tabindex: index ? -1 : 0,
      "aria-pressed": isChosen,
      onclick: singleClick(() => isChosen || entry.save({ art })),
    },
    image ? h("img", { src: address(`images/${image}`), alt: "" }) : icon("warning"),
    h("span", { dir: "auto" }, name),
  );
}

function results(/** @type {Entry} */ entry) {
  const { words, kind, limit } = now;
  const found = now.found.get({ words, kind, limit, title: entry.title });
  if (!found || now.isSending)
    return now.found.error || progressBar(now.isSending ? "Adding…" : "Looking…");
  const { pictures, total, suggestion } = found;
  const suggest = () => change({ words: suggestion ?? "", focus: "input[type=search]" });
  if (!total) {
    return emptyState(
      "picture",
      words ? "No picture has that name" : "No files of your own yet",
      h("p", {}, words ? "Search in English, or use a photo." : "Drop or paste a photo here."),
      suggestion && button(`Search for “${suggestion}”`, suggest),
    );
  }
  const more = () => change({ limit: limit + BATCH, focus: ".choice:last-child" });
  return [
    h(
      "div.choices",
      { role: "group", "aria-label": "Pictures", onkeydown: moveInGrid },
      pictures.map((picture, index) => choice(entry, picture, index)),
    ),
    total > limit && button(`More of ${total.toLocaleString("en")}`, more),
  ];
}

function searchPane(/** @type {Entry} */ entry) {
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const isInBox = event.target instanceof HTMLInputElement && !event.isComposing;
    if (!(isInBox && ["ArrowDown", "Enter"].includes(event.key))) return;
    event.preventDefault();
    change({ focus: ".choice" });
  };
  return [
    h(
      "div.tools",
      { onkeydown },
      searchBox("Find a picture", now.words, (words) => change({ words, limit: BATCH, focus: "" })),
      Object.entries(KINDS).map(([kind, label]) =>
        button(label, () => change({ kind, limit: BATCH }), {
          class: "small",
          "aria-pressed": kind === now.kind,
        }),
      ),
    ),
    h("div.found", { "aria-busy": Boolean(now.found.job) }, results(entry)),
  ];
}

function cropPane(/** @type {Entry} */ entry) {
  const file = fileOf(entry.art);
  const picture = now.large.get({ art: entry.art });
  if (!picture) return h("div.found", {}, now.large.error || progressBar("Opening…"));
  const crop = now.frame ?? picture.crop ?? WHOLE;
  const move = (/** @type {Box} */ frame) => {
    const [x, y, width, height] = frame;
    change({ frame, saveFrame: () => entry.save({ art: file, crop: [{ x, y, width, height }] }) });
    clearTimeout(timer);
    timer = setTimeout(saveFrame, PAUSE_MS);
  };
  const reshape = (/** @type {number} */ shape, frame = crop) => {
    const side = Math.max(frame[2], frame[3]);
    const wide = shape / picture.ratio;
    change({ shape });
    move(shape ? centredOn(frame, side * Math.min(wide, 1), side / Math.max(wide, 1)) : frame);
  };
  const card = entry.face?.crop;
  const shapes = { Free: 0, Square: 1, Wide: 4 / 3, ...(card && { Card: card[2] / card[3] }) };
  return [
    h(
      "div.tools",
      {},
      Object.entries(shapes)
        .filter(([label, shape]) => label !== "Card" || shape !== 1)
        .map(([label, shape]) =>
          button(label, () => reshape(shape), {
            class: "small",
            "aria-pressed": shape === now.shape,
          }),
        ),
      button("Whole picture", () => reshape(0, WHOLE), { class: "small", icon: "enlarge" }),
    ),
    h(
      "div.found.cropping",
      {},
      cropFrame(picture, crop, { keepsShape: now.shape > 0, change: move, finish: saveFrame }),
    ),
    h(
      "small",
      { id: "crop-keys" },
      "Drag the frame or its handles. Arrow keys move it, with Shift they resize it, and + and − zoom.",
    ),
  ];
}

/** @param {HTMLElement} element */
function giveFocus(element) {
  const isWaiting = now.focus.startsWith(".choice") && now.found.job;
  const wanted = now.focus && !isWaiting && element.querySelector(now.focus);
  if (!(wanted instanceof HTMLElement)) return;
  now.focus = "";
  queueMicrotask(() => wanted.focus()); // the dialog opens after its content is drawn
}

/** The dialog. Draw it for as long as it is open. */
export function picturePicker(/** @type {Entry} */ entry) {
  if (now.found.view !== entry.view) now = fresh(entry.view);
  const close = () => {
    saveFrame();
    dismiss();
    now = fresh("");
    entry.close();
  };
  const take = (/** @type {File[]} */ files) => takePhoto(entry, files);
  const isFile = fileOf(entry.art).includes(".");
  const isCropping = now.isCropping && isFile;
  const shown = dialog(
    `Picture for ${entry.title}`,
    close,
    h(
      "div.picker",
      { ref: giveFocus },
      h("div.pane", {}, isCropping ? cropPane(entry) : searchPane(entry), failureNote()),
      h(
        "div.side",
        {},
        entry.face && faceImage(entry.face),
        photoButton("Use a photo…", take),
        button(isCropping ? "Choose another" : "Crop", () => setCropping(!isCropping), {
          icon: isCropping ? "search" : "crop",
          disabled: !isFile,
        }),
        button("No picture", () => entry.save({ art: "" }), {
          icon: "delete",
          disabled: !entry.art,
        }),
        h("small", {}, "You can also drop or paste a photo here."),
        button("Done", close, { class: "primary" }),
      ),
    ),
  );
  Object.assign(shown.props, photoDrop(take));
  return shown;
}
