// The message at the foot of the page, and the dialog in which the page asks before it goes on.

import { button, dialog } from "./controls.js";
import { h } from "./dom.js";
import { findingItem } from "./findings.js";
import { packState, redraw } from "./store.js";

const SHOWN_MS = 9000;

/** @typedef {{failed?: boolean, findings?: Finding[], action?: [string, () => void]}} Options */
/** @type {(Options & {message: string, version?: number}) | null} */
let notice = null;
let timer = 0;
/** @type {{message: string, yes: string, resolve: (agrees: boolean) => void} | null} */
let question = null;

/**
 * Shows a message until the pack next changes. Good news also goes away by itself.
 * @type {(message: string, options?: Options) => void}
 */
export function notify(message, options = {}) {
  notice = { message, version: packState()?.version, ...options };
  clearTimeout(timer);
  if (!options.failed) timer = setTimeout(dismiss, SHOWN_MS + 40 * message.length);
  redraw();
}

/** Why the last call has failed, for a dialog, which covers the message. */
export const failure = () =>
  notice?.failed && notice.version === packState()?.version ? notice.message : "";

/** The same, or another message, as a paragraph. */
export const failureNote = (message = failure()) =>
  message && h("p.failure", { role: "alert" }, message);

export function dismiss() {
  notice = null;
  redraw();
}

/** @type {(message: string, yes: string) => Promise<boolean>} */
export function ask(message, yes) {
  question?.resolve(false);
  return new Promise((resolve) => {
    question = { message, yes, resolve };
    redraw();
  });
}

function reply(/** @type {boolean} */ agrees) {
  question?.resolve(agrees);
  question = null;
  redraw();
}

export function notices() {
  if (notice?.version !== packState()?.version) notice = null;
  return [
    h(
      "div.notices",
      { role: "status" },
      notice &&
        h(
          "div.notice",
          { class: notice.failed && "failed" },
          h("div", {}, notice.message, h("ul", {}, notice.findings?.slice(0, 3).map(findingItem))),
          notice.action && button(...notice.action),
          button("Close", dismiss, { icon: "close", iconOnly: true }),
        ),
    ),
    question &&
      dialog(
        "Go on?",
        () => reply(false),
        h("p", {}, question.message),
        h(
          "div.buttons",
          {},
          button("Cancel", () => reply(false), { autofocus: true }),
          button(question.yes, () => reply(true), { class: "primary" }),
        ),
      ),
  ];
}
