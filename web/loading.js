// The files that the game needs, from the build that this page belongs to.

import { FILES } from "./built.js";
import { showProgress } from "./loading-screen.js";
import { pageLanguage, t } from "./text.js";
import { urlOf } from "./urls.js";

const WASM = "tablut_bg.wasm";
const FONTS = Object.keys(FILES).filter((name) => /^assets\/fonts\/[^/]+\.ttf$/.test(name));
/** What a first visit shows. They are fetched beside the game, and not only when it asks. */
const PICTURES = ["table", "hide-tablut", "hide-attacker", "hide-defender", "hide-king"].map((name) => `assets/art/${name}.webp`);
const TRANSLATION = [`assets/locales/${pageLanguage()}.ftl`].filter((name) => name in FILES);
/** A compressing host's Content-Length counts other bytes than those that arrive. */
const TOTAL_BYTES = [WASM, ...FONTS, ...PICTURES, ...TRANSLATION].reduce((sum, name) => sum + FILES[name].bytes, 0);

/** @type {Map<string, Uint8Array>} */
const downloaded = new Map();
/** @type {Set<string>} */
const textFiles = new Set();
let arrivedBytes = 0;
/** @type {string | undefined} */
let server;

/**
 * Fetches all that the first move needs.
 * @returns {Promise<WebAssembly.Module>}
 */
export async function download() {
  const keep = async (/** @type {string} */ name) => downloaded.set(name, new Uint8Array(await new Response(counted(await get(name))).arrayBuffer()));
  // The game can paint a picture that does not come, and speaks English without a translation.
  const others = [findServer(), ...FONTS.map(keep), Promise.allSettled([...PICTURES, ...TRANSLATION].map(keep))];
  const [module] = await Promise.all([compile(), ...others]);
  return module;
}

/** @returns {Promise<void>} whatever is wrong with `server.json`, the game starts without a server */
async function findServer() {
  try {
    const { url } = await (await fetch("server.json")).json();
    server = typeof url === "string" && url !== "" ? new URL(url, location.href).href : undefined;
  } catch {
    server = undefined;
  }
}

/** @returns {string | undefined} the address of the leaderboard's server */
export function serverUrl() {
  return server;
}

/**
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function get(name) {
  const response = await fetch(urlOf(name)).catch(() => Promise.reject(new Error(t("page-no-connection"))));
  if (!response.ok) throw new Error(t("page-file-missing", { name, status: response.status }));
  return response;
}

/**
 * @param {number} bytes
 * @returns {void}
 */
function count(bytes) {
  arrivedBytes += bytes;
  showProgress(arrivedBytes / TOTAL_BYTES);
}

/**
 * @param {Response} response
 * @returns {ReadableStream<Uint8Array> | undefined} its body, which moves the progress bar as it is read
 */
function counted({ body }) {
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, controller) {
      count(chunk.length);
      controller.enqueue(chunk);
    },
  });
  return body?.pipeThrough(counter);
}

/** @returns {Promise<WebAssembly.Module>} */
async function compile() {
  const response = await get(WASM);
  // Counting takes a copy of it, and from a service worker it comes at once.
  if (navigator.serviceWorker?.controller) count(FILES[WASM].bytes);
  else counted(response.clone())?.pipeTo(new WritableStream()).catch(() => {});
  // A browser keeps compiled code only for the very response that it fetched, which must be typed as wasm.
  const headers = { "Content-Type": "application/wasm" };
  const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
  return WebAssembly.compileStreaming(isTyped ? response : new Response(response.body, { headers }));
}

/**
 * @param {string} name
 * @returns {Promise<string>}
 */
export async function fetchText(name) {
  return (await get(name)).text();
}

/**
 * @param {string} path of a font, within `assets/`
 * @returns {Uint8Array}
 */
export function asset(path) {
  const bytes = downloaded.get(`assets/${path}`);
  if (!bytes) throw new Error(`assets/${path} is not part of this build`);
  return bytes;
}

/** @returns {[string, Uint8Array][]} those that have come, each with its path within `assets/` */
export function firstPictures() {
  return [...downloaded].filter(([name]) => PICTURES.includes(name)).map(([name, file]) => [name.slice("assets/".length), file]);
}

/**
 * @param {string | undefined} path within `assets/`
 * @returns {Promise<Uint8Array>}
 */
export async function fetchAsset(path) {
  // The game is in the middle of a frame, and what it does with the answer takes a while.
  await new Promise((resolve) => setTimeout(resolve));
  const name = `assets/${path}`;
  if (!(name in FILES)) throw new Error("It is not part of this build.");
  if (/^(locales|fonts)\//.test(path ?? "")) textFiles.add(name);
  return downloaded.get(name) ?? new Uint8Array(await (await get(name)).arrayBuffer());
}

/**
 * The service worker keeps a translation or a wide font only as it passes through, and on a first visit these came before it did.
 * @returns {void}
 */
export function fetchTextFilesAgain() {
  for (const name of textFiles) get(name).then((response) => response.blob(), () => {});
}
