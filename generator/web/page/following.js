// Keeps the store's state up to date, by asking the server for each next one.

import { address, go, place, redraw, store } from "./store.js";

const RETRY_MS = 1500;

// A duplicated tab starts with a copy of the storage of a tab that is still in use.
const isDuplicate = sessionStorage.getItem("in use") && !Reflect.get(document, "wasDiscarded");

/** Names this browser tab, whose edits have their own undo. It outlasts a reload. */
export const client = (!isDuplicate && sessionStorage.getItem("client")) || crypto.randomUUID();
sessionStorage.setItem("client", client);
addEventListener("pageshow", () => sessionStorage.setItem("in use", "yes"));
addEventListener("pagehide", () => sessionStorage.removeItem("in use"));

/** @type {AbortController | null} */
let following = null;
/** @type {{revision: number, resolve: () => void}[]} */
let waiters = [];

/** Resolves once the page shows this revision or a later one, or the server has gone. */
export function shown(/** @type {number} */ revision) {
  if (document.hidden || (store.state?.revision ?? -1) >= revision) return Promise.resolve();
  return new Promise((resolve) => waiters.push({ revision, resolve: () => resolve(undefined) }));
}

function wake(/** @type {number} */ revision) {
  for (const waiter of waiters) if (waiter.revision <= revision) waiter.resolve();
  waiters = waiters.filter((waiter) => waiter.revision > revision);
}

/**
 * Starts anew with the view in the address.
 * @param {(state: StartState) => Promise<unknown>} prepare is awaited before a state is shown
 */
export async function follow(prepare) {
  following?.abort();
  following = new AbortController();
  const { signal } = following;
  let after = "";
  // A hidden page lets go of its connection, since a browser has only six for one server.
  while (!(document.hidden && store.state)) {
    const query = new URLSearchParams({ after, client });
    const route = `state/${encodeURIComponent(place().view)}?${query}`;
    try {
      const response = await fetch(address(route), { signal });
      if (response.status === 403) return location.reload(); // a new run has a new token
      const answer = await response.json();
      if (response.ok) await prepare(answer);
      if (signal.aborted) return;
      store.trouble = response.ok ? "" : answer.message;
      if (response.ok) store.state = answer;
      after = response.ok ? answer.revision : "";
    } catch {
      if (signal.aborted) return;
      [store.trouble, after] = ["The studio has stopped. Start it again in your terminal.", ""];
    }
    redraw();
    wake(store.trouble ? Infinity : Number(after));
    if (store.trouble) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    // The server answers with its first tab if the game has no such view.
    else if (store.state && store.state.view !== place().view) go(store.state.view, {}, true);
    if (signal.aborted) return;
  }
  wake(Infinity);
}
