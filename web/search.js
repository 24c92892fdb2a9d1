// The page's side of the engine's Web Worker. One search runs at a time.

import { t } from "./text.js";
import { wakeSoon } from "./wake.js";

/** @typedef {{ id: number, reply?: string, error?: string }} Answer an empty error says that the engine did not load */

/**
 * @typedef {object} Search
 * @property {number} id
 * @property {string} request
 * @property {number} tries
 * @property {number | undefined} watchdog set while it runs
 * @property {Promise<Answer>} answer
 * @property {(answer: Answer) => void} settle
 */

/** A browser may end a worker without a word. No search takes nearly so long. */
const TIMEOUT_MS = 30_000;
const MOST_TRIES = 2;

/** @type {Worker | undefined} */
let worker;
/** @type {Search | undefined} */
let search;

/**
 * Starts the worker ahead of need, so that the first reply does not wait for its download.
 * @returns {Worker | undefined}
 */
export function prepareWorker() {
  try {
    worker ??= Object.assign(new Worker(new URL("./worker.js", import.meta.url), { type: "module" }), {
      onmessage: (/** @type {MessageEvent<Answer>} */ { data }) => (data.error === undefined ? finish(data) : retry(data.error || t("page-worker-no-engine"))),
      onerror: () => retry(t("page-worker-failed")),
    });
  } catch {
    worker = undefined;
  }
  return worker;
}

/** @returns {void} a busy worker reads no messages, so this is the only way to stop it */
function endWorker() {
  worker?.terminate();
  worker = undefined;
}

/**
 * @param {Search} running
 * @returns {void}
 */
function send(running) {
  running.tries += 1;
  clearTimeout(running.watchdog);
  running.watchdog = setTimeout(() => retry(t("page-worker-silent")), TIMEOUT_MS);
  const ready = prepareWorker();
  if (ready) ready.postMessage({ id: running.id, request: running.request });
  else retry(t("page-worker-blocked"));
}

/**
 * @param {string} error
 * @returns {void}
 */
function retry(error) {
  endWorker();
  if (search?.watchdog === undefined) return;
  if (search.tries < MOST_TRIES) send(search);
  else finish({ id: search.id, error });
}

/**
 * @param {Answer} answer
 * @returns {void}
 */
function finish(answer) {
  if (search?.id !== answer.id) return;
  clearTimeout(search.watchdog);
  search.watchdog = undefined;
  search.settle(answer);
  wakeSoon();
}

/**
 * @param {string} request in JSON
 * @returns {number} the search's id
 */
export function startSearch(request) {
  const id = (search?.id ?? 0) + 1;
  cancelSearch(id - 1);
  /** @type {(answer: Answer) => void} */
  let settle = () => {};
  const answer = new Promise((resolve) => (settle = resolve));
  search = { id, request, tries: 0, watchdog: undefined, answer, settle };
  send(search);
  return id;
}

/**
 * @param {number} id
 * @returns {Promise<string>} the reply in JSON
 */
export async function searchResult(id) {
  const answer = search?.id === id ? await search.answer : undefined;
  if (answer?.reply === undefined) throw new Error(answer?.error ?? "cancelled");
  return answer.reply;
}

/**
 * @param {number} id
 * @returns {void}
 */
export function cancelSearch(id) {
  if (search?.id === id && search.watchdog !== undefined) {
    endWorker();
    finish({ id, error: "cancelled" });
    prepareWorker();
  }
}
