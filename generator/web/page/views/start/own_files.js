// Makes a deck from a spreadsheet or from photos. See own_files.py.

import { upload } from "../../api.js";
import { button } from "../../controls.js";
import { counted, h } from "../../dom.js";
import { icon } from "../../icons.js";
import { focusOn } from "../../keyboard.js";
import { notify } from "../../notices.js";
import { go, place, redraw } from "../../store.js";
import { byName } from "../../text.js";
import { chooser, folderDrop } from "./dropping.js";
import { Making, radios } from "./making.js";

/**
 * @typedef {import("./view.js").StartData} StartData
 * @typedef {{
 *   table: File | null, pictures: File[], previews: string[], folder: string, passed: string[],
 *   kind: string,
 * }} Chosen `passed` are the names of files that will not be sent.
 */

const MAX_PREVIEWS = 7;
const PICTURE = /\.(svg|png|jpe?g|jfif|webp|gif|bmp|tiff?|avif|hei[cf])$/i;

/** @type {() => Chosen} */
const nothing = () => ({
  table: null,
  pictures: [],
  previews: [],
  folder: "",
  passed: [],
  kind: "",
});
let chosen = nothing();

const isForFiles = () => ["table", "photos"].includes(place().params.get("make") ?? "");

function forget() {
  for (const preview of chosen.previews) URL.revokeObjectURL(preview);
  chosen = nothing();
}

addEventListener("popstate", () => isForFiles() || forget());

const fromTable = new Making("A deck from a spreadsheet", "from-files", forget);
const fromPhotos = new Making("A deck from photos", "from-files", forget);

/** @type {(data: StartData, file: File) => boolean} */
const isTable = (data, { name }) =>
  !name.startsWith("~") && data.table_suffixes.some((end) => name.toLowerCase().endsWith(end));

/**
 * Adds files to those chosen, in place of earlier ones with their names.
 * @type {(data: StartData, files: File[], folder: string) => void}
 */
function add(data, files, folder) {
  const fitting = files.filter((file) => file.size <= data.limits.file);
  const tables = fitting.filter((file) => isTable(data, file));
  // A text file in a folder is more likely a note than the list of cards.
  const table = tables.find(({ name }) => !/\.txt$/i.test(name)) ?? tables[0];
  const pictures = fitting.filter(({ name }) => PICTURE.test(name));
  const used = new Set([...pictures, place().params.get("make") === "table" && table]);
  chosen.passed = files.filter((file) => !used.has(file)).map(({ name }) => name);
  const names = new Set(pictures.map(({ name }) => name));
  chosen.pictures = [...chosen.pictures.filter(({ name }) => !names.has(name)), ...pictures];
  chosen.pictures.sort(byName);
  for (const preview of chosen.previews) URL.revokeObjectURL(preview);
  // An SVG file is not shown here, since its address would run its scripts if it were opened.
  const shown = chosen.pictures.filter(({ type }) =>
    /^image\/(png|jpeg|webp|gif|avif)$/.test(type),
  );
  chosen.previews = shown.slice(0, MAX_PREVIEWS).map((file) => URL.createObjectURL(file));
  if (used.has(table)) chosen.table = table;
  chosen.folder = folder || chosen.folder;
  [fromTable.fault, fromPhotos.fault] = [null, null];
  redraw();
}

/** Files that are dropped anywhere on the page go to the dialog that suits them. */
export function dropOnPage(/** @type {StartData} */ data) {
  return folderDrop((files, folder) => {
    if (fromTable.job || fromPhotos.job) return;
    const hasTable = files.some(
      (file) => isTable(data, file) && !(folder && /\.txt$/i.test(file.name)),
    );
    if (!isForFiles()) go("start", { make: hasTable ? "table" : "photos" });
    add(data, files, folder);
  });
}

/** A browser will not read a file that has been saved again since it was chosen. */
async function uploadUnlessChanged(/** @type {File} */ file) {
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    notify(`${file.name} has changed or moved. Choose it again.`, { failed: true });
    return null;
  }
  return upload(file, file.name);
}

/** @type {(job: import("../../api.js").Job, table: File | null) => Promise<object | null>} */
async function send(job, table) {
  const files = table ? [table, ...chosen.pictures] : chosen.pictures;
  const ids = [];
  for (const file of files) {
    job.progress = ["Copying your files…", ids.length, files.length];
    redraw();
    const id = job.isCancelled ? null : await uploadUnlessChanged(file);
    if (!id) return null;
    ids.push(id);
  }
  return { table: table && ids.shift(), pictures: ids.map((id) => ({ upload: id })) };
}

/** @type {(data: StartData, name: string, summary: string, hint: string, choosers: Child) => Markup} */
function dropZone(data, name, summary, hint, choosers) {
  const { previews, passed, pictures, table } = chosen;
  const limit = `${data.limits.file / 1e6} MB`;
  const more = passed.length > 3 ? ` and ${passed.length - 3} more` : "";
  const hide = (/** @type {string} */ damaged) => {
    chosen.previews = chosen.previews.filter((src) => src !== damaged);
    redraw();
  };
  const clear = () => {
    forget();
    focusOn(".drop-zone button");
    redraw();
  };
  return h(
    "div.drop-zone",
    {},
    previews.length
      ? h(
          "div.previews",
          {},
          previews.map((src) => h("img", { key: src, src, alt: "", onerror: () => hide(src) })),
        )
      : icon(name),
    h("strong", { role: "status", dir: "auto" }, summary),
    h("small", {}, hint),
    passed.length > 0 &&
      h(
        "small",
        {},
        `Left out, as not usable or over ${limit}: ${passed.slice(0, 3).join(", ")}${more}`,
      ),
    h("div.buttons", {}, choosers, (table || pictures.length > 0) && button("Clear", clear)),
  );
}

/**
 * @param {StartData} data
 * @param {Making} making
 * @param {{table: File | null, kind: string, suggestion: string, lacks: string}} options
 * @param {Markup} zone
 */
function filesDialog(data, making, { table, kind, suggestion, lacks }, zone) {
  const bytes = chosen.pictures.reduce((sum, file) => sum + file.size, table?.size ?? 0);
  const most = (data.limits.files / 1e6).toLocaleString("en");
  const tooMuch = `These files have over ${most} MB. Start with fewer, and add the rest afterwards.`;
  const choose = (/** @type {string} */ value) =>
    making.change(() => {
      chosen.kind = value;
    });
  /** @type {import("./making.js").Choice[]} */
  const kinds = data.kinds.map(({ kind, title, about }) => [kind, title, about]);
  const values = async (/** @type {import("../../api.js").Job} */ job) => {
    const files = await send(job, table);
    return files && { ...files, kind: chosen.kind || kind };
  };
  return making.dialog(
    {
      suggestion: suggestion || "My deck",
      maxName: data.limits.title,
      lacks: bytes > data.limits.files ? tooMuch : lacks,
      values,
    },
    zone,
    radios("What is it for?", kinds, chosen.kind || kind, choose),
  );
}

export function tableDialog(/** @type {StartData} */ data) {
  const { table, pictures } = chosen;
  const stem = table?.name.replace(/\.\w+$/, "") ?? "";
  const take = (/** @type {File[]} */ files) => add(data, files, "");
  const besides = pictures.length ? `, and ${counted(pictures.length, "picture")}` : "";
  const zone = dropZone(
    data,
    "matrix",
    table ? table.name + besides : `Drop a spreadsheet here${besides}`,
    "Excel, LibreOffice or CSV, with a row for each card.",
    [
      chooser("Choose a spreadsheet…", data.table_suffixes.join(), take),
      chooser("Add pictures…", "image/*", take, { multiple: true }),
    ],
  );
  const lacks = table ? "" : "Choose a spreadsheet first.";
  // A table that is named after a game's list, as objects.csv is, is for that game.
  const words = stem.toLowerCase().split(/\W+/);
  const kind = data.kinds.find(({ list }) => words.includes(list))?.kind ?? "cards";
  return filesDialog(data, fromTable, { table, kind, suggestion: stem, lacks }, zone);
}

export function photosDialog(/** @type {StartData} */ data) {
  const count = chosen.pictures.length;
  /** @type {import("./dropping.js").Take} */
  const take = (files, folder) => add(data, files, folder);
  const zone = dropZone(
    data,
    "picture",
    count ? counted(count, "photo") : "Drop a folder of photos here",
    "Each card is named after its file. You can rename and crop them afterwards.",
    [
      chooser("Choose a folder…", "", take, { folder: true }),
      chooser("Choose photos…", "image/*", take, { multiple: true }),
    ],
  );
  const lacks = count ? "" : "Choose some photos first.";
  const kind = data.kinds.find(({ min_entries }) => min_entries <= count)?.kind ?? "cards";
  const options = { table: null, kind, suggestion: chosen.folder, lacks };
  return filesDialog(data, fromPhotos, options, zone);
}
