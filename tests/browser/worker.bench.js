// The engine's speed in a Chromium worker, beside the native command's, on the work of `tafl bench`.
// Takes the native command.

import { execFileSync } from "node:child_process";
import { NETS, withWorkers } from "./engine.js";

const [tafl] = process.argv.slice(2);
const ROUNDS = 3;

console.log("| Round | Native nodes a second | In Chromium | Worker's memory |\n|---|---|---|---|");
for (let round = 1; round <= ROUNDS; round += 1) {
  const native = JSON.parse(execFileSync(tafl, ["bench", "--json"]));
  const { result, ms, bytes } = await withWorkers((ask) => ask("bench", { nets: NETS, bench: true }));
  if (result !== native.nodes) throw new Error("The worker and the command searched other nodes.");
  console.log(`| ${round} | ${native.nps} | ${Math.round((1000 * result) / ms)} | ${(bytes / 1e6).toFixed(1)} MB |`);
}
