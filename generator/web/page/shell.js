// What surrounds every view of a pack: the list of tabs, and the bar at the top.

import { undo } from "./api.js";
import { button, progressBar } from "./controls.js";
import { h } from "./dom.js";
import { errorsPanel, healthBadge } from "./findings.js";
import { icon } from "./icons.js";
import { address, link, place, store } from "./store.js";
import { switchBar } from "./switches.js";
import { zoomView } from "./zoom.js";

const SECTIONS = ["Make", "Check", "Print"];

export const logo = () => h("img.logo", { src: address("web/page/icon.svg"), alt: "" });

function navigation(/** @type {State} */ state) {
  const item = (/** @type {TabLink} */ tab) => {
    const severity = state.findings.find((finding) => finding.view === tab.view)?.severity;
    return h(
      "a",
      { key: tab.view, href: link(tab.view), "aria-current": tab.view === place().view && "page" },
      icon(tab.icon),
      h("span", {}, tab.title),
      severity && h("span.dot", { class: severity, role: "img", "aria-label": `has ${severity}s` }),
    );
  };
  return h(
    "nav.tabs",
    { "aria-label": "Views" },
    h(
      "a.home",
      { href: link("start"), "aria-label": "xenodeck: all decks", title: "All decks" },
      logo(),
      h("span", {}, "xenodeck"),
    ),
    SECTIONS.map((name) => {
      const tabs = state.tabs.filter((tab) => tab.section === name);
      return tabs.length > 0 && h("div", { key: name }, tabs.map(item));
    }),
  );
}

/** @type {(state: State, statuses: Child) => Markup} */
function topBar(state, statuses) {
  const saved = store.saving ? "Saving to " : "Saved in ";
  const where = state.folder ? saved + state.folder : "Built in. Your first change makes a copy.";
  /** @type {(name: "undo" | "redo", label: string) => Markup} */
  const history = (name, label) =>
    button(label, () => undo(name === "redo"), {
      icon: name,
      iconOnly: true,
      disabled: !state[name],
      title: state[name] ? `${label}: ${state[name]}` : `Nothing to ${name}`,
    });
  return h(
    "header.top",
    {},
    h(
      "div.pack",
      {},
      h("h1", { dir: "auto" }, state.pack),
      h("p", { id: "folder", title: where }, where),
    ),
    statuses,
    healthBadge(state),
    h("div.history", {}, history("undo", "Undo"), history("redo", "Redo")),
  );
}

/** @type {(state: State, viewOf: (tab: TabLink) => View) => Child} */
export function packPage(state, viewOf) {
  const tab = state.tabs.find(({ view }) => view === place().view && view === state.view);
  const skip = () => document.querySelector("main")?.focus();
  return h(
    "div.shell",
    {},
    button("Skip to the view", skip, { class: "skip" }),
    navigation(state),
    h(
      "div.workspace",
      {},
      topBar(
        state,
        state.tabs.map((each) => viewOf(each).status?.(state)),
      ),
      switchBar(state),
      h(
        "main",
        { key: place().view, tabindex: -1, "aria-busy": !tab, "data-view": place().view },
        tab ? [errorsPanel(state), viewOf(tab).view(state)] : progressBar("Drawing…"),
      ),
    ),
    tab && zoomView(),
  );
}
