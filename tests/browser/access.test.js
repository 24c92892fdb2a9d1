import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import axe from "axe-core";
import { PHONE, TWO_PLAYERS, withGame } from "./harness.js";
import { call, withServer } from "./hosts.js";

const focused = (page) => page.evaluate(() => document.activeElement.dataset.control ?? document.activeElement.id);

test("a whole game by screen reader alone", () =>
  withGame({ viewport: PHONE }, async (_game, page) => {
    const hears = (words) => page.locator("[aria-live] > *").filter({ hasText: words }).first().waitFor({ state: "attached" });
    const activate = (name) => page.getByRole("button", { name, exact: true }).press("Enter");
    const enter = async (text, words) => {
      await page.getByLabel("Move", { exact: true }).fill(text);
      await page.keyboard.press("Enter");
      await hears(words);
    };

    await enter("e3-h3", /Attackers: attacker \w+ to \w+.* Your move\./);
    await activate("New game");
    await page.getByRole("dialog", { name: "New game" }).getByText(/not over/).waitFor();
    await activate("Level: Hard");
    await activate("Side: Two players");
    await page.getByRole("button", { name: "Side: Two players", pressed: true }).waitFor();
    await activate("Start");
    await hears("New game. Tablut. Two players. King’s side to move.");

    await enter("", "King: e5. Defenders: c5, d5, e3, e4, e6, e7, f5, g5. Attackers: a4, a5, a6, b5,");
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
    await page.keyboard.press("Tab");
    assert.equal(await focused(page), "move");
    await page.keyboard.press("Shift+Tab");
    for (const key of ["ArrowDown", "ArrowDown", "Enter", "ArrowUp", "Enter"]) await page.keyboard.press(key);
    assert.deepEqual((await game.afterPlies(2)).moves, ["e3-d3", "d1-d2"]);
  }));

test("two players say which of them resigns", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS }, async (game, page) => {
    await game.tap("e3-b3");
    await game.afterPlies(1);
    await page.getByRole("button", { name: "Resign", exact: true }).press("Enter");
    await page.getByRole("dialog", { name: /Who resigns/ }).getByRole("button", { name: "The king’s side resigns" }).press("Enter");
    await game.shows("The attackers win");
  }));

test("a dialog takes the focus and gives it back, and no announcement replaces another", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS }, async (_game, page) => {
    await page.getByRole("button", { name: "New game" }).press("Enter");
    await page.getByRole("dialog", { name: "New game" }).waitFor();
    assert.equal(await focused(page), "dialog");
    await page.getByRole("button", { name: "Side: Attackers" }).press("Space");
    await page.getByRole("button", { name: "Side: Attackers", pressed: true }).waitFor();
    await page.keyboard.press("Escape");
    await page.getByRole("dialog").waitFor({ state: "hidden" });
    assert.equal(await focused(page), "new-game");

    await page.locator("#move").evaluate((field) => ["e3-h3", "d1-d2", "e5"].forEach((text) => ((field.value = text), field.form.requestSubmit())));
    await page.getByRole("log").getByText("e5, the throne").waitFor({ state: "attached" });
    assert.match((await page.locator("#announcements > *").allTextContents()).join("\n"), /^New game$[^]*e3 to h3.*\n.*d1 to d2.*\n.*the throne/m);
  }));

test("every route can be reached through the mirror, and axe finds nothing on it", () =>
  withServer((url) =>
    withGame({ url, viewport: PHONE, settings: { ...TWO_PLAYERS, motion: "reduced" } }, async (game, page) => {
      const steps = {
        type: (text) => page.locator("#move").fill(text).then(() => page.keyboard.press("Enter")),
        move: async () => steps.type((await game.until((seen) => seen.settled && !seen.dialog && !seen.thinking)).legal_moves[0]),
        paste: (text) => game.paste(text),
        opponent: async () => {
          const [{ id }] = (await call(url, "lobby")).offers;
          await call(url, `games/${id}/join`, { name: "42" });
          await call(url, `games/${id}/moves`, { ply: 1, move: "e3-a3" });
          await game.afterPlies(1);
        },
        "break-storage": () => page.evaluate(() => void (IDBObjectStore.prototype.put = () => [].missing())),
      };
      await page.evaluate(axe.source);
      for (const [route, ...path] of JSON.parse(await readFile(new URL("../tour.json", import.meta.url), "utf8"))) {
        // Here the server is a real one from the start.
        for (const step of path.filter((step) => step !== "server")) {
          const [, name, text] = step.match(/(\S+) ?([^]*)/);
          const { frame } = await game.see();
          await (steps[name]?.(text) ?? page.locator(`[data-control="${name}"]:visible:not([aria-disabled])`).press("Enter"));
          await game.until((seen, before) => seen.frame > before + 3, frame);
        }
        const { headings } = await game.until((seen, route) => seen.settled && seen.route === route, route);
        assert.ok(headings.includes(await page.getByRole("heading", { level: 2 }).first().textContent()), route);
        const { violations } = await page.evaluate(() => globalThis.axe.run());
        assert.deepEqual(violations.map(({ id, nodes }) => `${route}: ${id}: ${nodes[0].html}`), []);
      }
    }),
  ));
