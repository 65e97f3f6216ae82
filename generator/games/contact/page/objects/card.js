// An object's card, wherever the view shows one.

import { h } from "../../../../web/page/dom.js";
import { faceImage } from "../../../../web/page/faces.js";
import { icon } from "../../../../web/page/icons.js";

/** The card's face, or a blank in its place if the pack's errors keep it from being drawn. */
export const cardOf = (/** @type {import("./model.js").Thing} */ { tile }) =>
  tile.faces.length
    ? faceImage(tile.faces[0])
    : h("span.face.undrawn", { role: "img", "aria-label": tile.title }, icon("warning"));
