// The engine's speed in a Chromium worker, beside the native command's, on the work of `tafl bench`.
// Takes the native command and the folder of the worker's wasm.

import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { chromium } from "playwright-core";

const [tafl, folder] = process.argv.slice(2);
const ROUNDS = 5;
const WORKER = `
  import init, { bench } from "/tafl_worker.js";
  const loaded = init();
  onmessage = async () => {
    const { memory } = await loaded;
    const started = performance.now();
    const nodes = bench();
    postMessage({ nodes, nps: (1000 * nodes) / (performance.now() - started), bytes: memory.buffer.byteLength });
  };`;

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage();
await page.context().route("**", (route) => {
  const name = new URL(route.request().url()).pathname.slice(1);
  if (name === "") return route.fulfill({ contentType: "text/html", body: "" });
  return route.fulfill(name === "bench.js" ? { contentType: "text/javascript", body: WORKER } : { path: join(folder, name) });
});
await page.goto("http://localhost/");

console.log("| Round | Native nodes a second | In Chromium | Share | Worker's memory |\n|---|---|---|---|---|");
for (let round = 1; round <= ROUNDS; round += 1) {
  const native = JSON.parse(execFileSync(tafl, ["bench", "--json"]));
  const web = await page.evaluate(() => {
    const worker = (globalThis.worker ??= new Worker("bench.js", { type: "module" }));
    worker.postMessage(null);
    return new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
  });
  if (web.nodes !== native.nodes) throw new Error(`The worker searched ${web.nodes} nodes, and the command ${native.nodes}.`);
  const share = Math.round((100 * web.nps) / native.nps);
  console.log(`| ${round} | ${native.nps} | ${Math.round(web.nps)} | ${share}% | ${(web.bytes / 1e6).toFixed(1)} MB |`);
}
await browser.close();
