// Guides the user through lining up the backs: print a test sheet, read it, apply the result.

import { edit, query } from "../../api.js";
import { button, dialog, field, fieldOf } from "../../controls.js";
import { h } from "../../dom.js";
import { icon } from "../../icons.js";
import { failure, failureNote } from "../../notices.js";
import { place, redraw, setParams } from "../../store.js";
import { download, downloadStatus, isDownloading } from "./downloads.js";
import { scalePicture } from "./scale.js";
import { setValues, shownValue, VIEW, values } from "./values.js";

const SCALES = ["A", "B", "C", "D"];
const TEST_SHEET = "test_sheet";
const MEASURED_FOR = "measured for";

/** @type {Record<string, string>} */
let readings = {};
/** @type {PrintProblems} */
let problems = {};
/** The result in words, once the readings are applied. */
let moved = "";
let [printerName, isApplying] = ["", false];

/** @type {(form: PrintForm, name: string) => string} */
function optionValue(form, name) {
  const control = form.controls.find((one) => one.name === name);
  return control ? shownValue(control) : "";
}

/** A printer errs differently for each paper and flip edge. */
const setUp = (/** @type {PrintForm} */ form) =>
  `${optionValue(form, "paper")} ${optionValue(form, "flip")}`;

/** @type {(form: PrintForm, changes: Record<string, string>) => void} */
function use(form, changes) {
  sessionStorage.setItem(MEASURED_FOR, JSON.stringify([changes.back_offset, setUp(form)]));
  setValues(changes);
}

export function calibrationCard(/** @type {PrintForm} */ form) {
  const { back_offset: offset = "", printer = "" } = values();
  const [measured, measuredFor] = JSON.parse(sessionStorage.getItem(MEASURED_FOR) ?? "[]");
  const isOutdated = offset && offset === measured && measuredFor !== setUp(form);
  const kept = form.printers.filter(({ paper, flip }) => `${paper} ${flip}` === setUp(form));
  const [kind, title, detail] = isOutdated
    ? ["outdated", "Measure again", "The correction is for another paper or flip edge."]
    : offset || printer
      ? ["done", "The backs are corrected", "For your printer, with this paper."]
      : ["", "Do your backs line up?", "Most printers are a little off."];
  const open = () => {
    moved = "";
    setParams({ calibrate: "1" });
  };
  return h(
    "div.calibration",
    { class: kind },
    h("div", {}, h("b", {}, title), h("small", {}, detail)),
    button("Calibrate…", open, { class: "small" }),
    kept.map(({ name, options }) => {
      const isUsed = options.back_offset === offset && options.printer === printer;
      return button(`${isUsed ? "Using" : "Use"} ${name}`, () => use(form, options), {
        class: "small",
        "aria-pressed": isUsed,
      });
    }),
  );
}

async function apply(/** @type {PrintForm} */ form) {
  if (isApplying) return;
  isApplying = true;
  const answer =
    /** @type {{problems: PrintProblems, back_offset?: string, moved: string} | null} */ (
      await query(VIEW, "calibrate", { options: values(), readings })
    );
  [problems, isApplying] = [answer?.problems ?? {}, false];
  if (answer?.back_offset) {
    [readings, moved] = [{}, answer.moved];
    use(form, { back_offset: answer.back_offset });
  }
  redraw();
}

/** @type {(scale: string, form: PrintForm) => Markup} */
function readingField(scale, form) {
  const input = h("input", {
    value: readings[scale] ?? "",
    autocomplete: "off",
    "aria-invalid": problems[scale] ? true : null,
    oninput(event) {
      readings[scale] = fieldOf(event).value;
      problems = { ...problems, [scale]: "", "": "" };
      redraw();
    },
    onkeydown: ({ key }) => key === "Enter" && apply(form),
  });
  return field(`Scale ${scale}`, input, problems[scale]);
}

function steps(/** @type {PrintForm} */ form) {
  const edge = h("b", {}, `${optionValue(form, "flip")} edge`);
  const sides =
    optionValue(form, "layout") === "manual"
      ? ["Print page 1. Turn the sheet over its ", edge, ", feed it again, and print page 2."]
      : ["Print it on both sides, flipped on the ", edge, "."];
  return [
    h(
      "ol.steps",
      {},
      h(
        "li",
        {},
        h("h3", {}, "Print the test sheet"),
        h("p", {}, sides, " Choose ", h("b", {}, "actual size"), " (100%), and plain paper."),
        h(
          "div.work",
          {},
          button("Download the test sheet", () => download(TEST_SHEET, TEST_SHEET), {
            icon: "download",
            disabled: isDownloading(),
            "data-download": TEST_SHEET,
          }),
          downloadStatus({ name: TEST_SHEET }),
        ),
      ),
      h(
        "li",
        {},
        h("h3", {}, "Hold it to the light, with the scales towards you"),
        h("p", {}, "A straight line shows through. Read where it crosses the slanted line."),
        scalePicture(),
      ),
      h(
        "li",
        {},
        h("h3", {}, "Type the four readings"),
        h(
          "p",
          {},
          "Mind the minus signs. If a line misses its scale, type the number at the nearer end, and test again.",
        ),
        h(
          "div.readings",
          {},
          SCALES.map((scale) => readingField(scale, form)),
        ),
      ),
    ),
    failureNote(problems[""] || failure()),
    h(
      "div.buttons",
      { key: "apply" },
      button("Apply", () => apply(form), { class: "primary" }),
    ),
  ];
}

/** @type {(close: () => void) => Child} */
function result(close) {
  const keep = async () => {
    if (await edit(VIEW, "keep_printer", { options: values(), name: printerName })) close();
  };
  const again = () => {
    moved = "";
    redraw();
    queueMicrotask(() => document.querySelector("dialog")?.querySelector("button")?.focus());
  };
  const name = h("input", {
    value: printerName,
    dir: "auto",
    oninput: (event) => (printerName = fieldOf(event).value),
    onkeydown: ({ key }) => key === "Enter" && keep(),
  });
  // The button that had the focus has gone.
  const ref = (/** @type {HTMLElement} */ element) =>
    document.activeElement?.closest("dialog *") || element.focus();
  return [
    h("p.downloaded", { tabindex: -1, ref }, icon("check"), moved),
    h("p", {}, "To check it, print a new test sheet: all four scales should then read about 0."),
    h(
      "div.keep-printer",
      {},
      field("Printer's name", name),
      button("Keep for next time", keep),
      h(
        "small",
        {},
        "It is saved in the deck's folder. Otherwise it lasts until you close this tab.",
      ),
    ),
    failureNote(),
    h("div.buttons", {}, button("Test again", again), button("Done", close, { class: "primary" })),
  ];
}

export function calibrationDialog(/** @type {PrintForm} */ form) {
  if (!(place().params.has("calibrate") && form.has_backs)) return null;
  const close = () => setParams({ calibrate: "" }, true);
  return dialog("Line up the backs", close, moved ? result(close) : steps(form));
}
