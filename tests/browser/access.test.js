import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TWO_PLAYERS, withGame } from "./harness.js";

test("a whole game through the HTML controls alone", () =>
  withGame({ viewport: PHONE }, async (_game, page) => {
    const hears = (words) => page.locator("[aria-live]").filter({ hasText: words }).waitFor({ state: "attached" });
    const activate = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
    const enter = async (text, words) => {
      await page.getByLabel("Move", { exact: true }).fill(text);
      await page.keyboard.press("Enter");
      await hears(words);
    };

    await enter("e3-h3", /Attackers: attacker \w+ to \w+.* Your move\./);
    await page.getByLabel("Side").focus();
    await page.getByLabel("Side").selectOption("Two players");
    await page.getByLabel("Level").selectOption("Hard");
    await activate("New game");
    await page.getByRole("alertdialog", { name: /not over/ }).waitFor();
    await activate("Yes");
    await hears("New game. Tablut. Two players. King’s side to move.");

    await activate("Read the position");
    await hears("King: e5. Defenders: c5, d5, e3, e4, e6, e7, f5, g5. Attackers: a4, a5, a6, b5,");
    await enter("d5", "d5: defender. It can reach d2, d3, d4, d6, d7, d8.");
    await enter("<b>x</b>", '"<b>x</b>" is not a move such as e3-h3.');
    await enter("e3-d2", "Pieces move in straight lines");
    await enter("E3 - C3", "King’s side: defender e3 to c3. Attackers to move.");
    await enter("d1-d3", "attacker d1 to d3");
    await enter("e4-e3", "takes the attacker on d3");
    await enter("f1-f2", "attacker f1 to f2");
    await activate("Undo");
    await hears("Move taken back. Attackers to move.");
    await enter("a4-a1", "attacker a4 to a1");
    await enter("e5-e4", "Raichi! The king has an open road. He can reach a4.");
    await enter("i6-i7", "attacker i6 to i7");
    await enter("e4-a4", "The king has escaped. The king’s side wins. King’s side: 100 + 2 × (40 − 4 moves) = 172 points.");
  }));

test("the keyboard plays on the canvas, and can leave it", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS }, async (game, page) => {
    for (const key of ["ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowLeft", "Space"]) await page.keyboard.press(key);
    assert.deepEqual((await game.afterPlies(1)).moves, ["e3-d3"]);
    await page.keyboard.press("Shift+Tab");
    assert.equal(await page.evaluate(() => document.activeElement.textContent), "New game");
  }));

test("two players say which of them resigns", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS }, async (game, page) => {
    await game.tap("e3-b3");
    await game.afterPlies(1);
    await page.getByRole("button", { name: "Resign", exact: true }).press("Enter");
    await page.getByRole("alertdialog", { name: /Who resigns/ }).getByRole("button", { name: "The king’s side resigns" }).press("Enter");
    await game.shows("The attackers win");
  }));
