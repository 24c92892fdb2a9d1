import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, withGame } from "./harness.js";

const translations = (page) =>
  page.evaluate(() => performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/locales\/(\w+)/)?.[1] ?? []));
const activate = (page, id) => page.locator(`[data-control="${id}"]:visible`).press("Enter");

test("the page and the game follow the browser's language, and a chosen one is fetched then and kept offline", () => {
  const before = () => Object.defineProperty(navigator, "languages", { value: ["se-NO", "nn-NO", "en"] });
  return withGame({ viewport: PHONE, before, offline: true, expectedErrors: /ERR_/ }, async (game, page, host) => {
    assert.equal(await page.getAttribute("html", "lang"), "nb");
    assert.notEqual(await page.locator("#update-now").textContent(), "Update");
    const manifest = await page.evaluate(async () => (await fetch(document.querySelector("link[rel=manifest]").href)).json());
    assert.equal(manifest.lang, "nb");
    assert.deepEqual(new Set(await translations(page)), new Set(["nb"]));

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    for (const id of ["settings", "settings-language", "settings-language/fr"]) await activate(page, id);
    await game.shows("Langue");
    const kept = () => caches.keys().then(async ([name]) => (await (await caches.open(name)).keys()).filter(({ url }) => url.endsWith(".ftl")).length);
    while ((await page.evaluate(kept)) < 2) await page.waitForTimeout(50);
    host.close();
    await game.reload();
    await game.shows("Langue");
    assert.equal(await page.getAttribute("html", "lang"), "fr");
  });
});

test("the engine's worker runs in a browser that is set to another language", () =>
  withGame({ viewport: PHONE, locale: "sv-SE" }, async (game) => {
    await game.tap("e3-b3");
    const { notice } = await game.afterPlies(2);
    const worker = await game.engineWorker();
    assert.deepEqual([notice, await worker.evaluate(() => navigator.languages[0])], [null, "sv-SE"]);
  }));
