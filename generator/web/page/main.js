// Starts the page: follows the server's state, and draws the view that the address names.

import { undo } from "./api.js";
import { isBeingTyped } from "./controls.js";
import { h, render } from "./dom.js";
import { follow } from "./following.js";
import { dismiss, notices } from "./notices.js";
import { packPage } from "./shell.js";
import { address, packState, place, redraw, store } from "./store.js";
import { startPage } from "./views/start/view.js";

/** @type {Record<string, View>} The scripts of the tabs, by their paths. */
const views = {};
let followed = place().view;
let drawnView = "";

function loadViews(/** @type {StartState & {tabs?: TabLink[]}} */ state) {
  const load = async (/** @type {TabLink} */ { script }) => {
    views[script] ??= await import(address(script));
  };
  return Promise.all((state.tabs ?? []).map(load));
}

store.draw = () => {
  const [state, pack] = [store.state, packState()];
  const isStart = !pack || pack.view === "start";
  const tab = pack?.tabs.find(({ view }) => view === place().view);
  document.title = [tab?.title, !isStart && pack.pack, "xenodeck studio"]
    .filter(Boolean)
    .join(" · ");
  render(document.getElementById("studio") ?? document.body, [
    store.trouble && h("p.trouble", { role: "alert" }, store.trouble),
    state && (isStart ? startPage(state) : packPage(pack, ({ script }) => views[script])),
    notices(),
  ]);
  if (state && state.view !== drawnView) {
    // The link or button that led here may have gone with the last view.
    if (drawnView && document.activeElement === document.body)
      document.querySelector("main")?.focus({ preventScroll: true });
    drawnView = state.view;
  }
};

addEventListener("popstate", () => {
  if (place().view !== followed) {
    followed = place().view;
    scrollTo(0, 0);
    follow(loadViews);
  }
  redraw();
});

addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  if (key === "escape") dismiss();
  if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
  // In a field with unsaved text, the keys undo the typing.
  const { target } = event;
  const isOwn =
    target instanceof Element &&
    (isBeingTyped(target) || target.matches("dialog *, [type=search]"));
  if (isOwn || event.defaultPrevented || !packState()) return;
  event.preventDefault();
  undo(key === "y" || event.shiftKey);
});

addEventListener("beforeunload", (event) => {
  const field = document.activeElement;
  if (store.saving || (field && isBeingTyped(field))) event.preventDefault();
});

document.addEventListener("visibilitychange", () => follow(loadViews));
follow(loadViews);
