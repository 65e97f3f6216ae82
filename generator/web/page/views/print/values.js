// The values of the Print view's controls: the only place that the form, the sheets, the command
// line and the downloads take them from.
//
// The four switches belong to the server, and are held here only until it has them. The others
// belong to this browser tab, and outlast a reload.

import { query, Resource, setSwitches } from "../../api.js";
import { dismiss, failure } from "../../notices.js";
import { packState, redraw } from "../../store.js";

export const VIEW = "sheets";
const TYPING_MS = 450;

/** @type {{pack: string, own: Record<string, string>, lasting: string[]}} */
const saved = {
  pack: "",
  own: {},
  lasting: [],
  ...JSON.parse(sessionStorage.getItem(VIEW) ?? "{}"),
};
/** @type {Record<string, string>} */
const unsent = {};
let typingTimer = 0;

/** @type {Resource<PrintForm>} */
export const forms = new Resource(VIEW, "form");

const isSwitch = (/** @type {string} */ name) => name in (packState()?.switches ?? {});

/** Another pack keeps only the choices that concern the printer. */
function ownValues() {
  const pack = `${packState()?.opened} ${packState()?.game}`;
  if (pack !== saved.pack) {
    const kept = Object.entries(saved.own).filter(([name]) => saved.lasting.includes(name));
    Object.assign(saved, { pack, own: Object.fromEntries(kept) });
  }
  return saved.own;
}

/** What the controls show now. An option that is left out has its default. @type {() => Record<string, string>} */
export const values = () => ({ ...ownValues(), ...packState()?.switches, ...unsent });

/** The value that a control stands at. */
export const shownValue = (/** @type {PrintControl} */ { name, default: usual }) =>
  values()[name] ?? usual;

/** Whether the user has just typed, and may not have finished. */
export const isTyping = () => typingTimer !== 0;

/**
 * Sets some options. An empty value stands for the default.
 * @type {(changes: Record<string, string>, options?: {isTyped?: boolean}) => void}
 */
export function setValues(changes, { isTyped = false } = {}) {
  const own = ownValues();
  for (const [name, value] of Object.entries(changes)) {
    if (isSwitch(name)) unsent[name] = value;
    else if (value) own[name] = value;
    else delete own[name];
  }
  saved.lasting = forms.value?.controls.filter((c) => c.for_any_pack).map((c) => c.name) ?? [];
  sessionStorage.setItem(VIEW, JSON.stringify(saved));
  if (failure()) dismiss();
  clearTimeout(typingTimer);
  if (isTyped) typingTimer = setTimeout(confirmValues, TYPING_MS);
  else confirmValues();
  redraw();
}

/** Ends any typing, and sends the switches. One that is refused stays, with its message. */
export function confirmValues({ isLeaving = false } = {}) {
  clearTimeout(typingTimer);
  typingTimer = 0;
  redraw();
  Object.entries(unsent).forEach(async ([name, value]) => {
    if (isLeaving) delete unsent[name];
    if (!((await setSwitches({ [name]: value })) || isLeaving)) dismiss();
    const isShown = Reflect.get(packState()?.switches ?? {}, name) === value;
    if (isShown && unsent[name] === value) delete unsent[name];
  });
}

/** The controls, with the values checked for one download. It waits while the user types. */
export const formWith = (/** @type {string} */ target) =>
  isTyping() ? forms.value : forms.get({ options: values(), target });

/** The same for this very moment. */
export const currentForm = async () =>
  /** @type {PrintForm | null} */ (await query(VIEW, "form", { options: values() }));

/** Sets an option that names a file. A printed kit brings the options that it was built with. */
export async function setPath(/** @type {string} */ name, /** @type {string} */ path) {
  setValues({ [name]: path });
  const { inherited = {} } = (name === "add_to" && (await currentForm())) || {};
  const changes = Object.entries(inherited).map(([key, value]) => [
    key,
    isSwitch(key) ? value : "",
  ]);
  setValues(Object.fromEntries(changes));
}
