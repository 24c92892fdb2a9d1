// What the first move costs in bytes and seconds, from tablut-server over a link of 20 Mbit/s.

import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Game, PHONE, SOFTWARE_WEBGL } from "./harness.js";
import { withServer } from "./hosts.js";

const BYTES_A_MS = 20_000 / 8;
const LATENCY_MS = 20;
const ROUNDS = 3;

/** A proxy, since Chromium's own throttle misses the workers. All connections share it. */
async function slowLink(port) {
  const link = { bytes: 0, freeAt: 0 };
  const server = createServer(async (near) => {
    const far = connect(port, "127.0.0.1");
    near.on("data", (request) => setTimeout(() => far.write(request), LATENCY_MS));
    near.on("error", () => {}).on("close", () => far.destroy());
    try {
      for await (const chunk of far) {
        link.freeAt = Math.max(link.freeAt, performance.now() - 5) + chunk.length / BYTES_A_MS;
        await sleep(link.freeAt - performance.now());
        link.bytes += chunk.length;
        near.write(chunk);
      }
    } catch {
      // The browser has hung up.
    }
    near.end();
  });
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return Object.assign(link, { url: `http://127.0.0.1:${server.address().port}/` });
}

function noteMoments() {
  const moments = (globalThis.moments = {});
  new PerformanceObserver((list) => (moments.board ??= list.getEntries()[0].renderTime)).observe({ type: "element" });
  new MutationObserver(() => {
    if (document.querySelector("progress")?.value > 0) moments.progress ??= performance.now();
    if (document.querySelector("#loading-screen")?.hidden) moments.playable ??= performance.now();
  }).observe(document, { attributes: true, subtree: true });
}

async function launch(profile, link) {
  const options = { executablePath: process.env.CHROMIUM, args: SOFTWARE_WEBGL, viewport: PHONE, hasTouch: true };
  const context = await chromium.launchPersistentContext(profile, options);
  const game = await Game.inNewTab(context, link.url);
  await game.page.addInitScript(noteMoments);
  // The browser is still busy with its own start.
  await sleep(5000);
  return { context, game };
}

/** Starts a browser on this profile, and makes a move. */
async function visit(profile, link) {
  const { context, game } = await launch(profile, link);
  link.bytes = 0;
  await game.page.goto(link.url);
  const { legal_moves, moves } = await game.until(() => globalThis.moments.playable);
  const needed = link.bytes;
  await game.tap(legal_moves[0]);
  await game.until((seen, plies) => seen.moves.length > plies, moves.length);
  const times = await game.page.evaluate(() => {
    const { board, progress, playable } = globalThis.moments;
    return [board, progress, playable, performance.now()];
  });
  await game.until((seen) => seen.settled && navigator.serviceWorker.controller);
  await context.close();
  return [...times.map((ms) => `${(ms / 1000).toFixed(2)} s`), needed, link.bytes].join(" | ");
}

/** The baseline: how soon a browser that has just started paints a page of one line. */
async function bare(profile, link) {
  const { context, game } = await launch(profile, link);
  await game.page.goto(`${link.url}server.json`);
  const painted = await game.page.waitForFunction(() => performance.getEntriesByName("first-contentful-paint")[0]?.startTime);
  const seconds = (await painted.jsonValue()) / 1000;
  await context.close();
  return `${seconds.toFixed(2)} s`;
}

await withServer(async (url) => {
  const link = await slowLink(new URL(url).port);
  console.log("| Visit | Board shown | Progress shown | Playable | First move made | Bytes until playable | Bytes until offline |");
  for (let round = 0; round < ROUNDS; round += 1) {
    const profile = await mkdtemp(join(tmpdir(), "tablut-"));
    console.log(`| One line of text | ${await bare(profile, link)} |`);
    for (const name of ["Cold", "Warm"]) console.log(`| ${name} | ${await visit(profile, link)} |`);
    await rm(profile, { recursive: true });
  }
});
