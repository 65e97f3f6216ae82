// Shows a tab's document. A new one loads out of sight, and then takes the last one's place.

import { progressBar } from "./controls.js";
import { h } from "./dom.js";
import { address, redraw } from "./store.js";

let loaded = { view: "", frame: "" };

/** @type {(state: State, title: string) => Child} */
export function frameView({ view, frame, waiting }, title) {
  if (!frame) return null;
  const last = loaded.view === view ? loaded.frame : "";
  const onload = (/** @type {Event} */ { target }) => {
    if (!(target instanceof HTMLIFrameElement && target.matches(".loading"))) return;
    const before = /** @type {HTMLIFrameElement | null} */ (target.previousElementSibling);
    target.contentWindow?.scrollTo(
      before?.contentWindow?.scrollX ?? 0,
      before?.contentWindow?.scrollY ?? 0,
    );
    loaded = { view, frame };
    redraw();
  };
  const iframe = (/** @type {string} */ route) =>
    h("iframe", {
      key: route,
      class: route !== last && "loading",
      title,
      sandbox: "allow-same-origin",
      src: address(route),
      onload,
    });
  return [
    frame !== last && progressBar(waiting ?? ""),
    h("div.frames", {}, [...new Set([last, frame])].filter(Boolean).map(iframe)),
  ];
}
