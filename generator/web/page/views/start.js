// The start view: opens a pack.

import { Job } from "../api.js";
import { button } from "../controls.js";
import { h } from "../dom.js";
import { go } from "../store.js";

async function open(/** @type {string} */ pack) {
  if (await new Job().run("start", "built-in", { pack })) go("");
}

export function startPage(/** @type {StartState} */ state) {
  const { built_in } = /** @type {{built_in: string[]}} */ (state.data);
  return h(
    "main.start",
    {},
    h("h1", {}, "xenodeck"),
    h(
      "div.toolbar",
      {},
      built_in.map((pack) => button(pack, () => open(pack))),
    ),
  );
}
