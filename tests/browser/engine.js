// The engine's wasm in a real worker, with no game around it.

import { chromium } from "playwright-core";
import { built, staticHost } from "./hosts.js";

const WORKER = `
  import { addNet, loadEngine } from "./${built("engine.js")}";
  const loading = loadEngine();
  onmessage = async ({ data }) => {
    const engine = await loading;
    for (const variant of data.nets ?? []) await addNet(engine, variant);
    const started = performance.now();
    const result = data.question ? JSON.parse(engine.think(JSON.stringify(data.question))) : data.bench && engine.bench();
    postMessage({ result, ms: performance.now() - started, bytes: (await engine.default()).memory.buffer.byteLength });
  };`;

export const NETS = ["tablut", "copenhagen", "brandubh"];

/** Runs `body` with a function that sends a message to the worker of some name, and awaits its answer. */
export async function withWorkers(body) {
  const host = await staticHost();
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  try {
    const page = await browser.newPage();
    const answer = (name, contentType, body) => page.context().route(host.url + name, (route) => route.fulfill({ contentType, body }));
    await answer("", "text/html", "");
    await answer("test.js", "text/javascript", WORKER);
    await page.goto(host.url);
    const ask = ([name, message]) => {
      const worker = (globalThis[name] ??= new Worker("test.js", { type: "module" }));
      worker.postMessage(message);
      return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    };
    return await body((name, message) => page.evaluate(ask, [name, message]));
  } finally {
    await browser.close();
    host.close();
  }
}
