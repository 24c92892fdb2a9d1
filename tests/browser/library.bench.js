// What a library of 10,000 games costs in a browser, beside an empty one.

import { PHONE, START, savedGame, withGame } from "./harness.js";
import { built } from "./hosts.js";

const GAME = {
  start: START,
  matchup: { computer: "attackers", level: "easy" },
  moves: "e3-h3 d1-d3 e4-b4 a4-a3 f5-f3 f9-f7".split(" "),
  resigned: "defenders",
};

function library(count) {
  const game = (_, minute) => Object.entries(savedGame({ ...GAME, started: new Date(Date.UTC(2026, 0, 1, 0, minute)).toISOString() }))[0];
  return Object.fromEntries(Array.from({ length: count }, game));
}

async function timed(work) {
  const began = performance.now();
  await work();
  return `${((performance.now() - began) / 1000).toFixed(2)} s`;
}

console.log("| Games | Start | A move, until it is stored | First page of the library | Counting results |");
for (const count of [0, 10_000]) {
  await withGame({ viewport: PHONE, scale: 1, records: library(count), settings: { motion: "reduced" } }, async (game, page) => {
    const start = await timed(() => game.reload());
    const move = await timed(async () => {
      await game.tap("e3-h3");
      await game.until((seen) => seen.moves.length > 0);
      await page.evaluate(async (storage) => (await import(storage)).allWritten(), `./${built("storage.js")}`);
    });
    await game.afterPlies(2);
    const firstPage = await timed(async () => {
      await game.press("Library");
      await game.until((seen) => Object.keys(seen.controls).some((name) => name.startsWith("Game 1:")));
    });
    const results = await timed(async () => {
      await game.press("Page: Results");
      await game.settled();
    });
    console.log(`| ${[count, start, move, firstPage, results].join(" | ")} |`);
  });
}
