import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { NETS, withWorkers } from "./engine.js";
import { PHONE, withGame } from "./harness.js";

const PINNED = new URL("../../crates/tafl-engine/tests/data/bench-nodes.txt", import.meta.url);

test("the worker searches the very nodes that the native engine does", () =>
  withWorkers(async (ask) => {
    const { result } = await ask("bench", { nets: NETS, bench: true });
    assert.equal(result, Number(await readFile(PINNED, "utf8")));
  }));

test("a net is fetched only for Hard, a damaged one is refused, and a good one is fetched once", () => {
  const fetched = [];
  const routes = (context) =>
    context.route("**/*.nnue", (route) => {
      fetched.push(route.request().url().match(/(\w+)\.\w+\.nnue/)[1]);
      return fetched.length === 1 ? route.fulfill({ body: "TAFLNNUE\u0001\u0000 and no more" }) : route.continue();
    });
  return withGame({ viewport: PHONE, routes, settings: { thinking_ms: 300 } }, async (game, page) => {
    const warnings = [];
    page.on("console", (message) => warnings.push(message.text()));
    await game.tap("e3-b3");
    await game.afterPlies(2);
    assert.deepEqual(fetched, []);

    await game.press("New game");
    await game.press("Level: Hard");
    await game.press("Start");
    let seen = await game.afterPlies(0);
    for (const plies of [2, 4, 6]) {
      await game.tap(seen.legal_moves[0]);
      seen = await game.afterPlies(plies);
    }
    assert.deepEqual([fetched, seen.notice], [["tablut", "tablut"], null]);
    assert.match(warnings.join(), /The net for tablut is not used.*damaged or cut short/);
  });
});

test("a step that searches fetches the net that its game borrows", () => {
  const fetched = [];
  const routes = (context) =>
    context.route("**/*.nnue", (route) => {
      fetched.push(route.request().url().match(/(\w+)\.\w+\.nnue/)[1]);
      return route.continue();
    });
  const settings = { variant: "market", matchup: { computer: "attackers", level: "medium", step: 13 } };
  return withGame({ viewport: PHONE, routes, settings }, async (game) => {
    await game.tap("e3-b3");
    await game.afterPlies(2);
    await game.shows("Step 13");
    assert.deepEqual(fetched, ["tablut"]);
  });
});
