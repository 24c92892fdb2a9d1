import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { test } from "node:test";
import { PHONE, START, TWO_PLAYERS, savedGame, storedRecords, withGame } from "./harness.js";

const RELEASED = new URL("../../crates/tablut-save/tests/fixtures/released-player/", import.meta.url);
const fixture = (name) => readFile(new URL(name, RELEASED), "utf8");
const storedMoves = async (page) => (await storedRecords(page)).flatMap((text) => JSON.parse(text).moves?.map(([, move]) => move) ?? []);

test("a player's data from the release opens whole, and so do its links", async () => {
  const files = await readdir(new URL("data", RELEASED));
  const records = Object.fromEntries(await Promise.all(files.map(async (file) => [file.replace(".json", ""), await fixture(`data/${file}`)])));
  const [backup, links] = [JSON.parse(await fixture("backup.json")), JSON.parse(await fixture("links.json"))];
  await withGame({ viewport: PHONE, records }, async (game, page) => {
    const seen = await game.settled();
    const resumed = JSON.parse(records[JSON.parse(records["in-hand"]).game]);
    assert.deepEqual([seen.notice, seen.moves], [null, resumed.moves.map(([, move]) => move)]);
    assert.deepEqual({ version: 1, ...seen.settings }, backup.records.settings);
    await game.press("Library");
    await game.press("Page: Backup");
    const [download] = await Promise.all([page.waitForEvent("download"), game.press("Export all")]);
    assert.deepEqual(JSON.parse(await readFile(await download.path(), "utf8")), backup);

    for (const { link, position, moves } of links) {
      await page.goto(game.url + new URL(link).hash);
      await game.until((seen, wanted) => seen.settled && seen.position + seen.moves === wanted, position + moves);
    }
  });
});

for (const [how, drop] of [
  ["closed with no event", () => globalThis.connections.forEach((connection) => connection.close())],
  ["lost in mid-transaction", () => globalThis.connections.forEach((connection) => (connection.isLost = true))],
]) {
  test(`saving goes on after the connection to IndexedDB is ${how}`, () => {
    const before = () => {
      const { transaction } = IDBDatabase.prototype;
      globalThis.connections = new Set();
      IDBDatabase.prototype.transaction = function (...parameters) {
        globalThis.connections.add(this);
        const begun = transaction.apply(this, parameters);
        if (this.isLost) queueMicrotask(() => begun.abort());
        return begun;
      };
    };
    return withGame({ viewport: PHONE, settings: TWO_PLAYERS, before }, async (game, page) => {
      await page.evaluate(drop);
      await game.tap("e3-b3");
      await game.afterPlies(1);
      await game.press("Library");
      const seen = await game.until((seen) => seen.notice || "More for game 1" in seen.controls);
      assert.deepEqual([seen.notice, await storedMoves(page)], [null, ["e3-b3"]]);
    });
  });
}

test("a move is kept even if the page closes before storage has answered", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS }, async (game, page) => {
    // From now on the answer to a read never reaches the page.
    await page.evaluate(() => {
      Object.defineProperty(IDBRequest.prototype, "onsuccess", { set() {} });
      Object.defineProperty(IDBTransaction.prototype, "oncomplete", { set() {} });
    });
    await game.tap("e3-b3");
    await game.afterPlies(1);
    assert.deepEqual((await game.reload()).moves, ["e3-b3"]);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  }));

test("a browser is asked to keep the games once there is one, and the Backup page says if it will not", () => {
  const before = () => {
    globalThis.requests = [];
    StorageManager.prototype.persisted = async () => false;
    StorageManager.prototype.persist = () => new Promise((answer) => globalThis.requests.push(answer));
  };
  return withGame({ viewport: PHONE, before }, async (game, page) => {
    const requests = () => page.evaluate(() => globalThis.requests.length);
    await game.press("Side: Two players");
    await game.press("No lesson, thanks");
    await game.settled();
    assert.equal(await requests(), 0);
    await game.tap("e3-b3 d1-d3");
    await game.afterPlies(2);
    assert.equal(await requests(), 1);

    await game.press("Library");
    await game.press("Page: Backup");
    await game.shows("has not promised to keep");
    await page.evaluate(() => globalThis.requests[0](true));
    await game.until((seen) => "Export all" in seen.controls && !seen.texts.join().includes("has not promised"));
  });
});

test("two tabs keep each other's settings", () =>
  withGame({ viewport: PHONE }, async (first) => {
    const second = await first.secondTab();
    await second.press("Level: Hard");
    await second.until((seen) => seen.settled && seen.settings.matchup.level === "hard");
    await first.press("Turn the board");
    await first.until((seen) => seen.settled && seen.settings.turns === 1);
    const { settings } = await first.reload();
    assert.deepEqual([settings.matchup.level, settings.turns], ["hard", 1]);
  }));

test("the library dates a game in the player's own time", () => {
  const records = savedGame({ started: "2026-12-01T23:30:00Z", start: START, ...TWO_PLAYERS, moves: ["e3-h3"] });
  return withGame({ viewport: PHONE, records, timezoneId: "Europe/Stockholm" }, async (game) => {
    await game.press("Library");
    const { controls } = await game.until((seen) => "More for game 1" in seen.controls);
    assert.match(Object.keys(controls).find((name) => name.startsWith("Game 1")), /2 Dec 2026/);
  });
});
