// Records in IndexedDB: text, each under a key of its own.

import { describeError } from "./errors.js";

const STORE = "records";
/** Some browsers never answer when storage is blocked. */
const OPEN_TIMEOUT_MS = 5000;

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {string | undefined} */
let writeFault;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tablut");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => {
      // Safari closes the connection of a page that has been in the background.
      request.result.onclose = () => (database = undefined);
      resolve(request.result);
    };
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error("it does not answer")), OPEN_TIMEOUT_MS);
  });
}

/** @returns {Promise<IDBDatabase>} after a failure, the next call tries again */
function connection() {
  database ??= open().catch((error) => {
    database = undefined;
    throw error;
  });
  return database;
}

/**
 * Runs a transaction to its end.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<unknown>} the result of the request that `work` made
 */
async function transact(mode, work) {
  const transaction = (await connection()).transaction(STORE, mode);
  const request = work(transaction.objectStore(STORE));
  return new Promise((resolve, reject) => {
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error);
  });
}

/**
 * @param {string} key
 * @returns {Promise<unknown>}
 */
export function readRecord(key) {
  return transact("readonly", (store) => store.get(key));
}

/**
 * Two requests for the whole range, since a request for each key is many times slower.
 * @param {string[]} keys at least one, in the order of {@link recordKeys}
 * @returns {Promise<unknown[]>} the value of each
 */
export async function readRecords(keys) {
  const range = IDBKeyRange.bound(keys[0], keys.at(-1));
  /** @type {IDBRequest<IDBValidKey[]> | undefined} */
  let found;
  const values = await transact("readonly", (store) => {
    found = store.getAllKeys(range);
    return store.getAll(range);
  });
  const byKey = new Map(found?.result.map((key, at) => [key, /** @type {unknown[]} */ (values)[at]]));
  return keys.map((key) => byKey.get(key));
}

/**
 * Fails, and changes nothing, if `newKey` is taken.
 * @param {string} key
 * @param {string} newKey
 * @returns {Promise<unknown>}
 */
export function renameRecord(key, newKey) {
  return transact("readwrite", (store) => {
    const old = store.get(key);
    old.onsuccess = () => {
      store.add(old.result, newKey);
      store.delete(key);
    };
    return old;
  });
}

/**
 * @param {string} key
 * @param {string} text
 * @returns {void}
 */
export function writeRecord(key, text) {
  change((store) => store.put(text, key));
}

/**
 * As {@link writeRecord}, but what was there is put back unless `mayReplace` agrees.
 * @param {string} key
 * @param {string} text
 * @param {(stored: string) => boolean} mayReplace
 * @returns {void}
 */
export function replaceRecord(key, text, mayReplace) {
  change((store) => {
    const old = store.get(key);
    old.onsuccess = () => typeof old.result === "string" && !mayReplace(old.result) && writeRecord(key, old.result);
    return store.put(text, key);
  });
}

/** @returns {Promise<unknown>} resolves once every change asked for so far has been made, or has failed */
export function allWritten() {
  return readRecord("").catch(() => {});
}

/**
 * @param {string} key
 * @returns {void}
 */
export function removeRecord(key) {
  change((store) => store.delete(key));
}

/**
 * @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {void}
 */
function change(work) {
  const changed = transact("readwrite", (store) => {
    const request = work(store);
    // Without this the change waits for the page's thread, and is lost if the page closes first.
    store.transaction.commit();
    return request;
  });
  changed.catch((error) => (writeFault = describeError(error)));
}

/** @returns {Promise<string>} every key, one on each line */
export async function recordKeys() {
  return /** @type {string[]} */ (await transact("readonly", (store) => store.getAllKeys())).join("\n");
}

/** @returns {string | undefined} why a write failed, if one has since this was last asked */
export function takeWriteFault() {
  const fault = writeFault;
  writeFault = undefined;
  return fault;
}
