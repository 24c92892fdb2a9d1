import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { PHONE, withGame } from "./harness.js";

const ART = join(process.env.TABLUT_SITE, "assets/art");
const DARK_PICTURE = join(ART, readdirSync(ART).find((name) => name.startsWith("table.")));

/** Lets a test end the decoder's silence at once, and counts the pictures that it has decoded. */
function watchDecoder() {
  const wait = setTimeout;
  globalThis.setTimeout = (then, ms) => (ms === 15_000 ? void (globalThis.endSilence = then) : wait(then, ms));
  globalThis.decoded = 0;
  globalThis.Worker = class extends Worker {
    constructor(...values) {
      super(...values);
      this.addEventListener("message", ({ data }) => (globalThis.decoded += data instanceof Uint8Array));
    }
  };
}

test("the board shows what is in the files, and is not painted", () => {
  const routes = (context) => context.route("**/hide-tablut.*.webp", (route) => route.fulfill({ path: DARK_PICTURE }));
  return withGame({ viewport: PHONE, routes }, async (game) => assert.ok((await game.matShare()) < 0.1));
});

test("a decoder with nothing to do is ended, and another starts for the next picture", () =>
  withGame({ viewport: PHONE, before: watchDecoder }, async (game, page) => {
    // Five small pictures and two large ones.
    await page.waitForFunction(() => globalThis.decoded === 7);
    const decoder = page.workers().find((worker) => worker.url().endsWith("decoder-worker.js"));
    await Promise.all([decoder.waitForEvent("close"), page.evaluate(() => globalThis.endSilence())]);
    await game.press("Settings");
    await page.waitForFunction(() => globalThis.decoded > 7);
  }));

const FAULTS = {
  "do not come": ["**/*.webp", (route) => route.abort()],
  "are damaged": ["**/*.webp", (route) => route.fulfill({ body: "RIFF" })],
  "have no worker to decode them": ["**/decoder-worker.js", (route) => route.abort()],
  "have no wasm to decode them": ["**/tablut_decoder_bg.*", (route) => route.abort()],
};

for (const [fault, route] of Object.entries(FAULTS)) {
  test(`pictures that ${fault} are painted instead`, () =>
    withGame({ viewport: PHONE, routes: (context) => context.route(...route), expectedErrors: /ERR_FAILED/ }, async (game) =>
      assert.ok((await game.matShare()) > 0.15),
    ));
}

test("pictures are painted when the decoder never answers", () => {
  const routes = (context) => context.route("**/decoder-worker.js", (route) => route.fulfill({ contentType: "text/javascript", body: "" }));
  return withGame({ viewport: PHONE, routes, before: watchDecoder, waitForBoard: false }, async (game, page) => {
    await game.until((seen) => seen.settled);
    assert.ok(await page.locator("#loading-screen").isVisible());
    await page.evaluate(() => globalThis.endSilence());
    await game.ready();
    assert.ok((await game.matShare()) > 0.15);
  });
});
