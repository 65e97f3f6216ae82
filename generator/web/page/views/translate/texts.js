// The texts of the open language: which are listed, what is being typed, and which do not fit.

import { edit, Resource } from "../../api.js";
import { matchesSearch } from "../../search.js";
import { packState, place, redraw } from "../../store.js";

const PAUSE_MS = 120; // after a key, before the piece is drawn again
const IDLE_MS = 5000; // after a save, before the whole kit is checked again

/** @type {Resource<TextListing>} */
export const listing = new Resource("translate", "rows");
/** @type {Resource<{language: string, verdicts: Record<string, TextVerdict>}>} */
export const fitCheck = new Resource("translate", "fit");

/** The fields of one text that are typed and not yet saved. */
export const typing = {
  key: "",
  /** @type {Record<string, string>} */
  fields: {},
  isPaused: true,
};
let pauseTimer = 0;

/** @type {(row: TextRow, name: string, text: string | null) => void} With null, it is forgotten. */
export function noteTyping(row, name, text) {
  if (typing.key !== row.key) Object.assign(typing, { key: row.key, fields: {} });
  if (text === null) delete typing.fields[name];
  else typing.fields[name] = text;
  typing.isPaused = false;
  clearTimeout(pauseTimer);
  pauseTimer = setTimeout(() => {
    typing.isPaused = true;
    redraw();
  }, PAUSE_MS);
  putOffCheck();
  redraw();
}

export const typedIn = (/** @type {TextRow} */ row) =>
  typing.key === row.key ? typing.fields : {};

/** @type {(language: string, row: TextRow, name: string, text: string, shown: string) => Promise<void>} */
export async function save(language, row, name, text, shown) {
  const given = { language, key: row.key, fields: { [name]: text }, shown: { [name]: shown } };
  typing.isPaused = true; // so that the next text's piece is drawn at once
  const answer = await edit("translate", "save", given);
  // The fields must not show their old text until the list has been loaded again.
  const listed = listing.value?.language === language ? listing.value.rows : [];
  Object.assign(listed?.find(({ key }) => key === row.key) ?? {}, answer?.result);
  if (typedIn(row)[name] === text) delete typing.fields[name];
}

/** @type {Map<string, TextVerdict>} By key: the last that a drawing or the check has found. */
let verdicts = new Map();
/** The check of the whole kit: of which pack and language, at which version, and its last result. */
const check = { subject: "", version: -1, run: 0, result: /** @type {object | null} */ (null) };
let [seenVersion, idleTimer] = [-1, 0];

/** Cancels any check but the first while the user types, and starts it after a pause. */
function putOffCheck() {
  if (fitCheck.job && check.result) {
    fitCheck.job.cancel();
    check.version = -1;
  }
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => {
    if (check.version === seenVersion) return;
    Object.assign(check, { version: seenVersion, run: check.run + 1 });
    redraw();
  }, IDLE_MS);
}

/** Forgets all verdicts, since more than a text has changed. */
export function checkAnew() {
  check.subject = "";
  redraw();
}

/** Checks the whole kit when a language is opened, and again after changes. */
export function keepChecking(/** @type {string} */ language) {
  const { opened, version } = packState() ?? { opened: 0, version: 0 };
  const subject = `${opened} ${language}`;
  if (check.subject !== subject) {
    Object.assign(check, { subject, version, run: check.run + 1, result: null });
    Object.assign(typing, { key: "", fields: {} });
    verdicts = new Map();
  } else if (seenVersion !== version) putOffCheck();
  seenVersion = version;
  const result = fitCheck.get({ language }, check.run);
  if (result?.language === language && result !== check.result && !fitCheck.job) {
    check.result = result;
    const newer = check.version === version ? [] : verdicts;
    verdicts = new Map([...Object.entries(result.verdicts), ...newer]);
  }
}

/** Notes what a drawing has found. It is of one face, so it cannot tell that a text fits on all. */
export function noteDrawing(/** @type {DrawnText} */ { key, text, errors }) {
  const own = errors.filter((error) => error.key === key);
  if (own.length) verdicts.set(key, { text, errors: own });
}

/** @type {(key: string, text: string) => TextVerdict["errors"]} */
export function errorsOf(key, text) {
  const verdict = verdicts.get(key);
  return verdict?.text === text ? verdict.errors : [];
}

/** @type {Record<string, [label: string, has: (row: TextRow) => boolean]>} */
export const FILTERS = {
  "": ["All", () => true],
  missing: ["Missing", (row) => row.status === "missing"],
  stale: ["Stale", (row) => ["stale", "unsure", "unfinished"].includes(row.status)],
  misfit: ["Does not fit", (row) => errorsOf(row.key, row.translation).length > 0],
  faulty: ["Other faults", (row) => row.fault !== ""],
};

/** The rows that the filter and the search have shown. They stay until those are changed. */
const shown = { asked: "", keys: new Set() };

/** The rows for the filter, the group and the search in the address. */
export function listedRows(/** @type {TextListing} */ { language, rows }) {
  const [filter, group, find] = ["filter", "group", "find"].map((n) => place().params.get(n) ?? "");
  const asked = JSON.stringify([language, filter, group, find]);
  if (asked !== shown.asked) Object.assign(shown, { asked, keys: new Set() });
  const [, has] = FILTERS[filter] ?? FILTERS[""];
  const isWanted = (/** @type {TextRow} */ row) =>
    has(row) &&
    (!group || row.group === group) &&
    (!find || matchesSearch([row.source, row.translation]));
  const listed = rows.filter((row) => shown.keys.has(row.key) || isWanted(row));
  for (const row of listed) shown.keys.add(row.key);
  return listed;
}

/** Drops the listed rows that no longer match the filter. */
export function refreshFilter() {
  shown.asked = "";
}
