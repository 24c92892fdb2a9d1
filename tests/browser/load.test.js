import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TWO_PLAYERS, withGame } from "./harness.js";

test("the loading screen shows a board, and how much has really arrived", () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const routes = (context) => context.route("**/Alegreya-Regular.*.ttf", (route) => held.then(() => route.continue()));
  return withGame({ viewport: PHONE, routes, waitForBoard: false }, async (game, page) => {
    await page.waitForFunction(() => document.querySelector("progress").position > 0.9);
    assert.ok(await page.locator("progress").evaluate((bar) => bar.position < 1));
    assert.ok((await game.matShare()) > 0.15, "no board is shown meanwhile");
    release();
    await game.ready();
  });
});

test("the first move needs no net and no puzzle, and puzzles that do not come can be asked for again", () => {
  const routes = (context) => context.route("**/*.jsonl", (route) => route.abort(), { times: 1 });
  return withGame({ viewport: PHONE, routes, expectedErrors: /ERR_FAILED/ }, async (game, page, host) => {
    await game.tap("e3-b3");
    await game.afterPlies(2);
    assert.deepEqual(host.asked.filter((path) => /nets|puzzles/.test(path)), []);
    await game.press("Learn");
    await game.shows("The puzzles cannot be fetched: there is no connection.");
    await game.press("Close");
    await page.getByRole("button", { name: "Solve a puzzle" }).press("Enter");
    await game.shows("Win in one");
  });
});

for (const view of ["2d", "3d"]) {
  test(`no shader is compiled for the first move or the first capture in ${view}`, () => {
    const before = () => {
      const link = WebGL2RenderingContext.prototype.linkProgram;
      WebGL2RenderingContext.prototype.linkProgram = function (program) {
        globalThis.linked = (globalThis.linked ?? 0) + 1;
        link.call(this, program);
      };
    };
    const settings = { ...TWO_PLAYERS, view, quality: "high" };
    return withGame({ viewport: { width: 320, height: 480 }, settings, before }, async (game, page) => {
      const linked = () => page.evaluate(() => globalThis.linked);
      const atStart = await linked();
      let seen;
      for (const [ply, move] of ["e3-d3", "a4-a2", "c5-c2", "d1-d2", "d3-e3", "a2-b2"].entries()) {
        await game.tap(move);
        seen = await game.afterPlies(ply + 1);
      }
      assert.equal(seen.position.match(/T/g).length, 7);
      assert.ok(atStart > 0);
      assert.equal(await linked(), atStart);
    });
  });
}
