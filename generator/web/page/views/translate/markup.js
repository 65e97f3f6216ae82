// Shows the placeholders, icons and bold words of a source, and says what each of them means.

import { h } from "../../dom.js";

const TOKEN = /(\{[^{}]+\}|(?<![A-Za-z0-9]):[a-z][a-z0-9_-]*:|\*\*)/;
const TOKEN_IN_FORM = new RegExp(`${TOKEN.source.slice(0, -1)}|#)`);

/** The forms of the plural that a token such as `{1}` stands for. @type {(row: TextRow, token: string) => TextRow["plurals"][0]} */
export const formsOf = (row, token) => row.plurals[Number(token.slice(1, -1)) - 1] ?? [];

/** @type {(text: string, isForm?: boolean) => Child} */
export function marked(text, isForm = false) {
  let isBold = false;
  return text.split(isForm ? TOKEN_IN_FORM : TOKEN).map((part, index) => {
    if (part === "**") isBold = !isBold;
    if (part === "**") return h("span.stars", {}, part);
    if (index % 2) return h("code.token", { dir: "ltr" }, part);
    return isBold ? h("b", {}, part) : part;
  });
}

/** @type {(row: TextRow, token: string) => string} */
function meaning(row, token) {
  if (token === "**") return "Makes the words between two of these bold.";
  if (token === "#") return "The number.";
  if (token.startsWith(":")) return "An icon. Copy it as it is.";
  const forms = [...new Set(formsOf(row, token).map((form) => form.source || "nothing"))];
  if (forms.length)
    return `Changes with a number: ${forms.join(" / ")}. Put it into your text, and its forms get fields.`;
  return "The kit puts a value here. Copy it as it is.";
}

/** Each token that a translator may have to type, with its meaning. @type {(row: TextRow) => string[][]} */
export function tokensOf(row) {
  const tokens = (/** @type {string} */ text, /** @type {RegExp} */ pattern) =>
    text.split(pattern).filter((_, index) => index % 2);
  const all = [
    ...row.segments.flatMap(({ source }) =>
      isOnlyPlural(row, source) ? [] : tokens(source, TOKEN),
    ),
    ...row.plurals.flat().flatMap(({ source }) => tokens(source, TOKEN_IN_FORM)),
  ];
  return [...new Set(all)].map((token) => [token, meaning(row, token)]);
}

/** Whether a text is nothing but a plural. @type {(row: TextRow, text: string) => boolean} */
export const isOnlyPlural = (row, text) => /^\{\d+\}$/.test(text) && formsOf(row, text).length > 0;
