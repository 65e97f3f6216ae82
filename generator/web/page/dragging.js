// Moving an item of a list by dragging it onto another. A view also needs keys that do the same.

import { redraw } from "./store.js";

/**
 * The state of dragging in one list. The view marks the item that the pointer is `over`.
 * @template Id
 */
export class Dragging {
  /** @type {Id | null} */
  dragged = null;
  /** @type {Id | null} */
  over = null;

  /** @type {(dragged: Id | null, over: Id | null) => void} */
  #set(dragged, over) {
    if (dragged !== this.dragged || over !== this.over) redraw();
    [this.dragged, this.over] = [dragged, over];
  }

  /**
   * Props for the element by which an item is dragged. Firefox cannot drag a `button`.
   * @type {(id: Id, start?: () => void) => Props}
   */
  handle(id, start) {
    return {
      draggable: "true",
      ondragstart: (event) => {
        event.dataTransfer?.setData("application/x-item", `${id}`); // Firefox needs some data
        this.#set(id, null);
        start?.();
      },
      ondragend: () => this.#set(null, null),
    };
  }

  /**
   * Props for an item onto which others can be dropped.
   * @type {(id: Id, drop: (dragged: Id) => unknown, accepts?: (dragged: Id) => boolean) => Props}
   */
  target(id, drop, accepts = () => true) {
    return {
      ondragover: (event) => {
        if (this.dragged === null || !accepts(this.dragged)) return;
        event.preventDefault();
        this.#set(this.dragged, id === this.dragged ? null : id);
      },
      ondrop: (event) => {
        if (this.dragged === null) return;
        event.preventDefault();
        if (this.dragged !== id) drop(this.dragged);
        this.#set(null, null);
      },
    };
  }
}
