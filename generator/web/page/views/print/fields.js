// Draws the control of any declared option, by its kind. Nothing here knows a single option.

import { edit, upload } from "../../api.js";
import { checkbox, fieldOf, fileButton, select } from "../../controls.js";
import { h } from "../../dom.js";
import { redraw } from "../../store.js";
import { confirmValues, setPath, setValues, shownValue, VIEW, values } from "./values.js";

const OTHER = " other";
const RECORD_HELP = " Choose “Remember this kit” after a download, or add its zip of “All files”.";
/** @type {Set<string>} The options for which the user has asked to type a value. */
const typedByHand = new Set();

const idOf = (/** @type {string} */ name) => `option-${name}`;

/** @type {(control: PrintControl, problem?: string) => Props} */
const described = ({ name }, problem) => ({
  "aria-describedby": `${idOf(name)}-about`,
  "aria-invalid": problem ? true : null,
});

/** @type {(control: PrintControl, props: Props) => Markup} */
function textInput({ name, default: usual, is_length }, props) {
  const input = h("input", {
    value: values()[name] ?? "",
    placeholder: usual,
    autocomplete: "off",
    spellcheck: "false",
    dir: "auto",
    oninput: (event) => setValues({ [name]: fieldOf(event).value }, { isTyped: true }),
    onkeydown: ({ key }) => key === "Enter" && confirmValues(),
    ...props,
  });
  return is_length ? h("span.with-unit", {}, input, "mm") : input;
}

/** The choices of a control, the one that it stands at, and the field for any other value. */
function choicesOf(/** @type {PrintControl} */ control, /** @type {Props} */ props) {
  const { name, label, choices, is_open } = control;
  const isListed = choices.some(([value]) => value === shownValue(control));
  const isOther = is_open && (typedByHand.has(name) || !isListed);
  const onfocus = () => typedByHand.add(name);
  return {
    all: /** @type {[string, string][]} */ (is_open ? [...choices, [OTHER, "Other"]] : choices),
    chosen: isOther ? OTHER : shownValue(control),
    other: isOther && textInput(control, { ...props, "aria-label": `Other ${label}`, onfocus }),
    choose(/** @type {string} */ value) {
      if (value === OTHER) typedByHand.add(name);
      else if (typedByHand.delete(name) || value !== shownValue(control))
        setValues({ [name]: value });
      redraw();
    },
  };
}

/** @type {(control: PrintControl, props: Props) => Child} */
function largeChoices(control, props) {
  const { all, chosen, other, choose } = choicesOf(control, props);
  const hasDetails = all.some(([, label]) => label.includes(": "));
  const choices = all.map(([value, label]) => {
    const [title, detail] = label.split(": ");
    const radio = { type: "radio", name: control.name, value, checked: value === chosen };
    return h(
      "label.large-choice",
      { key: value },
      h("input", { ...radio, onchange: () => choose(value) }),
      h("span", { dir: "auto" }, title),
      detail && h("small", {}, detail),
    );
  });
  return [h("div.large-choices", { class: hasDetails && "detailed" }, choices), other];
}

/** At least one stays ticked. */
function tickList(/** @type {PrintControl} */ control) {
  const ticked = shownValue(control).split(",");
  const choices = control.choices.map(([value, label]) =>
    checkbox(label, ticked.includes(value), (isOn) => {
      const now = control.choices.filter(([one]) => (one === value ? isOn : ticked.includes(one)));
      const list = now.map(([one]) => one).join(",");
      if (list) setValues({ [control.name]: list === control.default ? "" : list });
    }),
  );
  return h("div.tick-list", {}, choices);
}

/** @type {(control: PrintControl, files: File[]) => Promise<void>} */
async function addFiles({ name, kind }, files) {
  const sent = await Promise.all(files.map((file) => upload(file, file.name)));
  if (sent.includes(null)) return;
  const saved = await (kind === "folder"
    ? edit(VIEW, "add_record", { files: sent.map((file) => ({ file })) })
    : edit(VIEW, "add_file", { option: name, file: sent[0] }));
  if (saved) await setPath(name, String(saved.result));
}

/** @type {(control: PrintControl, props: Props) => Markup} */
function pathChooser(control, props) {
  const { name, kind, label, choices, suffixes } = control;
  const accept = kind === "folder" ? ".zip,.json,.yaml" : suffixes.join(",");
  return h(
    "div.side-by-side",
    {},
    select(shownValue(control), choices, (path) => setPath(name, path), props),
    fileButton("Add…", accept, (files) => addFiles(control, files), {
      multiple: kind === "folder",
      "aria-label": `Add a file for ${label}`,
    }),
  );
}

/** @type {(control: PrintControl, props: Props) => Child} */
function oneInput(control, props) {
  const named = { ...props, id: idOf(control.name) };
  if (control.kind === "text") return textInput(control, named);
  if (control.kind !== "choice") return pathChooser(control, named);
  const { all, chosen, other, choose } = choicesOf(control, props);
  return [select(chosen, all, choose, named), other];
}

/**
 * An option's label, control and help, and the message if its value is wrong.
 * @param {PrintControl} control
 * @param {PrintProblems} problems
 * @param {{isLarge?: boolean, isPlain?: boolean, beside?: Child}} [look] A plain one has no help.
 */
export function optionField(control, problems, { isLarge, isPlain, beside } = {}) {
  const { name, label, kind, help } = control;
  const [problem, props] = [problems[name], described(control, problems[name])];
  const about = h(
    "div.about",
    { id: `${idOf(name)}-about` },
    problem && h("p.problem", {}, problem.split("\n")[0]),
    // The help of a list tells how to type it.
    (!isPlain || typedByHand.has(name)) &&
      kind !== "several" &&
      h("small", {}, help, kind === "folder" && RECORD_HELP),
  );
  const whole = { key: name, "data-option": name };
  if (kind === "several" || (kind === "choice" && isLarge)) {
    const choices = kind === "several" ? tickList(control) : largeChoices(control, props);
    const group = { ...whole, "aria-describedby": props["aria-describedby"] };
    return h("fieldset.option", group, h("legend.label", {}, label), choices, about);
  }
  if (kind === "flag") {
    const box = checkbox(label, !!shownValue(control), (on) =>
      setValues({ [name]: on ? "yes" : "" }),
    );
    return h("div.option", whole, box, about);
  }
  const input = oneInput(control, props);
  return h(
    "div.option",
    whole,
    h("label.label", { for: idOf(name) }, label),
    beside ? h("div.side-by-side", {}, input, beside) : input,
    about,
  );
}

/** Opens the group of an option, and puts the focus on its control. */
export function showOption(/** @type {string} */ name) {
  const field = document.querySelector(`[data-option="${name}"]`);
  field?.closest("details")?.setAttribute("open", "");
  const inputs = [
    ...(field?.querySelectorAll(":is(input, select):not([hidden], [type=radio]:not(:checked))") ??
      []),
  ];
  /** @type {HTMLElement | undefined} */ (
    inputs.findLast((one) => one.ariaInvalid) ?? inputs[0]
  )?.focus();
}
