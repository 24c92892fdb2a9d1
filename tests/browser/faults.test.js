import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TWO_PLAYERS, withGame } from "./harness.js";

const notice = async (game) => (await game.until((seen) => seen.notice)).notice;

test("the loading screen shows how much has really arrived", () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const routes = (context) => context.route("**/Alegreya-Regular.ttf", (route) => held.then(() => route.continue()));
  return withGame({ viewport: PHONE, routes, waitForBoard: false }, async (game, page) => {
    await page.waitForFunction(() => document.querySelector("progress").position > 0.9);
    assert.ok(await page.locator("progress").evaluate((bar) => bar.position < 1));
    release();
    await game.ready();
  });
});

test("a browser without WebGL2 is told so", () => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  return withGame({ before, waitForBoard: false }, async (_game, page) => {
    assert.match(await page.getByRole("alert").textContent(), /needs WebGL2/);
  });
});

test("settings from a newer version are set aside, not overwritten", () => {
  const records = { settings: '{"version":99}' };
  return withGame({ viewport: PHONE, records }, async (game, page) => {
    assert.match(await notice(game), /newer version/);
    await game.press("Level: Hard");
    await game.until((seen) => seen.settings.matchup.level === "hard");
    const resumed = await game.reload();
    assert.deepEqual([resumed.notice, resumed.settings.matchup.level], [null, "hard"]);
    const stored = await page.evaluate(async () => {
      const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await result(indexedDB.open("tablut"));
      return result(database.transaction("records").objectStore("records").getAll());
    });
    assert.ok(stored.includes(records.settings));
  });
});

for (const [name, words, before] of [
  ["full", /storage is full/, () => (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); })],
  ["blocked", /blocks it/, () => (IDBFactory.prototype.open = () => { throw new DOMException("", "SecurityError"); })],
]) {
  test(`${name} storage gets a warning and play goes on`, () =>
    withGame({ viewport: PHONE, before }, async (game) => {
      await game.tap("e3-b3");
      await game.afterPlies(2);
      assert.match(await notice(game), words);
    }));
}

test("the computer still moves when its worker will not load", () => {
  const routes = (context) => context.route("**/worker.js", (route) => route.abort());
  return withGame({ viewport: PHONE, routes, expectedErrors: /Failed to load|Failed to fetch/ }, async (game) => {
    await game.tap("e3-b3");
    await game.afterPlies(2);
    assert.match(await notice(game), /cannot think in the background/);
  });
});

test("where 3D will not compile, the game says so and carries on in 2D", () => {
  // Spoils every shader that deals with light, as a faulty driver might.
  const before = () => {
    const shaderSource = WebGL2RenderingContext.prototype.shaderSource;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.includes("perceptual_roughness") ? "broken" : source);
    };
  };
  return withGame({ viewport: PHONE, settings: TWO_PLAYERS, before, expectedErrors: /shader|rendering error/i }, async (game) => {
    await game.press("View: 3D");
    assert.match(await notice(game), /3D cannot start/);
    await game.settled();
    await game.tap("e3-b3");
    assert.equal((await game.afterPlies(1)).settings.view, "2d");
    assert.ok((await game.matShare()) > 0.2);
  });
});
