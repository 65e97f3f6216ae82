// Chooses a language or starts one, and exchanges its texts with a translator's file.

import { edit, Job, setSwitches, settled, upload } from "../../api.js";
import { button, dialog, fileButton, progressBar, select } from "../../controls.js";
import { h } from "../../dom.js";
import { languageChooser, ownName } from "../../language_chooser.js";
import { go, place, redraw, setParams } from "../../store.js";

const FORMATS = [
  [".xlsx", "Spreadsheet"],
  [".csv", "CSV"],
  [".po", "PO file, for Poedit"],
];

const GREETINGS = { en: "Hello", es: "Hola", ru: "Привет" };

let isStarting = false;
/** What the dialog of files is busy with. */
let busy = "";

const openLanguage = (/** @type {string} */ language) => go("translate", { language });
const closeDialog = () => setParams({ dialog: "" }, true);

/** @type {(data: TranslateData, tag: string) => Promise<void>} */
async function start({ languages }, tag) {
  isStarting = true;
  go("translate", {}, true); // so that a reload or Back does not start it again
  const isKnown = languages.some((known) => known.tag === tag);
  const language = isKnown ? tag : (await edit("translate", "start", { language: tag }))?.result;
  isStarting = false;
  if (place().view === "translate") go("translate", { language: String(language ?? "") }, true);
}

/** The language in the address, or else the pack's only own one. `new` there starts one. */
export function chosenLanguage(/** @type {TranslateData} */ data) {
  const [wanted, fresh] = ["language", "new"].map((name) => place().params.get(name));
  if (fresh && !isStarting) start(data, fresh);
  const own = data.languages.filter((language) => language.is_own);
  const only = own.length === 1 && !wanted ? own[0] : undefined;
  return isStarting ? undefined : (data.languages.find(({ tag }) => tag === wanted) ?? only);
}

const newButton = (/** @type {Props} */ props = {}) =>
  button("New language", () => setParams({ dialog: "new" }, true), { icon: "add", ...props });

/** What the view shows until a language is chosen. */
export function languageList(/** @type {TranslateData} */ { languages }) {
  if (isStarting) return progressBar("Starting the translation…");
  /** @type {(title: string, note: string, isOwn: boolean) => Child} */
  const section = (title, note, isOwn) => {
    const some = languages.filter((language) => language.is_own === isOwn);
    const card = (/** @type {TranslateData["languages"][0]} */ { tag, name }) =>
      h(
        "button.panel",
        { key: tag, type: "button", onclick: () => openLanguage(tag) },
        h("b", { lang: tag }, ownName(tag) || name),
        h("small", {}, name),
      );
    return (
      some.length > 0 && [
        h("div.heading", {}, h("h2", {}, title), h("p", {}, note)),
        h("div.language-cards", {}, some.map(card)),
      ]
    );
  };
  return [
    h(
      "section.panel.invitation",
      {},
      h(
        "div",
        {},
        h("h2", {}, "Translate into any language"),
        h(
          "ol",
          {},
          h("li", {}, "Choose a language, in any script."),
          h("li", {}, "Type beside each text, and see it on the real piece."),
          h("li", {}, "Print at any time. What is left keeps its own language."),
        ),
        newButton({ class: "primary" }),
      ),
      h(
        "div.greetings",
        { "aria-hidden": true },
        Object.entries(GREETINGS).map(([lang, word]) => h("span", { lang }, word)),
      ),
    ),
    section("Your translations", "", true),
    section("Translations to improve", "Only what you change is saved in your pack.", false),
  ];
}

async function print(/** @type {string} */ locale) {
  if ((await settled()) && (await setSwitches({ locale }))) go("sheets");
}

/** @type {(data: TranslateData, language: string, progress: Child) => Markup} */
export function languageBar({ languages }, language, progress) {
  /** @type {[string, string][]} */
  const choices = languages.map(({ tag, name }) => [tag, name]);
  return h(
    "div.toolbar.language-bar",
    {},
    select(language, choices, openLanguage, { "aria-label": "Translate into" }),
    newButton(),
    progress,
    button("Import or export", () => setParams({ dialog: "files" }, true)),
    button("Print it", () => print(language), { icon: "print", class: "primary" }),
  );
}

/** @type {(doing: string, work: () => Promise<unknown>) => Promise<void>} */
async function whileBusy(doing, work) {
  busy = doing;
  redraw();
  await work();
  busy = "";
  if (place().params.get("dialog") === "files") closeDialog();
}

function filesDialog(/** @type {string} */ language) {
  const download = (/** @type {string} */ suffix) =>
    whileBusy("Making the file…", async () => {
      if (await settled()) await new Job().run("translate", "export", { language, suffix });
    });
  const send = (/** @type {File[]} */ [chosen]) =>
    whileBusy("Checking that every text fits…", async () => {
      const file = await upload(chosen, chosen.name);
      if (file) await edit("translate", "import", { language, file });
    });
  return dialog(
    "Import or export",
    closeDialog,
    h("p", {}, "For a translator who works elsewhere: all texts, with their notes, in one file."),
    h(
      "div.file-buttons",
      {},
      FORMATS.map(([suffix, label]) =>
        button(label, () => download(suffix), { icon: "download", disabled: !!busy }),
      ),
    ),
    h("p", {}, "When it comes back, import it. An empty cell changes nothing."),
    h(
      "div.file-buttons",
      {},
      fileButton("Import a file", ".xlsx,.xls,.ods,.csv,.tsv,.po", send, { disabled: !!busy }),
      busy && progressBar(busy),
    ),
  );
}

/** The dialog that the address names, if any. */
export function languageDialog(/** @type {string | undefined} */ language) {
  const name = place().params.get("dialog");
  const choose = (/** @type {string} */ tag) => go("translate", { new: tag });
  if (name === "new") return languageChooser("Translate into", choose, closeDialog);
  return name === "files" && language && filesDialog(language);
}
