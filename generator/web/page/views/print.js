// The Print tab: the sheets, and the file to download.

import { Job, settled } from "../api.js";
import { button, progressBar } from "../controls.js";
import { h } from "../dom.js";
import { packState, redraw } from "../store.js";
import { tileGroups } from "../tiles.js";

/** @type {Job | null} */
let job = null;

async function download() {
  job = new Job();
  redraw();
  if (await settled()) await job.run("sheets", "pdf", { options: packState()?.switches });
  job = null;
  redraw();
}

export function view(/** @type {State} */ state) {
  return [
    h(
      "div.toolbar",
      {},
      button("Download PDF", download, { class: "primary", icon: "download", disabled: !!job }),
      job && [progressBar("Making the PDF…", job.progress), button("Cancel", () => job?.cancel())],
    ),
    tileGroups(state),
  ];
}
