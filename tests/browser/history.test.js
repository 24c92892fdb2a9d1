import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, withGame } from "./harness.js";

const at = async (game, route, hash) => {
  await game.until((seen, [route, hash]) => seen.settled && seen.route === route && location.hash === hash, [route, hash]);
};

test("Back goes back one step, Forward returns, and a reload keeps the place", () =>
  withGame({ viewport: PHONE }, async (game, page) => {
    for (const name of ["Daily", "Library", "Page: Backup"]) await game.press(name);
    await at(game, "Backup", "#/library/backup");
    await page.goBack();
    await at(game, "Daily", "#/daily");
    await page.goForward();
    await at(game, "Backup", "#/library/backup");
    await game.reload();
    await at(game, "Backup", "#/library/backup");
    await page.goBack();
    await at(game, "Game", "");

    await game.press("New game");
    await at(game, "NewGame", "");
    await page.goBack();
    await at(game, "Game", "");
    await game.press("Settings");
    await page.keyboard.press("Escape");
    await at(game, "Game", "");
    await page.goBack();
    assert.equal(page.url(), "about:blank", "the game leaves no entry behind");
  }));

test("a lesson is at its step after a reload, and a puzzle's address opens it", () =>
  withGame({ viewport: PHONE }, async (game, page) => {
    await game.press("New here? Learn in a minute");
    await at(game, "Exercise", "#/lesson/moving/1");
    await game.tap("c2-c7");
    await at(game, "Exercise", "#/lesson/moving/2");
    const { position } = await game.settled();
    await game.reload();
    await at(game, "Exercise", "#/lesson/moving/2");
    assert.equal((await game.settled()).position, position);

    await game.press("Home");
    await page.locator("[data-control=puzzle-of-the-day]").press("Enter");
    const { headings } = await game.shows("whatever the other side does");
    await game.reload();
    assert.deepEqual((await game.shows("whatever the other side does")).headings, headings);
    await page.goBack();
    await at(game, "Puzzles", "#/learn/puzzles");
  }));

test("the library is searched through a real input", () =>
  withGame({ viewport: PHONE }, async (game, page) => {
    await game.paste("[event:Club night]\n1. e3-h3");
    await game.afterPlies(1);
    await game.press("Library");
    await page.getByLabel("Search").fill("club night");
    await game.until((seen) => seen.settled && "More for game 1" in seen.controls);
    await page.getByLabel("Search").fill("nothing");
    await game.shows("No game matches.");
  }));
