// Comparing and wording plain texts.

/** A text without accents or capitals, for searching. */
export const folded = (/** @type {string} */ text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Sorts files by their names, with 2 before 10. @type {(a: File, b: File) => number} */
export const byName = (a, b) => a.name.localeCompare(b.name, "en", { numeric: true });

export const capitalised = (/** @type {string} */ text) =>
  text.charAt(0).toUpperCase() + text.slice(1);

/** A message that starts with a capital and ends with a full stop. */
export const sentence = (/** @type {string} */ text) => `${capitalised(text)}.`;
