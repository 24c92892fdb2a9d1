// Records in IndexedDB: text, each under a key of its own.

import { t } from "./text.js";

const STORE = "records";
/** Some browsers never answer when storage is blocked. */
const OPEN_TIMEOUT_MS = 5000;
/** What a transaction fails with once its connection is gone. */
const CONNECTION_ERRORS = ["InvalidStateError", "UnknownError", "AbortError"];
/** How the keys of unfinished changes begin in `localStorage`. */
const UNFINISHED = "tablut-change-";

/** @type {Promise<IDBDatabase> | undefined} */
let database;
/** @type {Map<string, string>} the changes that are being saved, by their keys in `localStorage` */
const unfinished = new Map();
let changesMade = 0;

/** @returns {Promise<IDBDatabase>} */
function open() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("tablut");
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
    setTimeout(() => reject(new Error(t("page-storage-silent"))), OPEN_TIMEOUT_MS);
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
 * A browser is slow to open its storage, so that goes on while the game is on its way. The first read reports a failure.
 * @returns {void}
 */
export function prepareStorage() {
  connection().catch(() => {});
}

/**
 * Runs a transaction to its end. Safari drops the connection of a page in the background, often with no
 * event to say so, and then the transaction runs again on a new one.
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<unknown>} the result of the request that `work` made
 */
async function transact(mode, work) {
  const opening = connection();
  const opened = await opening;
  try {
    return await run(opened, mode, work);
  } catch (error) {
    if (!(error instanceof DOMException && CONNECTION_ERRORS.includes(error.name))) throw error;
    if (database === opening) database = undefined;
    opened.close();
    return run(await connection(), mode, work);
  }
}

/**
 * @param {IDBDatabase} opened
 * @param {IDBTransactionMode} mode
 * @param {(store: IDBObjectStore) => IDBRequest} work
 * @returns {Promise<unknown>}
 */
function run(opened, mode, work) {
  return new Promise((resolve, reject) => {
    const transaction = opened.transaction(STORE, mode);
    const request = work(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(request.result);
    transaction.onabort = () => reject(transaction.error ?? new DOMException(t("page-storage-aborted"), "AbortError"));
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
 * Reads, merges and writes in one transaction, so that no other tab comes in between.
 * @param {string} key
 * @param {string} change what {@link takeUnfinishedChanges} gives back if the page closes too soon
 * @param {(stored: string | undefined) => string} merge
 * @returns {Promise<string>} what is now stored
 */
export async function saveRecord(key, change, merge) {
  const id = `${UNFINISHED}${Date.now()}-${String(changesMade++).padStart(9, "0")}`;
  unfinished.set(id, change);
  let merged = "";
  /** @type {unknown} */
  let refusal;
  try {
    await transact("readwrite", (store) => {
      const old = store.get(key);
      old.onsuccess = () => {
        try {
          merged = merge(typeof old.result === "string" ? old.result : undefined);
          if (merged !== old.result) store.put(merged, key);
          refusal = undefined;
        } catch (error) {
          refusal = error;
        }
      };
      return old;
    });
  } finally {
    unfinished.delete(id);
    withLocalStorage((local) => local.removeItem(id));
  }
  if (refusal !== undefined) throw refusal;
  return merged;
}

// A merge needs the page, so one that is closing leaves its changes to the next start.
addEventListener("pagehide", () => withLocalStorage((local) => unfinished.forEach((change, id) => local.setItem(id, change))));

/** @returns {string[]} the oldest first */
export function takeUnfinishedChanges() {
  /** @type {string[]} */
  const changes = [];
  withLocalStorage((local) => {
    for (const id of Object.keys(local).filter((id) => id.startsWith(UNFINISHED)).sort()) {
      changes.push(local.getItem(id) ?? "");
      local.removeItem(id);
    }
  });
  return changes;
}

/**
 * @param {(local: Storage) => void} work
 * @returns {void}
 */
function withLocalStorage(work) {
  try {
    work(localStorage);
  } catch {
    // Where it is blocked or full, so is IndexedDB, and the player is told of that.
  }
}

/** @returns {Promise<unknown>} resolves once every change asked for so far has been made, or has failed */
export function allWritten() {
  return readRecord("").catch(() => {});
}

/**
 * @param {string} key
 * @returns {Promise<unknown>}
 */
export function removeRecord(key) {
  return transact("readwrite", (store) => {
    const request = store.delete(key);
    // Without this it waits for the page's thread, and is lost if the page closes first.
    store.transaction.commit();
    return request;
  });
}

/** @returns {Promise<string>} every key, one on each line */
export async function recordKeys() {
  return /** @type {string[]} */ (await transact("readonly", (store) => store.getAllKeys())).join("\n");
}
