// Small pictures of objects, of the deck or of the library.

import { Resource } from "../../../../web/page/api.js";
import { h } from "../../../../web/page/dom.js";
import { address, link, packState } from "../../../../web/page/store.js";

/** @typedef {Record<string, {name: string, image: string | null}>} Known */

/** A pack for the owners of the published game prints no objects, and has no view of them. */
export const hasObjectsView = () => packState()?.tabs.some(({ view }) => view === "objects");

/** The names and images for one part of the view. */
export class Pictures {
  /** @type {Resource<Known>} */
  #resource = new Resource("words", "pictures");

  /** @type {(ids: string[]) => Known} */
  get(ids) {
    return (ids.length > 0 && this.#resource.get({ objects: [...new Set(ids)].sort() })) || {};
  }
}

/** So many of these ids, from all over the list. @type {(ids: string[], most: number) => string[]} */
export const some = (ids, most) =>
  ids.length <= most
    ? ids
    : Array.from({ length: most }, (_, at) => ids[Math.floor((at * ids.length) / most)]);

/**
 * The objects side by side. One that is `linked` leads to its card.
 * @type {(ids: string[], known: Known, options?: {named?: boolean, linked?: boolean}) => Markup}
 */
export function pictureRow(ids, known, { named = false, linked = false } = {}) {
  const picture = (/** @type {string} */ id) => {
    const { name = "", image = null } = Object.hasOwn(known, id) ? known[id] : {};
    const href = linked && name && hasObjectsView() ? link("objects", { id }) : null;
    return h(
      href ? "a" : "span",
      { key: id, title: name, href },
      image
        ? h("img", { src: address(`images/${image}`), alt: "", draggable: "false" })
        : h("span.initial", { "aria-hidden": true }, [...name][0]),
      named && h("small", { dir: "auto" }, name),
    );
  };
  return h("span.small-pictures", { class: named && "named" }, ids.map(picture));
}
