import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFile, cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { PHONE, withGame } from "./harness.js";
import { built } from "./hosts.js";

const TARGET = dirname(dirname(process.env.TABLUT_SERVER_PROGRAM));
const installed = (game) => game.until(() => navigator.serviceWorker.controller);

/** The same build, but with a page and a worker that say that they are newer. */
async function buildNewer(folder) {
  const [parts, site] = [join(folder, "parts"), join(folder, "site")];
  await cp(join(TARGET, "parts"), parts, { recursive: true });
  for (const name of ["main.js", "worker.js"]) await appendFile(join(parts, name), "globalThis.isNewer = true;");
  execFileSync(join(TARGET, "debug", "tablut-site"), [parts, site]);
  return site;
}

test("after one visit it can be installed, and plays, reviews and sets puzzles with no network", () => {
  const settings = { matchup: { computer: "attackers", level: "hard" }, thinking_ms: 300 };
  return withGame({ viewport: PHONE, offline: true, settings }, async (game, page, host) => {
    const warnings = [];
    page.on("console", (message) => /net for|offline/.test(message.text()) && warnings.push(message.text()));
    await installed(game);
    const { installabilityErrors } = await game.session.send("Page.getInstallabilityErrors");
    assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
    host.close();
    await game.session.send("Network.clearBrowserCache");

    await game.reload();
    const sizes = await page.evaluate(async (index) => {
      const { FILES } = await import(index);
      const size = async (name) => (await (await fetch(FILES[name].url)).blob()).size;
      const pair = async (asked, given) => [await size(`assets/art/${asked}.webp`), FILES[`assets/art/${given}.webp`].bytes];
      return Promise.all([pair("large/table", "large/table"), pair("large/hide-tablut", "large/hide-tablut"), pair("large/glass-brandubh", "glass-brandubh")]);
    }, `./${built("built.js")}`);
    for (const [got, wanted] of sizes) assert.equal(got, wanted);
    await game.tap("e3-b3");
    await game.afterPlies(2);
    for (const name of ["Resign", "Yes, resign", "Review this game"]) await game.press(name);
    await game.shows("Review complete");
    for (const name of ["Play", "Learn", "Page: Puzzles", "Next unsolved puzzle"]) await game.press(name);
    assert.deepEqual([(await game.shows("with one move")).notice, warnings], [null, []]);
  });
});

test("a new version waits for the game to end, and then replaces page and worker together", async () => {
  const folder = await mkdtemp(join(tmpdir(), "tablut-"));
  const versions = async (game) =>
    Promise.all([game.page, await game.engineWorker()].map((place) => place.evaluate(() => Boolean(globalThis.isNewer))));
  try {
    await withGame({ viewport: PHONE, offline: true }, async (game, page, host) => {
      await installed(game);
      await game.tap("e3-b3");
      const { moves } = await game.afterPlies(2);
      host.folder = await buildNewer(folder);
      await game.reload();
      await page.evaluate(async () => (globalThis.registration = await (await navigator.serviceWorker.ready).update()));
      await game.until(() => globalThis.registration.waiting);
      assert.deepEqual([await versions(game), await page.locator("#update").isVisible()], [[false, false], false]);

      for (const name of ["Resign", "Yes, resign"]) await game.press(name);
      await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Update" }).tap()]);
      const resumed = await game.ready();
      assert.deepEqual([await versions(game), resumed.moves, resumed.reason], [[true, true], moves, "resignation"]);
      assert.equal((await page.evaluate(() => caches.keys())).length, 1);
    });
  } finally {
    await rm(folder, { recursive: true });
  }
});
