import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TWO_PLAYERS, storedRecords, withGame } from "./harness.js";

const storedGames = async (page) => (await storedRecords(page)).map((text) => JSON.parse(text)).filter((record) => record.moves);

test("a browser without WebGL2 is told so", () => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  return withGame({ before, waitForBoard: false }, async (_game, page) => {
    assert.match(await page.getByRole("alert").textContent(), /needs WebGL2/);
  });
});

test("settings from a newer version are set aside, not overwritten", () => {
  const records = { settings: '{"version":99}' };
  return withGame({ viewport: PHONE, records }, async (game, page) => {
    assert.match(await game.notice(), /newer version/);
    await game.press("Level: Hard");
    await game.until((seen) => seen.settings.matchup.level === "hard");
    const resumed = await game.reload();
    assert.deepEqual([resumed.notice, resumed.settings.matchup.level], [null, "hard"]);
    const stored = await storedRecords(page);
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
      assert.match(await game.notice(), words);
    }));
}

test("the computer still moves when its worker will not load", () => {
  const routes = (context) => context.route("**/worker.js", (route) => route.abort());
  return withGame({ viewport: PHONE, routes, expectedErrors: /Failed to load|Failed to fetch/ }, async (game) => {
    await game.tap("e3-b3");
    await game.afterPlies(2);
    assert.match(await game.notice(), /cannot think in the background/);
  });
});

test("where 3D will not compile, the game says so and carries on in 2D", () => {
  // Spoils every shader that deals with light, as a faulty driver might.
  const before = () => {
    const shaderSource = WebGL2RenderingContext.prototype.shaderSource;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, source.includes("fresnel") ? "broken" : source);
    };
  };
  return withGame({ viewport: PHONE, settings: TWO_PLAYERS, before, expectedErrors: /shader|wgpu|rendering error/i }, async (game) => {
    await game.press("View: 3D");
    assert.match(await game.notice(), /3D cannot start/);
    await game.settled();
    await game.tap("e3-b3");
    assert.equal((await game.afterPlies(1)).settings.view, "2d");
    assert.ok((await game.matShare()) > 0.2);
  });
});

test("a worker that dies in mid-search is replaced, and the player is none the wiser", () => {
  const before = () => {
    const [post, wait] = [Worker.prototype.postMessage, setTimeout];
    Worker.prototype.postMessage = function (message) {
      if (!message.request) return post.call(this, message);
      this.terminate();
      Worker.prototype.postMessage = post;
    };
    // Only the wait for the dead worker is cut short.
    globalThis.setTimeout = (then, ms) => wait(then, ms >= 30_000 && Worker.prototype.postMessage !== post ? 100 : ms);
  };
  return withGame({ viewport: PHONE, before }, async (game) => {
    await game.tap("e3-b3");
    assert.equal((await game.afterPlies(2)).notice, null);
  });
});

test("a lost WebGL context brings the game back as it stood, and a second loss asks first", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS, expectedErrors: /context|panicked|unreachable|render/i }, async (game, page) => {
    const lose = () => page.locator("#game").evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await game.tap("e3-b3");
    await game.until((seen) => seen.moves.length === 1);
    await Promise.all([page.waitForEvent("load"), lose()]);
    assert.deepEqual((await game.ready()).moves, ["e3-b3"]);
    assert.ok((await game.matShare()) > 0.2);

    await game.tap("d1-d3");
    await game.afterPlies(2);
    await page.evaluate(() => sessionStorage.setItem("tablut-recovered", Date.now()));
    await lose();
    await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Reload" }).tap()]);
    assert.deepEqual((await game.ready()).moves, ["e3-b3", "d1-d3"]);
  }));

test("a tab that is hidden just after a move has saved it, and goes on when it is back", () => {
  // Headless Chromium has no hidden tabs, so this does what one would: no more frames.
  const before = () => {
    const [nextFrame, held] = [requestAnimationFrame, []];
    let hidden = false;
    Object.defineProperties(document, { hidden: { get: () => hidden }, visibilityState: { get: () => (hidden ? "hidden" : "visible") } });
    globalThis.setHidden = (now) => {
      hidden = now;
      document.dispatchEvent(new Event("visibilitychange"));
      if (!hidden) held.splice(0).forEach((draw) => nextFrame(draw));
    };
    globalThis.requestAnimationFrame = (draw) =>
      nextFrame((time) => {
        if (globalThis.hideAfter === globalThis.tablutProbe?.moves.length && !hidden && globalThis.hideAfter) globalThis.setHidden(true);
        return hidden ? held.push(draw) : draw(time);
      });
  };
  return withGame({ viewport: PHONE, before }, async (game, page) => {
    await page.evaluate(() => (globalThis.hideAfter = 1));
    await game.tap("e3-b3");
    await game.until(() => document.hidden);
    assert.deepEqual((await storedGames(page)).map(({ moves }) => moves), [[[0, "e3-b3"]]]);
    await game.session.send("Page.setWebLifecycleState", { state: "frozen" });
    await game.session.send("Page.setWebLifecycleState", { state: "active" });
    await page.evaluate(() => ((globalThis.hideAfter = 0), globalThis.setHidden(false)));
    assert.equal((await game.afterPlies(2)).notice, null);
  });
});

test("two tabs that take one game different ways keep both", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS }, async (first, page) => {
    await first.tap("e3-b3");
    await first.afterPlies(1);
    const second = await first.secondTab();
    // By text, since the focus would make a tab catch up before it moves.
    const enter = (game, move) =>
      game.page.locator("#move").evaluate((field, move) => ((field.value = move), field.form.requestSubmit()), move);
    await enter(first, "d1-d3");
    await first.afterPlies(2);
    await enter(second, "f1-f2");
    assert.match(await second.notice(), /another window/);
    await second.settled();
    const lines = (await storedGames(page)).map(({ moves }) => moves.map(([, move]) => move).join(" "));
    assert.deepEqual(lines, ["e3-b3 d1-d3", "e3-b3 f1-f2"]);
  }));

test("a window of a few pixels, and one beyond the largest texture, are both survived", () => {
  const before = () => {
    const real = WebGL2RenderingContext.prototype.getParameter;
    WebGL2RenderingContext.prototype.getParameter = function (name) {
      return name === this.MAX_TEXTURE_SIZE ? 2048 : real.call(this, name);
    };
  };
  return withGame({ viewport: PHONE, scale: 1, settings: TWO_PLAYERS, before }, async (game, page) => {
    const resize = async (width, height, drawn) => {
      await page.setViewportSize({ width, height });
      const { frame } = await game.until((_, drawn) => Math.abs(document.querySelector("#game").width - drawn) < 2, drawn);
      return game.until((seen, before) => seen.settled && seen.frame > before, frame);
    };
    await game.tap("e3-b3");
    await game.afterPlies(1);
    // The canvas has a least size, and the page shows a corner of it.
    await resize(3, 2, 320);
    const { squares } = await resize(2555, 500, 2044);
    await game.tapAt(...[squares.d1, squares.d3].map((point) => point.map((length) => 1.25 * length)));
    assert.deepEqual((await game.afterPlies(2)).moves, ["e3-b3", "d1-d3"]);
  });
});
