// What the first move costs in bytes and seconds, and how long a switch to 3D holds up the page.
// The argument is the released build, which is measured turn about with this one.

import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Game, PHONE, SOFTWARE_WEBGL } from "./harness.js";
import { withServer } from "./hosts.js";
import { BROWSERS, withBrowser } from "./webdriver.js";

const BYTES_A_MS = 20_000 / 8;
const LATENCY_MS = 20;
const ROUNDS = Number(process.env.TABLUT_ROUNDS ?? 3);
const BUILDS = { Released: process.argv[2], "This build": process.env.TABLUT_SITE };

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
    if (moments.playable || !document.querySelector("#loading-screen, #curtain")?.hidden) return;
    moments.playable = performance.now();
    // The GPU may still be at work on that frame, and holds up the next until it is done.
    requestAnimationFrame(() => (moments.nextFrame = performance.now()));
  }).observe(document, { attributes: true, subtree: true });
}

/** Runs in the page. The longest time for which its thread has been too busy to run a timer. */
function watchForFreezes() {
  let last = performance.now();
  window.longestFreeze = 0;
  setInterval(() => {
    window.longestFreeze = Math.max(window.longestFreeze, performance.now() - last);
    last = performance.now();
  }, 10);
}

const isIn3d = (seen) => seen.settled && seen.settings.view === "3d";

/** Starts a browser on this profile, and makes a move. With `andThen`, it returns what that does instead. */
async function visit(profile, link, andThen) {
  const options = { executablePath: process.env.CHROMIUM, args: SOFTWARE_WEBGL, viewport: PHONE, hasTouch: true };
  const context = await chromium.launchPersistentContext(profile, options);
  const game = await Game.inNewTab(context, link.url);
  await game.page.addInitScript(noteMoments);
  // The browser is still busy with its own start.
  await sleep(3000);
  link.bytes = 0;
  await game.page.goto(link.url);
  const { legal_moves, moves } = await game.until(() => globalThis.moments.playable);
  const needed = link.bytes;
  await game.tap(legal_moves[0]);
  await game.until((seen, plies) => seen.moves.length > plies, moves.length);
  const times = await game.page.evaluate(() => [...["board", "playable", "nextFrame"].map((name) => globalThis.moments[name]), performance.now()]);
  await game.until((seen) => seen.settled && navigator.serviceWorker.controller);
  const result = andThen ? await andThen(game) : [...times.map((ms) => ms / 1000), needed / 1e6, link.bytes / 1e6];
  await context.close();
  return result;
}

async function freezeInChromium(game) {
  await sleep(2000);
  await game.page.evaluate(watchForFreezes);
  await game.page.keyboard.press("v");
  await game.until(isIn3d);
  return [await game.page.evaluate(() => window.longestFreeze / 1000)];
}

async function freezeThroughWebDriver(game) {
  await sleep(2000);
  await game.evaluate(watchForFreezes);
  await game.type("#game", "v");
  await game.until(isIn3d);
  return [await game.evaluate(() => window.longestFreeze / 1000)];
}

const [loads, freezes] = [new Map(), new Map()];
const note = (table, name, figures) => table.set(name, [...(table.get(name) ?? []), figures]);

async function measure(build, site, url) {
  const links = { Loopback: { url: `${url}/`.replace(/\/+$/, "/") }, "20 Mbit/s": await slowLink(new URL(url).port) };
  for (const [speed, link] of Object.entries(links)) {
    const profile = await mkdtemp(join(tmpdir(), "tablut-"));
    const columns = link.freeAt === undefined ? 4 : 6;
    for (const name of ["cold", "warm"]) note(loads, `${speed}, ${name} | ${build}`, (await visit(profile, link)).slice(0, columns));
    if (speed === "Loopback") note(freezes, `Chromium | ${build}`, await visit(profile, link, freezeInChromium));
    await rm(profile, { recursive: true });
  }
  // The released build often crashes in WebKit as it starts.
  for (const name of Object.keys(BROWSERS).filter((name) => name !== "WebKit" || build !== "Released")) {
    const run = withBrowser(name, async (game) => note(freezes, `${name} | ${build}`, await freezeThroughWebDriver(game)), site);
    // This build sometimes does, and the other figures must not be lost to that.
    await (name === "WebKit" ? run.catch((error) => console.error(`WebKit | ${build} | no figure: ${error.message}`)) : run);
  }
}

function printMedians(heading, table) {
  console.log(heading);
  for (const [name, rounds] of [...table].sort()) {
    const median = (_, column) => rounds.map((figures) => figures[column]).sort((a, b) => a - b)[rounds.length >> 1];
    console.log(`| ${name} | ${rounds[0].map(median).map((figure) => figure.toFixed(2)).join(" | ")} |`);
  }
}

for (let round = 0; round < ROUNDS; round += 1) {
  for (const [build, site] of Object.entries(BUILDS)) await withServer((url) => measure(build, site, url), site);
}
printMedians("| Visit | Build | Loading board, s | Playable, s | Next frame, s | First move made, s | MB until playable | MB until offline |", loads);
printMedians("| Browser | Build | Longest freeze in a switch to 3D, s |", freezes);
