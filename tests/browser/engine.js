// The engine's wasm in a real worker, with no game around it.

import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

const LOADER = fileURLToPath(new URL("../../web/engine.js", import.meta.url));
const WORKER = `
  import { addNet, loadEngine } from "/engine.js";
  const loading = loadEngine();
  onmessage = async ({ data }) => {
    const engine = await loading;
    for (const variant of data.nets ?? []) await addNet(engine, variant);
    const started = performance.now();
    const result = data.question ? JSON.parse(engine.think(JSON.stringify(data.question))) : data.bench && engine.bench();
    postMessage({ result, ms: performance.now() - started, bytes: (await engine.default()).memory.buffer.byteLength });
  };`;

export const NETS = ["tablut", "copenhagen"];

/**
 * Runs `body` with a function that sends a message to the worker of some name, and awaits its answer.
 * Without `simd`, the browser is given a file that it cannot compile, as an old browser is.
 */
export async function withWorkers({ folder, simd = true }, body) {
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage();
    await page.context().route("**", (route) => {
      const name = new URL(route.request().url()).pathname.slice(1);
      if (name === "") return route.fulfill({ contentType: "text/html", body: "" });
      if (name === "test.js") return route.fulfill({ contentType: "text/javascript", body: WORKER });
      const isUnwanted = name === (simd ? "tafl_worker_bg.wasm" : "tafl_worker_simd_bg.wasm");
      if (isUnwanted) return route.fulfill({ contentType: "application/wasm", body: "no wasm" });
      return route.fulfill({ path: name === "engine.js" ? LOADER : join(folder, name) });
    });
    await page.goto("http://localhost/");
    const ask = ([name, message]) => {
      const worker = (globalThis[name] ??= new Worker("test.js", { type: "module" }));
      worker.postMessage(message);
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    };
    return await body((name, message) => page.evaluate(ask, [name, message]));
  } finally {
    await browser.close();
  }
}
