import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PHONE, START, savedGame, withGame } from "./harness.js";
import { built, withServer } from "./hosts.js";

const lines = async (path) => (await readFile(new URL(`../../crates/${path}`, import.meta.url), "utf8")).trim().split("\n");
const golden = (await lines("tafl-daily/tests/data/golden.jsonl")).map((line) => JSON.parse(line));

const lists = (game, text) => game.until((seen, text) => Object.keys(seen.controls).some((name) => name.includes(text)), text);

/** Games are shortest when the king wins, so he is played well and the attackers badly. */
function hastyMove({ to_move, moves, legal_moves }) {
  if (to_move === "attackers") return legal_moves[0];
  const tafl = join(dirname(process.env.TABLUT_SERVER_PROGRAM), "tafl");
  return JSON.parse(execFileSync(tafl, ["best", "--nodes", "200000", "--json", "--moves", moves.join(" ")])).move;
}

async function beginDaily(game) {
  await game.press("Daily");
  await game.press("Play today’s game");
  await game.until((seen) => seen.settled && !seen.dialog && seen.texts.some((text) => text.startsWith("Daily #")));
}

async function resign(game) {
  // The button shows only after a move.
  await game.page.keyboard.press("r");
  await game.press("Yes, resign");
}

async function rename(game, page, name) {
  await game.press("Change name");
  await page.getByLabel("The name that other players see").fill("!");
  await page.keyboard.press("Enter");
  await page.getByRole("log").getByText("a name needs a letter or a digit").waitFor({ state: "attached" });
  await page.getByLabel("The name that other players see").fill(name);
  await game.press("Save");
  await game.shows(`Post it as “${name}”?`);
}

test("the worker gives every golden reply, from any move", () =>
  withGame({}, async (_, page) => {
    const ask = (requests) =>
      page.evaluate(async ([search, all]) => {
        const { searchResult, startSearch } = await import(search);
        const moves = [];
        for (const think of all) moves.push(JSON.parse(await searchResult(startSearch(JSON.stringify({ think })))).think.move);
        return moves;
      }, [`./${built("search.js")}`, requests]);
    for (const { seed, side, moves } of golden) {
      const plies = [...moves.keys()].filter((ply) => (ply % 2 === 0) === (side === "attackers")).reverse();
      const request = (ply) => ({ position: { ...START, moves: moves.slice(0, ply) }, level: "medium", seed, budget: { millis: 0 }, lines: 1 });
      assert.deepEqual(await ask(plies.map(request)), plies.map((ply) => moves[ply]));
    }
  }));

test("a golden game that is resumed in the middle goes on as it did, and a static host has no leaderboard", () => {
  const { date, moves } = golden[0];
  const [matchup, daily] = [{ computer: "attackers", level: "medium" }, { daily: date, counted: true }];
  const records = savedGame({ started: `${date}T12:00:00Z`, start: START, moves: moves.slice(0, 3), matchup, daily });
  return withGame({ viewport: PHONE, records }, async (game) => {
    await game.afterPlies(4);
    await game.tap(moves[4]);
    await game.afterPlies(6);
    assert.deepEqual((await game.reload()).moves, moves.slice(0, 6));
    await game.press("Daily");
    await game.press("Page: Leaders");
    await game.shows("no leaderboard server");
  });
});

test("two profiles finish the Daily, post, and see each other", () =>
  withServer((url) =>
    withGame({ url, viewport: PHONE, settings: { motion: "reduced" } }, async (first, firstPage) => {
      await beginDaily(first);
      for (let seen = await first.settled(); !seen.reason; ) {
        await first.tap(hastyMove(seen));
        seen = await first.until((now, plies) => now.settled && now.moves.length > plies, seen.moves.length);
      }
      await first.press("Your result");
      await rename(first, firstPage, "Čuđi <b>ŋ</b>");
      await first.press("Post my game");
      await first.shows("You are ranked 1 of 1");

      // The second is on a static host that points at the server, and is offline when it posts.
      let isOffline = true;
      const routes = async (context) => {
        await context.route("**/server.json", (route) => route.fulfill({ json: { url } }));
        await context.route("**/entries", (route) => (isOffline ? route.abort() : route.fallback()));
      };
      await withGame({ viewport: PHONE, routes, expectedErrors: /ERR_FAILED|Failed to fetch/ }, async (second, secondPage) => {
        await beginDaily(second);
        await resign(second);
        await second.press("Your result");
        await rename(second, secondPage, "Second");
        await second.press("Post my game");
        await second.shows("The game will keep trying");
        isOffline = false;
        await lists(second, "Second (you): Lost, 0 points");
        await lists(second, "Čuđi <b>ŋ</b>: ");
      });

      await first.press("Page: Game");
      await first.press("Page: Leaders");
      await lists(first, "Second: Lost, 0 points");
      await firstPage.getByRole("button", { name: "1. Čuđi <b>ŋ</b> (you): " }).waitFor();
    }),
  ));

test("a new digit of the countdown reaches the GPU in the frame that first shows it", () => {
  const before = () => {
    globalThis.Date = class extends Date {
      constructor(...time) {
        super(...(time.length === 0 && Date.stoppedAt ? [Date.stoppedAt] : time));
      }
    };
    const upload = WebGL2RenderingContext.prototype.texSubImage2D;
    WebGL2RenderingContext.prototype.texSubImage2D = function (...image) {
      globalThis.lastUpload = globalThis.tablutProbe?.frame;
      upload.apply(this, image);
    };
    // Polling may see only a later frame.
    let seen;
    const set = (snapshot) => {
      seen = snapshot;
      if (seen?.texts.some((text) => text.includes("8 h 37 min"))) globalThis.firstShown ??= seen.frame;
    };
    Object.defineProperty(globalThis, "tablutProbe", { get: () => seen, set });
  };
  return withGame({ viewport: PHONE, before }, async (game, page) => {
    await page.evaluate(() => (Date.stoppedAt = "2026-12-03T12:49:58Z"));
    await game.press("Daily");
    await game.shows("11 h 11 min");
    await page.evaluate(() => (Date.stoppedAt = "2026-12-03T15:23:00Z"));
    const { frame } = await game.shows("8 h 37 min");
    // An upload that was a frame late would come now.
    await page.keyboard.press("Shift");
    await game.until((seen, shown) => seen.frame > shown, frame);
    const [lastUpload, firstShown] = await page.evaluate(() => [globalThis.lastUpload, globalThis.firstShown]);
    assert.equal(lastUpload, firstShown);
  });
});
