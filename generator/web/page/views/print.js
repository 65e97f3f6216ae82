// The Print view: what the download will hold, its sheets, and every option beside them.

import { emptyState, progressBar } from "../controls.js";
import { h } from "../dom.js";
import { place } from "../store.js";
import { calibrationDialog } from "./print/calibration.js";
import { filesDialog, openTarget } from "./print/downloads.js";
import { optionsPanel } from "./print/options.js";
import { previewOf, sheetTiles, stopPreview } from "./print/sheets.js";
import { summary } from "./print/summary.js";
import { confirmValues, forms, formWith, VIEW } from "./print/values.js";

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
      : progressBar("Reading the options…", ["", 0, 0]);
  }
  const preview = previewOf(form);
  const problems = { ...preview.problems, ...form.problems };
  return [
    h(
      "div.printing",
      { class: "with-panel" },
      summary(state, form, preview, problems),
      optionsPanel(form, problems),
      sheetTiles(preview),
    ),
    filesDialog(form),
    calibrationDialog(form),
  ];
}
