// The server's last state, the place in the address, and the request to draw the page again.

export const store = {
  /** @type {StartState | null} */
  state: null,
  /** Why the state cannot be had, if it cannot. */
  trouble: "",
  /** How many changes are on their way to the server. */
  saving: 0,
  draw: () => {},
};

/** The state, if a pack is open. */
export const packState = () =>
  store.state?.pack == null ? null : /** @type {State} */ (store.state);

/** The address of a route or file of the server, with the token. */
export const address = (/** @type {string} */ route) =>
  new URL(`../../${route}`, import.meta.url).href;

let isQueued = false;

/** Draws the page again. Call it after changing anything that a view reads. */
export function redraw() {
  if (isQueued) return;
  isQueued = true;
  queueMicrotask(() => {
    isQueued = false;
    store.draw();
  });
}

/** The view in the address, and its parameters: `#objects?find=cat`. */
export function place() {
  const [view, query] = location.hash.slice(1).split("?");
  return { view, params: new URLSearchParams(query) };
}

/** @type {(view: string, params?: Record<string, string>) => string} */
export function link(view, params = {}) {
  const query = String(new URLSearchParams(Object.entries(params).filter(([, value]) => value)));
  return `#${view}${query && "?"}${query}`;
}

/**
 * Goes to a view. Back returns to the last one, unless it is replaced.
 * @type {(view: string, params?: Record<string, string>, replace?: boolean) => void}
 */
export function go(view, params = {}, replace = false) {
  history[replace ? "replaceState" : "pushState"](null, "", link(view, params));
  dispatchEvent(new Event("popstate"));
}

/**
 * Changes some parameters of the view in the address. An empty value removes one.
 * @type {(params: Record<string, string>, replace?: boolean) => void}
 */
export function setParams(params, replace = false) {
  go(place().view, { ...Object.fromEntries(place().params), ...params }, replace);
}
