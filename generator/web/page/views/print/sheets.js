// Asks for the sheets of the chosen options and then for their ink, and draws the sheets.

import { Resource } from "../../api.js";
import { counted, h } from "../../dom.js";
import { packState, redraw, store } from "../../store.js";
import { guideSwitches } from "../../switches.js";
import { faceButton } from "../../zoom.js";
import { isTyping, VIEW, values } from "./values.js";

/** @type {Resource<PrintFaults & Partial<PrintLayout>>} */
const layouts = new Resource(VIEW, "sheets");
/** @type {Resource<PrintFaults & {ink?: string, notes?: string[]}>} */
const measures = new Resource(VIEW, "ink");
/** @type {{opened?: number, layout: PrintLayout | null}} The last sheets that could be made. */
let last = { layout: null };
/** The options and pack for which the user has stopped the work. */
let stoppedAt = "";
let wanted = "";

export function stopPreview() {
  layouts.stop();
  measures.stop();
}

/** Stops the work until an option or the pack changes, or takes it up again. */
export function pausePreview(/** @type {boolean} */ isPaused) {
  stoppedAt = isPaused ? wanted : "";
  redraw();
}

/** @type {(form: PrintForm) => PrintPreview} */
export function previewOf(form) {
  const { opened, version } = packState() ?? {};
  const ofOtherFiles = form.targets.flatMap((target) => target.options);
  const shared = Object.entries(values()).filter(([name]) => !ofOtherFiles.includes(name));
  const options = Object.fromEntries(shared.sort());
  wanted = JSON.stringify([options, opened, version]);
  const isStopped = stoppedAt === wanted;
  const isWaiting = isTyping() || store.saving > 0;
  if (isStopped || isWaiting) stopPreview();
  else layouts.get({ options });
  // While the work is stopped, the last result is kept, but is not known to be of these options.
  const laid = isStopped || isWaiting || layouts.job ? null : layouts.value;
  if (last.opened !== opened) last = { opened, layout: null };
  if (laid?.preview) last.layout = /** @type {PrintLayout} */ (laid);
  if (laid?.preview) measures.get({ preview: laid.preview, options });
  else measures.stop();
  const measured = laid?.preview && !measures.job ? measures.value : null;
  const failure =
    (!layouts.job && layouts.error) || (laid?.preview && !measures.job && measures.error);
  return {
    layout: last.layout,
    isStale: !laid?.preview,
    isStopped,
    progress: (layouts.job ?? measures.job)?.progress ?? (isWaiting ? ["", 0, 0] : null),
    problems: failure ? { "": failure } : { ...laid?.problems, ...measured?.problems },
    findings: (measured ?? laid)?.findings ?? [],
    ink: measured?.ink ?? "",
    notes: measured?.notes ?? [],
  };
}

/** Stands in for the first sheets while they are made. */
const blankSheets = () =>
  h(
    "div.print-sheets.blank",
    { key: "blank" },
    Array.from({ length: 8 }, () => h("span")),
  );

export function sheetTiles(/** @type {PrintPreview} */ { layout, isStale, progress }) {
  if (!layout) return progress && blankSheets();
  const every = layout.sheets.flatMap((sheet) => sheet.faces);
  const tiles = layout.sheets.map(({ title, contents, faces, captions }) =>
    h(
      "article.sheet",
      { key: title },
      h("h3", {}, title, " ", h("span.hint", { dir: "auto" }, contents)),
      h(
        "div.faces",
        {},
        faces.map((face, side) =>
          h("figure", {}, faceButton(face, every), h("figcaption", {}, captions[side])),
        ),
      ),
    ),
  );
  return h(
    "section.print-sheets",
    { "aria-label": "Sheets", "aria-busy": isStale },
    h("div.heading", {}, h("h2", {}, "Sheets"), h("p", {}, layout.pages), guideSwitches()),
    h("div.tiles", { style: { "--tile": layout.sheets[0].faces[1] ? "320px" : "200px" } }, tiles),
    layout.not_shown > 0 && h("p.hint", {}, `And ${counted(layout.not_shown, "more sheet")}.`),
  );
}
