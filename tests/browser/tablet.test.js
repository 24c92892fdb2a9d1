import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TABLET, TABLET_UPRIGHT, TWO_PLAYERS, withGame } from "./harness.js";

const width = ({ squares: { a5, i5 } }) => Math.hypot(i5[0] - a5[0], i5[1] - a5[1]);

// Software WebGL takes minutes over a tablet's pixels, so those are left to `./build.sh soak`.
for (const viewport of process.env.TABLUT_SOAK ? [TABLET, TABLET_UPRIGHT] : [PHONE]) {
  test(`3D by touch at ${viewport.width}×${viewport.height}`, () =>
    withGame({ viewport, scale: 1, settings: { ...TWO_PLAYERS, quality: "low", trust_small_squares: true } }, async (game, page) => {
      // The switch follows the move at once, so it falls while the piece is still gliding.
      await game.tap("e3-a3");
      await page.keyboard.press("v");
      await game.until((seen) => seen.settings.view === "3d");
      await game.afterPlies(1);
      assert.ok((await game.matShare()) > 0.15);

      await game.tap("d1-d3");
      const usual = await game.afterPlies(2);
      assert.deepEqual([usual.moves, usual.notice], [["e3-a3", "d1-d3"], null]);

      // The pinch begins on a piece and ends on a square that it could move to.
      const { e4, f4, c4, h4 } = usual.squares;
      await game.touch("touchStart", e4, f4);
      await game.touch("touchMove", c4, h4);
      await game.touch("touchEnd");
      const pinched = await game.until((seen, before) => seen.settled && seen.squares.i5[0] !== before, usual.squares.i5[0]);
      assert.ok(width(pinched) > 1.3 * width(usual) && pinched.moves.length === 2);
      assert.deepEqual(await page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
      await game.press("Reset camera");

      const turned = { width: viewport.height, height: viewport.width };
      await page.setViewportSize(turned);
      const rotated = await game.until((seen, before) => seen.settled && seen.controls.Home[1] !== before, usual.controls.Home[1]);
      assert.ok(Object.values(rotated.squares).every(([x, y]) => x > 0 && x < turned.width && y > 0 && y < turned.height));
      await game.tap("e4-e3");
      assert.deepEqual((await game.afterPlies(3)).moves, ["e3-a3", "d1-d3", "e4-e3"]);
    }));
}

test("a dense screen is drawn at its full density, and a finger drags on it", () =>
  withGame({ viewport: { width: 500, height: 800 }, scale: 2, settings: TWO_PLAYERS }, async (game, page) => {
    assert.equal(await page.locator("#game").evaluate((canvas) => canvas.width / canvas.clientWidth), 2);
    const { e3, c3, b3 } = (await game.see()).squares;
    await game.touch("touchStart", e3);
    await game.touch("touchMove", c3);
    await game.touch("touchMove", b3);
    await game.touch("touchEnd");
    assert.deepEqual((await game.afterPlies(1)).moves, ["e3-b3"]);
  }));

test("the panels keep out of a notch", () =>
  withGame({ viewport: PHONE }, async (game) => {
    await game.session.send("Emulation.setSafeAreaInsetsOverride", { insets: { top: 47, bottom: 34 } });
    const { controls } = await game.until((seen) => seen.controls["New game"][1] >= 47);
    assert.ok(controls.Home[1] + controls.Home[3] <= PHONE.height - 34);
  }));
