// Shows one face at the size of the window. Back closes it.

import { button, showModal } from "./controls.js";
import { h } from "./dom.js";
import { faceImage } from "./faces.js";
import { packState, place, setParams } from "./store.js";

const PAGE_MM = 150; // a taller face is shown wide enough to read, and scrolls
const OTHER = "other";
let canGoBack = false;
/** @type {{face: Face, name: string}[]} The faces to step through, if they are on no tiles. */
let others = [];

const allFaces = () =>
  (packState()?.groups ?? []).flatMap((group) =>
    group.tiles.flatMap((tile) =>
      tile.faces.map((face, index) => ({ face, name: `${group.key}/${tile.key}/${index}` })),
    ),
  );

export function enlarge(/** @type {Face} */ face, among = [face]) {
  canGoBack = true;
  others = among.map((each, index) => ({ face: each, name: `${OTHER}${index}` }));
  setParams({ zoom: [...allFaces(), ...others].find((each) => each.face === face)?.name ?? "" });
}

/** A face that is enlarged by a click. The arrow keys then step through those it is `among`. */
export const faceButton = (/** @type {Face} */ face, among = [face]) =>
  h(
    "button.face-button",
    { type: "button", title: "Enlarge", onclick: () => enlarge(face, among) },
    faceImage(face),
  );

function close() {
  if (!place().params.has("zoom")) return;
  if (canGoBack) history.back();
  else setParams({ zoom: "" }, true);
  canGoBack = false;
}

export function zoomView() {
  const wanted = place().params.get("zoom");
  if (!wanted) return null;
  const faces = others.some(({ name }) => name === wanted) ? others : allFaces();
  const at = faces.findIndex(({ name }) => name === wanted);
  if (at < 0) return null;
  const { face } = faces[at];
  const step = (/** @type {number} */ by) =>
    setParams({ zoom: faces[(at + by + faces.length) % faces.length].name }, true);
  return h(
    "dialog.zoom",
    {
      "aria-label": face.label,
      ref: showModal,
      onclose: close,
      onkeydown: ({ key }) => (key === "ArrowLeft" ? step(-1) : key === "ArrowRight" && step(1)),
    },
    h(
      "div.title",
      {},
      h("h2", { dir: "auto" }, face.label),
      faces.length > 1 && [
        button("Previous", () => step(-1), { icon: "left", iconOnly: true }),
        button("Next", () => step(1), { icon: "right", iconOnly: true }),
      ],
      button("Close", close, { icon: "close", iconOnly: true }),
    ),
    h(
      "div.enlarged",
      {
        class: face.size[1] > PAGE_MM && "page",
        tabindex: 0,
        autofocus: true,
        role: "group",
        "aria-label": "Enlarged",
      },
      faceImage(face, { sharp: true }),
    ),
  );
}
