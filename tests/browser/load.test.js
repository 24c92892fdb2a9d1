import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TWO_PLAYERS, savedGame, withGame } from "./harness.js";

const BEFORE_A_TRIPLE_CAPTURE = { variant: "tablut", board: "/2t6/2T6/tT1Tt4/9/9/9/6K2/2t6/9/", to_move: "attackers" };

test("the loading screen shows a board, and how much has really arrived", () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const routes = (context) => context.route("**/Alegreya-Regular.*.ttf", (route) => held.then(() => route.continue()));
  return withGame({ viewport: PHONE, routes, waitForBoard: false }, async (game, page) => {
    await page.waitForFunction(() => document.querySelector("progress").position > 0.9);
    assert.ok(await page.locator("progress").evaluate((bar) => bar.position < 1));
    assert.ok((await game.matShare()) > 0.15, "no board is shown meanwhile");
    assert.equal(await page.locator("link[rel=manifest]").count(), 0, "an offer to install would slow the start");
    release();
    await game.ready();
    assert.equal(await page.getAttribute("link[rel=manifest]", "href"), "manifest.webmanifest");
  });
});

test("the first move needs no net and no puzzle, and puzzles that do not come can be asked for again", () => {
  const routes = (context) => context.route("**/*.jsonl", (route) => route.abort(), { times: 1 });
  return withGame({ viewport: PHONE, routes, expectedErrors: /ERR_FAILED/ }, async (game, _page, host) => {
    await game.tap("e3-b3");
    await game.afterPlies(2);
    assert.deepEqual(host.asked.filter((path) => /nets|puzzles/.test(path)), []);
    await game.press("Learn");
    await game.shows("The puzzles cannot be fetched: there is no connection.");
    await game.press("Back");
    for (const name of ["Learn", "Page: Puzzles", "Puzzle 1"]) await game.press(name);
    await game.shows("with one move");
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
    const settings = { view, quality: "medium", speed: "fast", trust_small_squares: true };
    const records = savedGame({ ...TWO_PLAYERS, start: BEFORE_A_TRIPLE_CAPTURE });
    return withGame({ viewport: { width: 320, height: 400 }, settings, records, before }, async (game, page) => {
      const linked = () => page.evaluate(() => globalThis.linked);
      const atStart = await linked();
      await game.tap("c8-c3");
      assert.doesNotMatch((await game.afterPlies(1)).position, /T/);
      assert.ok(atStart > 0);
      assert.equal(await linked(), atStart);
    });
  });
}

function noteGlCalls() {
  const calls = (globalThis.calls = []);
  const note = (name, width) => calls.push({ name, frame: globalThis.tablutProbe?.frame, width });
  for (const name of ["linkProgram", "drawElementsInstanced", "viewport"]) {
    const real = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...values) {
      note(name, values[2]);
      return real.apply(this, values);
    };
  }
  const noteUncovering = (changes) => changes.some(({ target }) => target.id === "loading-screen") && note("uncover");
  new MutationObserver(noteUncovering).observe(document, { attributeFilter: ["hidden"], subtree: true });
}

for (const view of ["2d", "3d"]) {
  test(`a start in ${view} draws only at the page's size, and uncovers the first frame that is drawn, with all its shaders`, () =>
    withGame({ viewport: PHONE, scale: 1, settings: { view }, before: noteGlCalls }, async (_game, page) => {
      const calls = (name) => page.evaluate((name) => globalThis.calls.filter((call) => call.name === name), name);
      assert.deepEqual(new Set((await calls("viewport")).map(({ width }) => width)), new Set([PHONE.width]));
      const [[firstDraw], [uncovered]] = [await calls("drawElementsInstanced"), await calls("uncover")];
      assert.equal(firstDraw.frame, uncovered.frame);
      // One for the canvas, and then the board's, the panels', the copy to the screen and, in 3D, the pieces'.
      const inFirstFrame = (await calls("linkProgram")).map(({ frame }) => frame === firstDraw.frame);
      assert.deepEqual(inFirstFrame, [false, true, true, true, ...(view === "3d" ? [true] : [])]);
    }));
}

test("a tap on the loading board selects that piece once the game is up", () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const routes = (context) => context.route("**/Alegreya-Regular.*.ttf", (route) => held.then(() => route.continue()));
  return withGame({ viewport: PHONE, routes, waitForBoard: false }, async (game, page) => {
    const { x, y, width } = await page.locator("#loading-board").boundingBox();
    await game.tapAt([x + width / 2, y + width / 2 + (2 * width) / 10.4]);
    await page.locator("#early-tap").waitFor();
    release();
    await game.until((seen) => seen.held === "e3");
    await game.tap("b3");
    assert.equal((await game.afterPlies(2)).moves[0], "e3-b3");
  });
});

const OLD_BROWSERS = { "AbortSignal.timeout": () => delete AbortSignal.timeout, SIMD: () => (WebAssembly.validate = () => false) };

for (const [feature, before] of Object.entries(OLD_BROWSERS)) {
  test(`a browser without ${feature} is told that it is too old, and fetches no game`, () =>
    withGame({ viewport: PHONE, before, waitForBoard: false }, async (_game, page, host) => {
      await page.waitForLoadState("networkidle");
      assert.match(await page.getByRole("alert").textContent(), /too old .* Safari 16\.4/);
      assert.deepEqual([await page.locator("#progress").isVisible(), host.asked.filter((path) => path.endsWith(".wasm"))], [false, []]);
    }));
}
