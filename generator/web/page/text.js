// Comparing and wording plain texts.

/** A text without accents or capitals, for searching. */
export const folded = (/** @type {string} */ text) =>
  text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** Sorts files by their names, with 2 before 10. @type {(a: File, b: File) => number} */
export const byName = (a, b) => a.name.localeCompare(b.name, "en", { numeric: true });
