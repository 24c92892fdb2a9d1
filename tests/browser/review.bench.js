// How long the game takes to review 30 moves by each side, from the tap to the summary.

import { execFileSync } from "node:child_process";
import { PHONE, TABLET, withGame } from "./harness.js";

const [tafl] = process.argv.slice(2);

/** The first game of Medium against itself that lasts so long. */
function longGame() {
  for (let seed = 0; ; seed += 1) {
    const moves = [];
    try {
      while (moves.length < 60) {
        const flags = ["best", "--level", "medium", "--seed", String(seed), "--moves", moves.join(" "), "--json"];
        moves.push(JSON.parse(execFileSync(tafl, flags, { stdio: "pipe" })).move);
      }
      return moves.join(" ");
    } catch (error) {
      if (!String(error.stderr).includes("the game is over")) throw error;
    }
  }
}

const moves = longGame();
for (const viewport of [PHONE, TABLET]) {
  await withGame({ viewport, scale: 1 }, async (game) => {
    await game.paste(moves);
    await game.afterPlies(60);
    const started = performance.now();
    await game.press("Review this game");
    await game.until((seen) => seen.texts.some((text) => text.includes("Review complete") || text.includes("Better was")));
    console.log(`${viewport.width}×${viewport.height}: ${((performance.now() - started) / 1000).toFixed(1)} s`);
  });
}
