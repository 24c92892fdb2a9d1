// Preparing a match and a lesson, by touch on a tablet.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { TABLET, TABLET_UPRIGHT, withGame } from "./harness.js";

const GAME = `[variant:copenhagen][event:Club match][attackers:North][defenders:South]
a5-c5 f4-c4 f10-i10 e5-e3 j6-j9 d6-c6 a4-b4 f5-b5 d1-d4 e7-b7 k5-h5 e3-b3 f2-f5 e6-e2 e11-e3 f6-e6
a8-e8 e6-e4 h11-h7 b5-a5 h5-h6 c6-c4 g11-g8 e4-d4 e3-d3 c4-c2 f11-f8 d4-a4 h6-g6 a4-a1`;

const routes = (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]);

async function press(game, ...names) {
  for (const name of names) await game.press(name);
}

async function copied(game, button) {
  await game.press(button);
  await game.shows("Copied.");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

async function saved(game, button) {
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press(button)]);
  return readFile(await download.path());
}

async function type(game, label, text) {
  const field = game.page.getByRole("textbox", { name: label });
  await field.tap();
  await field.pressSequentially(text);
}

test("a lost game is reviewed and annotated, and its link opens in a new profile", async () => {
  let link;
  await withGame({ viewport: TABLET_UPRIGHT, routes }, async (game) => {
    await game.paste(GAME);
    await game.afterPlies(30);
    await press(game, "Switch the engine off", "Review this game");
    const { squares, shown_plies } = await game.shows("Costliest for the attackers");
    assert.equal(shown_plies % 2, 1);
    await press(game, "Comment on this move");
    await type(game, "Comment", "Too <slow> & loose");
    await press(game, "Sign: Mistake", "Draw");
    await game.touch("touchStart", squares.f6);
    await game.touch("touchMove", squares.c3);
    await game.touch("touchEnd");
    await press(game, "Stop drawing", "Share");
    assert.match(String(await saved(game, "Save SVG")), /class="arrow"[^]*>Too &lt;slow&gt; &amp; loose<\/text>/);
    const png = await saved(game, "Save PNG");
    assert.ok(png.toString("latin1", 1, 4) === "PNG" && png.readUInt32BE(16) === 1000 && png.length > 20_000);
    link = new URL(await copied(game, "Copy link"));
  });
  await withGame({ viewport: TABLET }, async (game, page) => {
    await page.goto(game.url + link.hash);
    await game.afterPlies(30);
    await game.reload();
    await game.until((seen) => seen.settled && seen.route === "Analysis");
    await page.keyboard.press("Home");
    await game.shows("North (attackers) against South");
    await game.shows("Too <slow> & loose");
  });
});

test("a study is made, printed, and played through from its link", async () => {
  let link;
  await withGame({ viewport: TABLET, routes }, async (game, page) => {
    await press(game, "Library", "Page: Studies", "New study");
    await type(game, "The study’s name", "Roads");
    await press(game, "Done");
    for (const [number, king, answer] of [[1, "c3", "c3-a3"], [2, "g7", "g7-g9"], [3, "c7", "c7-a7"]]) {
      await press(game, "New chapter", "Clear the board", "Piece: King");
      await game.tap(king);
      await press(game, "Piece: Attacker");
      await game.tap("h2");
      await press(game, "Done");
      await game.until((seen) => seen.settled && seen.route === "Analysis");
      await game.tap(answer);
      await press(game, "Chapters", `More for chapter ${number}`, number < 3 ? "Opens as: Find the move" : "Opens as: Play it out");
      // The dialog's height follows the choice.
      await game.shows(number < 3 ? "The main line is the answer" : "plays to the end");
      await press(game, "Done");
    }
    await press(game, "Name and share", "Print");
    await page.frameLocator("iframe").locator("#answers").waitFor({ state: "attached" });
    assert.equal(await page.frameLocator("iframe").locator("figure svg").count(), 3);
    link = new URL(await copied(game, "Copy link"));
  });
  await withGame({ viewport: TABLET_UPRIGHT }, async (game, page) => {
    await page.goto(game.url + link.hash);
    await press(game, "Start");
    await game.shows("Chapter 1 of 3");
    await game.tap("c3-c4");
    await game.shows("That is not the move");
    await game.tap("c3-a3");
    await press(game, "Next chapter");
    await page.waitForURL(/#\/study\/.*\/2$/);
    await game.reload();
    await game.shows("Chapter 2 of 3");
    await game.tap("g7-i7");
    await press(game, "Next chapter");
    await game.shows("against Easy");
    await game.tap("c7-a7");
    await press(game, "Finish");
    assert.match(await game.notice(), /last chapter/);
  });
});
