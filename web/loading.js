// The loading screen, and the downloads that it waits for.

import { element } from "./dom.js";

const curtain = element("curtain", HTMLElement);
const progress = element("progress", HTMLProgressElement);
const message = element("message", HTMLElement);

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** @type {string | undefined} */
let server;

/**
 * Fetches the game and its assets. Progress is counted against the sizes that the build wrote
 * down, since a compressing server's Content-Length counts other bytes than those that arrive.
 * @param {string} wasmPath
 * @returns {Promise<WebAssembly.Module>}
 */
export async function download(wasmPath) {
  /** @type {Record<string, number>} */
  const sizes = await (await get("sizes.json")).json();
  progress.max = Object.values(sizes).reduce((sum, size) => sum + size, 0);
  const assets = Object.keys(sizes)
    .filter((path) => path !== wasmPath)
    .map(async (path) => files.set(path, new Uint8Array(await (await counted(path)).arrayBuffer())));
  const [module] = await Promise.all([WebAssembly.compileStreaming(counted(wasmPath)), findServer(), ...assets]);
  message.textContent = "Setting up the board…";
  return module;
}

/** @returns {Promise<void>} whatever is wrong with `server.json`, the game starts without a server */
async function findServer() {
  try {
    const { url } = await (await get("server.json")).json();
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
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function get(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} is missing (${response.status})`);
  return response;
}

/**
 * A response whose bytes move the progress bar. It is typed as wasm, whatever the server said.
 * @param {string} path
 * @returns {Promise<Response>}
 */
async function counted(path) {
  /** @type {TransformStream<Uint8Array, Uint8Array>} */
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.length;
      message.textContent = `Loading… ${Math.floor(100 * progress.position)}%`;
      controller.enqueue(chunk);
    },
  });
  const body = (await get(path)).body?.pipeThrough(counter);
  return new Response(body, { headers: { "Content-Type": "application/wasm" } });
}

/**
 * @param {string} path within `assets/`
 * @returns {Uint8Array}
 */
export function asset(path) {
  const bytes = files.get(`assets/${path}`);
  if (!bytes) throw new Error(`assets/${path} is not part of this build`);
  return bytes;
}

/** @returns {void} */
export function reveal() {
  curtain.hidden = true;
  element("controls", HTMLElement).hidden = false;
}

/**
 * @param {string} text
 * @returns {void}
 */
export function fail(text) {
  progress.hidden = true;
  // Downloads that are still running must not write over it.
  message.replaceWith(Object.assign(document.createElement("p"), { role: "alert", textContent: text }));
  curtain.hidden = false;
}
