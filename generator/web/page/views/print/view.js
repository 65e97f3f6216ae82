// The Print view: what the download will hold, its sheets, and every option beside them.

import { emptyState, progressBar } from "../../controls.js";
import { h } from "../../dom.js";
import { place } from "../../store.js";
import { calibrationDialog } from "./calibration.js";
import { filesDialog, openTarget } from "./downloads.js";
import { optionsPanel } from "./options.js";
import { previewOf, sheetTiles, stopPreview } from "./sheets.js";
import { summary } from "./summary.js";
import { confirmValues, forms, formWith, VIEW } from "./values.js";

addEventListener("popstate", () => {
  if (place().view === VIEW) return;
  stopPreview();
  confirmValues({ isLeaving: true });
});

export function view(/** @type {State} */ state) {
  const form = formWith(openTarget());
  if (!form) {
    return forms.error
      ? emptyState("warning", "Nothing can be printed yet", h("p", {}, forms.error))
      : progressBar("Reading the options…");
  }
  const preview = previewOf(form);
  const problems = { ...preview.problems, ...form.problems };
  return [
    h(
      "div.printing.with-panel",
      {},
      summary(state, form, preview, problems),
      optionsPanel(form, problems),
      sheetTiles(preview),
    ),
    filesDialog(form),
    calibrationDialog(form),
  ];
}
