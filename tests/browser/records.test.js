import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, START, TWO_PLAYERS, savedGame, withGame } from "./harness.js";

const hasMoves = (game, moves) => game.until((seen, wanted) => seen.settled && seen.moves.join(" ") === wanted, moves);
const routes = (context) => context.grantPermissions(["clipboard-read", "clipboard-write"]);

test("games go out and come in by download, file dialog, drop and clipboard", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS, routes }, async (game, page) => {
    await game.tap("e3-b3");
    await game.afterPlies(1);
    await game.press("Library");
    await game.press("Page: This game");
    const [download] = await Promise.all([page.waitForEvent("download"), game.press("Save a file")]);
    const record = await readFile(await download.path(), "utf8");
    assert.match(record, /\[variant:tablut]\n\[rules:dim:9 .*]\n\n1\. e3-b3\n$/);

    await game.press("Page: Games");
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), game.press("Open a file")]);
    const buffer = Buffer.from(`\ufeff${record}d1 – d2`.replaceAll("\n", "\r\n"), "utf16le");
    await chooser.setFiles({ name: "game.otg", mimeType: "text/plain", buffer });
    await hasMoves(game, "e3-b3 d1-d2");

    const dataTransfer = await page.evaluateHandle(() => {
      const dropped = new DataTransfer();
      dropped.items.add(new File(["E3H3"], "moves.txt"));
      return dropped;
    });
    await page.dispatchEvent("#game", "drop", { dataTransfer });
    await hasMoves(game, "e3-h3");

    await page.evaluate(() => navigator.clipboard.writeText("1. e3-a3"));
    await page.keyboard.press("Control+V");
    await hasMoves(game, "e3-a3");

    await game.reload();
    await game.press("Library");
    const { controls } = await game.until((seen) => seen.settled && "More for game 4" in seen.controls);
    assert.ok(!("More for game 5" in controls));
    await game.press("More for game 4");
    await game.press("Delete");
    await game.until((seen) => "More for game 3" in seen.controls && !("More for game 4" in seen.controls));
  }));

test("a link carries a game, and opening one keeps the open game", () =>
  withGame({ viewport: PHONE, settings: { ...TWO_PLAYERS, variant: "brandubh" }, routes }, async (game, page) => {
    await game.tap("d2-e2");
    await game.afterPlies(1);
    await game.press("Library");
    await game.press("Page: This game");
    await game.press("Copy link");
    await game.until((seen) => seen.texts.includes("Copied."));
    const link = await page.evaluate(() => navigator.clipboard.readText());
    assert.equal(link, `${game.url}#tafl=1&variant=brandubh&moves=d2e2`);

    await page.goto("about:blank");
    await page.goto(`${link}+d3d2`);
    await game.ready();
    await hasMoves(game, "d2-e2 d3-d2");
    assert.equal(page.url(), game.url);

    await page.goto(`${link}+a1a2`);
    assert.match((await game.until((seen) => seen.notice)).notice, /move 2: a1-a2 is illegal/);
    await game.press("Library");
    const { controls } = await game.until((seen) => seen.settled && "More for game 2" in seen.controls);
    await game.press(Object.keys(controls).find((name) => name.startsWith("Game 2")));
    await hasMoves(game, "d2-e2");
  }));

test("results and a backup cover a library of more games than are read at once", () => {
  const lost = { start: START, matchup: { computer: "attackers", level: "easy" }, moves: ["e3-h3"], resigned: "defenders" };
  const games = Array.from({ length: 501 }, (_, second) => savedGame({ ...lost, started: new Date(2e12 + 1000 * second).toISOString() }));
  return withGame({ viewport: PHONE, records: Object.assign({}, ...games) }, async (game, page) => {
    await game.press("Library");
    await game.press("Page: Results");
    await game.shows("501");
    await game.press("Page: Backup");
    const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export all")]);
    const { records } = JSON.parse(await readFile(await download.path(), "utf8"));
    assert.equal(Object.keys(records).filter((key) => key.startsWith("game-")).length, 501);
  });
});

test("a browser that wants the player's own tap for the clipboard and the file dialog gets a button", () => {
  // As strict as Safari can be: only while a click is being handled.
  const before = () => {
    for (const [owner, name] of [[Clipboard.prototype, "writeText"], [HTMLInputElement.prototype, "showPicker"]]) {
      const real = owner[name];
      owner[name] = function (...text) {
        if (globalThis.event?.type !== "click") throw new DOMException("", "NotAllowedError");
        return real.apply(this, text);
      };
    }
  };
  return withGame({ viewport: PHONE, settings: TWO_PLAYERS, routes, before }, async (game, page) => {
    for (const name of ["Library", "Page: This game", "Copy link"]) await game.press(name);
    await page.locator("#tap-again").getByRole("button", { name: "Copy" }).tap();
    await game.shows("Copied.");
    for (const name of ["Page: Games", "Open a file"]) await game.press(name);
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByRole("button", { name: "Choose a file" }).tap()]);
    await chooser.setFiles({ name: "game.txt", mimeType: "text/plain", buffer: Buffer.from("e3-h3") });
    await hasMoves(game, "e3-h3");
    assert.ok(await page.locator("#tap-again").isHidden());
  });
});

test("a text field that appears under a double tap does not take the second tap", () =>
  withGame({ viewport: PHONE, records: savedGame({ ...TWO_PLAYERS, start: START, moves: ["e3-h3"] }) }, async (game, page) => {
    await page.evaluate(() => {
      new MutationObserver(() => {
        const field = document.querySelector("#screen input");
        if (field) globalThis.atFirst ??= getComputedStyle(field).pointerEvents;
      }).observe(document.querySelector("#screen"), { childList: true });
    });
    await game.press("Library");
    await page.locator("#screen input").tap();
    assert.deepEqual(await page.evaluate(() => [globalThis.atFirst, document.activeElement.tagName]), ["none", "INPUT"]);
    // Once it has the focus, no tap may take that away.
    const whileGuarded = (field) => (field.closest("#mirror").classList.add("guarded"), getComputedStyle(field).pointerEvents);
    assert.equal(await page.locator("#screen input").evaluate(whileGuarded), "auto");
  }));
