// The page's side of the engine's Web Worker. One search runs at a time.

import { wake } from "./wake.js";

/** @typedef {{ id: number, reply?: string, error?: string }} Answer */

/** @type {Worker | undefined} */
let worker;
/** @type {{ id: number, running: boolean, answer: Promise<Answer>, settle: (answer: Answer) => void } | undefined} */
let search;
let lastId = 0;

/**
 * Starts the worker ahead of need, so that the first reply does not wait for its download.
 * @returns {Worker | undefined}
 */
export function prepareWorker() {
  try {
    worker ??= Object.assign(new Worker(new URL("worker.js", import.meta.url), { type: "module" }), {
      onmessage: (/** @type {MessageEvent<Answer>} */ { data }) => finish(data),
      onerror: () => finish({ id: lastId, error: "its worker failed" }),
    });
  } catch {
    worker = undefined;
  }
  return worker;
}

/**
 * @param {Answer} answer
 * @returns {void}
 */
function finish(answer) {
  // A busy worker reads no messages, so ending it is the only way to stop it.
  if (answer.error !== undefined) {
    worker?.terminate();
    worker = undefined;
  }
  if (search?.id === answer.id) {
    search.running = false;
    search.settle(answer);
    // In a later task, so that the game has had the answer by then.
    setTimeout(wake);
  }
}

/**
 * @param {string} request in JSON
 * @returns {number} the search's id
 */
export function startSearch(request) {
  cancelSearch(lastId);
  const id = ++lastId;
  /** @type {(answer: Answer) => void} */
  let settle = () => {};
  const answer = new Promise((resolve) => (settle = resolve));
  search = { id, running: true, answer, settle };
  const ready = prepareWorker();
  if (ready) ready.postMessage({ id, request });
  else finish({ id, error: "this browser blocks its worker" });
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
  if (search?.id === id && search.running) {
    finish({ id, error: "cancelled" });
    prepareWorker();
  }
}
