// The engine's speed in a Chromium worker, beside the native command's, on the work of `tafl bench`.
// Takes the native command.

import { execFileSync } from "node:child_process";
import { NETS, withWorkers } from "./engine.js";

const [tafl] = process.argv.slice(2);
const ROUNDS = 3;

const inChromium = (simd) => withWorkers({ simd }, (ask) => ask("bench", { nets: NETS, bench: true }));

console.log("| Round | Native nodes a second | Chromium with SIMD | Without | Worker's memory |\n|---|---|---|---|---|");
for (let round = 1; round <= ROUNDS; round += 1) {
  const native = JSON.parse(execFileSync(tafl, ["bench", "--json"]));
  const runs = [await inChromium(true), await inChromium(false)];
  if (runs.some(({ result }) => result !== native.nodes)) throw new Error("The worker and the command searched other nodes.");
  const speeds = runs.map(({ result, ms }) => Math.round((1000 * result) / ms));
  console.log(`| ${round} | ${native.nps} | ${speeds.join(" | ")} | ${(runs[0].bytes / 1e6).toFixed(1)} MB |`);
}
