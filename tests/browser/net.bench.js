// Hard with its net against Hard without, at Tablut, each in a Chromium worker.
// Takes the games and the milliseconds for a move.

import { withWorkers } from "./engine.js";
import { START } from "./harness.js";

const [games = 100, millis = 50] = process.argv.slice(2).map(Number);
/** Easy plays these, so that the games differ. */
const OPENING_PLIES = 2;

await withWorkers(async (ask) => {
  await ask("net", { nets: ["tablut"] });
  const tally = { won: 0, drawn: 0, lost: 0 };
  for (let game = 0; game < games; game += 1) {
    const moves = [];
    // The net's score for the last move, which is exact once that move ends the game.
    let score = 0;
    for (;;) {
      const mover = (moves.length + game) % 2 === 0 ? "net" : "fitted";
      const level = moves.length < OPENING_PLIES ? "easy" : "hard";
      const think = { position: { ...START, moves }, level, seed: game >> 1, budget: { millis }, lines: 1 };
      const reply = (await ask(mover, { question: { think } })).result.think;
      if (!reply) break;
      moves.push(reply.move);
      score = mover === "net" ? reply.score : -reply.score;
    }
    tally[["lost", "drawn", "won"][Math.sign(score) + 1]] += 1;
  }
  console.log(`At ${millis} ms a move in Chromium, the net won ${tally.won}, drew ${tally.drawn} and lost ${tally.lost}.`);
});
