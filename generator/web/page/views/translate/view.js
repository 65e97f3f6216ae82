// The Translate tab: the texts of one language, a page at a time, beside the selected one's piece.

import { emptyState, pager, progressBar, select } from "../../controls.js";
import { h } from "../../dom.js";
import { findingItem } from "../../findings.js";
import { viewSearch } from "../../search.js";
import { place, setParams } from "../../store.js";
import { chosenLanguage, languageBar, languageDialog, languageList } from "./languages.js";
import { drawnText, textPanel } from "./panel.js";
import { goToRow, textRow } from "./rows.js";
import {
  errorsOf,
  FILTERS,
  fitCheck,
  keepChecking,
  listedRows,
  listing,
  refreshFilter,
} from "./texts.js";

const PAGE = 40; // rows

/** It counts as `translate status` does: a text that is too long is not done. */
function progress(/** @type {TextListing} */ { rows, done, total }) {
  const isTooLong = (/** @type {TextRow} */ row) =>
    !row.status &&
    !row.is_optional &&
    errorsOf(row.key, row.translation).some(({ code }) => code === "text-too-long");
  const optional = rows.filter((row) => row.is_optional).length;
  const value = done - rows.filter(isTooLong).length;
  return h(
    "div.how-far",
    {},
    h(
      "span",
      {},
      `${value.toLocaleString("en")} of ${total.toLocaleString("en")} done`,
      optional > 0 && `, +${optional} optional`,
    ),
    h("span.bar", { style: { "--done": `${(100 * value) / (total || 1)}%` } }),
  );
}

function filters(/** @type {TextListing} */ { rows }) {
  const chosen = place().params.get("filter") ?? "";
  const choose = (/** @type {string} */ filter) => {
    refreshFilter();
    setParams({ filter, text: "", face: "" });
  };
  const filter = (/** @type {string} */ name) => {
    const [label, has] = FILTERS[name];
    const count = rows.filter(has).length;
    if (name === "faulty" && !count && chosen !== name) return null;
    const isUnknown = name === "misfit" && !count && fitCheck.job;
    return h(
      "button.button.small",
      { key: name, type: "button", "aria-pressed": name === chosen, onclick: () => choose(name) },
      label,
      " ",
      h("span.count", {}, isUnknown ? "…" : count.toLocaleString("en")),
    );
  };
  /** @type {[string, string][]} */
  const groups = [...new Set(rows.map((row) => row.group))].map((group) => [group, group]);
  return h(
    "div.toolbar.text-filters",
    {},
    h("div", { role: "group", "aria-label": "Show" }, Object.keys(FILTERS).map(filter)),
    select(
      place().params.get("group") ?? "",
      [["", "All pieces"], ...groups],
      (group) => setParams({ group, text: "", face: "" }),
      { "aria-label": "Piece" },
    ),
    viewSearch("Find a text"),
  );
}

/** The page of rows that holds the selected one. @type {(texts: TextListing, rows: TextRow[], selected: number) => Markup} */
function rowList(texts, rows, selected) {
  const first = selected - (selected % PAGE);
  const turn = (/** @type {number} */ to) => {
    scrollTo(0, 0);
    goToRow(rows[to]);
  };
  /** @type {Map<string, Markup[]>} */
  const groups = new Map();
  rows.slice(first, first + PAGE).forEach((row, index) => {
    const drawn = textRow(texts, row, first + index === selected, rows[first + index + 1]);
    groups.set(row.group, [...(groups.get(row.group) ?? []), drawn]);
  });
  return h(
    "div.text-rows",
    {},
    [...groups].map(([group, items]) =>
      h("section", { key: group }, h("h2", { dir: "auto" }, group), h("ul", {}, items)),
    ),
    pager({ first, size: PAGE, count: rows.length }, turn),
    h(
      "p.hint.keys",
      {},
      [h("kbd", {}, "Enter"), " saves and goes on. ", h("kbd", {}, "Shift Enter")],
      [" starts a new line. ", h("kbd", {}, "Esc"), " takes back your typing."],
    ),
  );
}

function nothingListed() {
  const { params } = place();
  if (params.get("find")) return emptyState("search", "No text has those words");
  if (params.get("filter") === "misfit" && fitCheck.job)
    return emptyState("search", "Checking every piece…");
  return emptyState("check", "Nothing is left to do here");
}

function editor(/** @type {TextListing} */ texts) {
  const rows = listedRows(texts);
  const wanted = place().params.get("text");
  const chosen = rows.findIndex(({ key }) => key === wanted);
  const firstOnPiece = rows.slice(0, PAGE).findIndex(({ places }) => places.length);
  const selected = Math.max(chosen < 0 ? firstOnPiece : chosen, 0);
  const row = rows.at(selected);
  const panel = row && textPanel(row, drawnText(texts.language, row));
  const list = row ? rowList(texts, rows, selected) : nothingListed();
  return h("div.with-panel", {}, h("div", {}, filters(texts), list), panel);
}

function fileErrors(/** @type {Finding[]} */ findings) {
  return h(
    "section.errors",
    { role: "alert" },
    h("h2", {}, "This language’s file has an error. Mend it in a text editor."),
    h("ul", { tabindex: 0, "aria-label": "Errors" }, findings.map(findingItem)),
  );
}

export function view(/** @type {State<TranslateData>} */ { data }) {
  const language = chosenLanguage(data)?.tag;
  if (!language) return [h("div.translate", {}, languageList(data)), languageDialog(language)];
  const loaded = listing.get({ language });
  const texts = loaded?.language === language ? loaded : null;
  const isUsable = texts && !texts.findings;
  if (isUsable) keepChecking(language);
  const content = isUsable ? editor(texts) : texts?.findings && fileErrors(texts.findings);
  return [
    h(
      "div.translate",
      {},
      languageBar(data, language, isUsable ? progress(texts) : h("div.how-far")),
      content ||
        (listing.error
          ? emptyState("warning", "The texts cannot be shown", h("p", {}, listing.error))
          : h("div.empty", {}, progressBar("Collecting the texts…"))),
    ),
    languageDialog(language),
  ];
}
