// The main paths in Firefox and in WebKit. Every other browser test runs in Chromium.

import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { matShare } from "./harness.js";
import { BROWSERS, withBrowser } from "./webdriver.js";

// WebKitGTK otherwise crashes at random as the game starts. docs/performance.md has the figures.
process.env.JSC_useConcurrentJIT = "0";

const assertBoardIsDrawn = async (game) => assert.ok((await game.evaluate(matShare, await game.screenshot())) > 0.15, "no board is drawn");
const hasText = (game, text) => game.until((seen) => seen.texts.some((shown) => shown.includes(text)));

/** Presses a control, and the page's own button too if the browser then asks for a tap of its own. */
async function pressWithGesture(game, name) {
  await game.press(name);
  if (await game.evaluate(() => !document.querySelector("#tap-again").hidden)) await game.tapElement("#tap-again-action");
}

const STEPS = {
  async "it loads, and Hard answers a move"(game) {
    await assertBoardIsDrawn(game);
    await game.press("Level: Hard");
    assert.equal((await game.move()).notice, null);
  },

  async "3D is drawn and played"(game) {
    const { moves } = await game.press("View: 3D");
    const seen = await game.move();
    assert.deepEqual([seen.settings.view, seen.notice, seen.moves.length], ["3d", null, moves.length + 2]);
    await assertBoardIsDrawn(game);
    await game.press("View: 2D");
  },

  async "a reload keeps the game"(game) {
    const { moves } = await game.see();
    assert.deepEqual((await game.reload()).moves, moves);
  },

  async "the board fits an upright window, and a narrow one as in Split View"(game) {
    for (const [width, height] of [[700, 1000], [500, 900], [900, 640]]) {
      await game.resize(width, height);
      await game.until(async ({ squares }) => {
        const [across, down] = await game.evaluate(() => [innerWidth, innerHeight]);
        const isInside = Object.values(squares).every(([x, y]) => x > 0 && x < across && y > 0 && y < down);
        return across < down === width < height && across <= width && isInside && squares.i5[0] - squares.a5[0] > 0.55 * Math.min(across, down);
      });
    }
  },

  async "the panel for playing by text outlasts a tap on it"(game) {
    await game.evaluate(() => document.querySelector("#move").focus());
    await game.tapElement("#move-help");
    assert.equal(await game.evaluate(() => document.activeElement.id), "move-panel");
    await game.tapElement("#game");
  },

  async "a game is copied, exported and imported"(game, _host, folder) {
    const { moves, legal_moves } = await game.press("Library");
    await game.press("Page: This game");
    await pressWithGesture(game, "Copy link");
    await hasText(game, "Copied.");
    await game.press("Save a file");
    await game.until(() => game.evaluate(() => globalThis.download));
    const { name, text } = await game.evaluate(() => globalThis.download);
    await writeFile(join(folder, name), `${text}\n${legal_moves[0]}`);
    await game.press("Page: Games");
    await game.type("#file", join(folder, name));
    const opened = await game.until((seen) => seen.moves.length > moves.length);
    assert.deepEqual(opened.moves.slice(0, moves.length + 1), [...moves, legal_moves[0]]);
  },

  async "it starts and plays with no network"(game, host) {
    await game.until(() => game.evaluate(() => Boolean(navigator.serviceWorker.controller)));
    host.close();
    await game.reload();
    for (const name of ["Daily", "Play today’s game"]) await game.press(name);
    assert.equal((await game.move()).notice, null);
    await assertBoardIsDrawn(game);
  },
};

for (const browser of Object.keys(BROWSERS)) {
  test(browser, (t) =>
    withBrowser(browser, async (...world) => {
      // Each step goes on from the one before.
      let hasPassed = true;
      for (const [name, step] of Object.entries(STEPS)) {
        const skip = !hasPassed;
        hasPassed = false;
        await t.test(name, { skip }, async () => {
          await step(...world);
          hasPassed = true;
        });
      }
    }),
  );
}
