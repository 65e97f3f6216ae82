// Calls the functions of a tab on the server; see `Tab` in tabs.py. Changes are sent in order, one
// at a time. A call that fails tells the user why, and gives null.

import { client, shown } from "./following.js";
import { ask, notify } from "./notices.js";
import { address, packState, redraw, store } from "./store.js";

/**
 * @typedef {{
 *   message?: string, title?: string, result?: unknown, revision?: number, job?: string,
 *   upload?: string, download?: string, progress?: Progress,
 *   question?: {key: string, yes: string}, findings?: Finding[], failed?: boolean,
 * }} Answer
 */

/** @type {(route: string, options?: RequestInit) => Promise<Answer>} */
async function request(route, options) {
  try {
    const response = await fetch(address(route), options);
    if (response.status === 204) return { failed: true }; // it was cancelled
    return { ...(await response.json()), failed: !response.ok };
  } catch {
    return { failed: true, message: "The studio has stopped. Start it again in your terminal." };
  }
}

/** @type {(route: string, given: object, opened?: number, answers?: string[]) => Promise<Answer>} */
function post(route, given, opened = store.state?.opened, answers = []) {
  const body = JSON.stringify({ given, client, opened, answers });
  return request(route, { method: "POST", body });
}

/**
 * Sends again for as long as the user agrees to the server's questions.
 * @type {(send: (answers: string[]) => Promise<Answer>) => Promise<Answer | null>}
 */
async function withQuestions(send) {
  /** @type {string[]} */
  const answers = [];
  for (;;) {
    const answer = await send(answers);
    const { failed, question, message = "", findings } = answer;
    if (!failed) return answer;
    if (!question && message) notify(message, { failed, findings });
    if (!(question && (await ask(message, question.yes)))) return null;
    answers.push(question.key);
  }
}

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Set<Promise<Answer | null>>} */
const unfinished = new Set();

/** @type {(route: string, given: object) => Promise<Answer | null>} */
function change(route, given) {
  const opened = store.state?.opened;
  const sent = queue.then(() => withQuestions((answers) => post(route, given, opened, answers)));
  queue = sent;
  const done = sent.then(async (answer) => {
    await shown(answer?.revision ?? 0);
    unfinished.delete(done);
    store.saving = unfinished.size;
    redraw();
    return answer;
  });
  store.saving = unfinished.add(done).size;
  redraw();
  return done;
}

/** Waits until the page shows all changes so far. False if one of them has failed. */
export async function settled() {
  return (await Promise.all(unfinished)).every(Boolean);
}

/**
 * Makes an edit, and resolves once the page shows it.
 * @type {(view: string, name: string, given?: object) => Promise<{result?: unknown} | null>}
 */
export async function edit(view, name, given = {}) {
  const answer = await change(`calls/${view}/${name}`, given);
  if (answer?.message) notify(answer.message, { action: ["Undo", () => undo()] });
  return answer;
}

/** Takes back this page's last edit, or makes it again. */
export async function undo(redo = false) {
  const answer = await change("undo", { redo });
  if (answer) notify(`${redo ? "Redone" : "Undone"}: ${answer.title}`);
}

/** @param {Partial<Record<SwitchName, string>>} switches */
export const setSwitches = (switches) => change("switches", { switches });

/** @type {(view: string, name: string, given?: object) => Promise<unknown>} */
export async function query(view, name, given = {}) {
  const route = `calls/${view}/${name}`;
  return (await withQuestions((answers) => post(route, given, undefined, answers)))?.result ?? null;
}

/** Sends a file, and gives the id that a call names it by. */
export async function upload(/** @type {Blob} */ file, /** @type {string} */ name) {
  const route = `uploads?${new URLSearchParams({ name })}`;
  return (
    (await withQuestions(() => request(route, { method: "POST", body: file })))?.upload ?? null
  );
}

/** One run of a job. A view shows its `progress`. */
export class Job {
  /** @type {Progress} */
  progress = ["", 0, 0];
  isCancelled = false;
  #id = "";

  /**
   * Runs it, and saves the file that it makes, if any.
   * @type {(view: string, name: string, given?: object) => Promise<{result?: unknown} | null>}
   */
  async run(view, name, given = {}) {
    const answer = await withQuestions((answers) => this.outcome(view, name, given, answers));
    if (answer?.download) {
      const href = address(`jobs/${this.#id}/download`);
      Object.assign(document.createElement("a"), { href, download: answer.download }).click();
    }
    await shown(answer?.revision ?? 0);
    return answer;
  }

  /**
   * Runs it, and leaves any failure to the caller.
   * @type {(view: string, name: string, given: object, answers?: string[]) => Promise<Answer>}
   */
  async outcome(view, name, given, answers = []) {
    let answer = await post(`calls/${view}/${name}`, given, undefined, answers);
    this.#id = answer.job ?? "";
    while ((answer.job || answer.progress) && !this.isCancelled) {
      if (`${answer.progress}` !== `${this.progress}`) redraw();
      this.progress = answer.progress ?? this.progress;
      answer = await request(`jobs/${this.#id}`);
    }
    if (this.isCancelled && this.#id) post(`jobs/${this.#id}/cancel`, {});
    return this.isCancelled ? { failed: true } : answer;
  }

  cancel() {
    this.isCancelled = true;
    redraw();
  }
}

/**
 * The result of a query or job that a view shows. Call `get` while drawing: it asks again if its
 * values or the pack have changed, and gives the last result meanwhile.
 * @template Result
 */
export class Resource {
  /** @type {Result | null} */
  value = null;
  error = "";
  /** @type {Job | null} The run that is under way. */
  job = null;
  #wanted = "";
  #opened = -1;

  /** @param {string} view @param {string} name */
  constructor(view, name) {
    this.view = view;
    this.name = name;
  }

  /** With a `version` of your own, it asks again only when that or the values change. */
  get(given = {}, /** @type {unknown} */ version = packState()?.version) {
    const opened = store.state?.opened ?? 0;
    if (opened !== this.#opened) [this.#opened, this.value] = [opened, null];
    const wanted = JSON.stringify([given, version, opened]);
    if (wanted !== this.#wanted) {
      this.#wanted = wanted;
      if (this.job) this.job.isCancelled = true;
      this.#load(given);
    }
    return this.value;
  }

  /** Cancels the run that is under way, when nothing shows its result any more. */
  stop() {
    if (!this.job) return;
    this.job.isCancelled = true;
    [this.job, this.value, this.#wanted] = [null, null, ""];
  }

  async #load(/** @type {object} */ given) {
    const job = new Job();
    this.job = job;
    const answer = await job.outcome(this.view, this.name, given);
    if (job !== this.job) return;
    [this.job, this.error] = [null, answer.failed ? (answer.message ?? "") : ""];
    this.value = answer.failed ? null : /** @type {Result} */ (answer.result);
    redraw();
  }
}
