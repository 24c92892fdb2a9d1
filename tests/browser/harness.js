// Serves the web build as a plain static host would, and drives it in Chromium.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, normalize } from "node:path";
import { chromium } from "playwright-core";

const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };
/** Software WebGL is slow, so tests wait for a state and never for a time. */
const PATIENCE_MS = Number(process.env.TABLUT_PATIENCE_MS ?? 120_000);

export const TABLET = { width: 1024, height: 768 };
export const TABLET_UPRIGHT = { width: 768, height: 1024 };
export const PHONE = { width: 390, height: 844 };
export const TWO_PLAYERS = { matchup: { computer: null, level: "easy" } };

async function serve() {
  const server = createServer(async ({ url }, response) => {
    const path = url.startsWith(SUB_PATH) ? normalize(url.slice(SUB_PATH.length) || "index.html") : "missing";
    const body = await readFile(join(process.env.TABLUT_SITE, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return server;
}

/** Runs `body` with the address of a real server that hosts the site and has an empty leaderboard. */
export async function withServer(body) {
  const folder = await mkdtemp(join(tmpdir(), "tablut-"));
  const flags = ["--listen", "127.0.0.1:0", "--database", join(folder, "leaderboard.sqlite"), "--log", "warn"];
  const server = spawn(process.env.TABLUT_SERVER_PROGRAM, flags, { stdio: ["ignore", "pipe", "inherit"] });
  const ended = once(server, "exit");
  try {
    const [line] = await Promise.race([once(server.stdout, "data"), ended]);
    await body(String(line).match(/http\S+/)[0]);
  } finally {
    server.kill();
    await ended;
    await rm(folder, { recursive: true });
  }
}

/**
 * Runs `body` with a fresh browser profile. Any console error that `expectedErrors` does not match fails the test.
 * `before` runs in the page ahead of the game, and `records` are in storage when it first starts.
 * With a `url`, the game comes from there.
 */
export async function withGame(options, body) {
  const { viewport = TABLET, scale, settings, records = {}, before, expectedErrors, waitForBoard = true } = options;
  const server = await serve();
  const args = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
  // An emulated pixel ratio misplaces touches, so a dense screen has to be a real one.
  if (scale) args.push(`--force-device-scale-factor=${scale}`, `--window-size=${viewport.width},${viewport.height}`);
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args });
  try {
    const context = await browser.newContext({ viewport: scale ? null : viewport, hasTouch: true });
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    const url = options.url ?? `http://127.0.0.1:${server.address().port}${SUB_PATH}`;
    const game = new Game(page, await context.newCDPSession(page), url);
    await game.store(settings ? { ...records, settings: JSON.stringify({ version: 1, ...settings }) } : records);

    const failure = new Promise((_, reject) => {
      page.on("pageerror", reject);
      page.on("console", (message) => {
        if (message.type() === "error" && !expectedErrors?.test(message.text())) reject(new Error(message.text()));
      });
    });
    await page.addInitScript(() => (globalThis.tablutProbe = null));
    if (before) await page.addInitScript(before);
    await options.routes?.(context);
    const run = async () => {
      await page.goto(game.url);
      if (waitForBoard) await game.ready();
      await body(game, page);
    };
    await Promise.race([failure, run()]);
  } finally {
    await browser.close();
    server.close();
  }
}

class Game {
  constructor(page, session, url) {
    Object.assign(this, { page, session, url });
  }

  async store(records) {
    if (Object.keys(records).length === 0) return;
    await this.page.goto(`${this.url}icon.svg`);
    await this.page.evaluate(async (entries) => {
      const { writeRecord, readRecord } = await import("./storage.js");
      for (const [key, text] of entries) writeRecord(key, text);
      await readRecord(entries[0][0]);
    }, Object.entries(records));
  }

  async ready() {
    await this.page.locator("#curtain").waitFor({ state: "hidden" });
    return this.settled();
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  see() {
    return this.page.evaluate(() => globalThis.tablutProbe);
  }

  /** Waits until `wanted`, which runs in the page, holds for a snapshot, and returns that snapshot. */
  async until(wanted, argument) {
    const test = `(seen => seen && (${wanted})(seen, ${JSON.stringify(argument)}) && seen)(globalThis.tablutProbe)`;
    return (await this.page.waitForFunction(test, null, { polling: 20 })).jsonValue();
  }

  settled() {
    return this.until((seen) => seen.settled);
  }

  afterPlies(count) {
    return this.until((seen, plies) => seen.settled && seen.moves.length === plies, count);
  }

  /** `points` are the fingers that are down after this event. */
  touch(type, ...points) {
    return this.session.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  }

  /** Taps with no time at all between down and up, or between one tap and the next. */
  async tapAt(...points) {
    await Promise.all(points.flatMap((point) => [this.touch("touchStart", point), this.touch("touchEnd")]));
  }

  async tap(squares) {
    const seen = await this.see();
    await this.tapAt(...squares.split(/[- ]/).map((square) => seen.squares[square]));
  }

  async press(name) {
    // A dialog is measured for a frame before it takes its place.
    const { controls, frame } = await this.until((seen, name) => seen.settled && name in seen.controls, name);
    const [left, top, width, height] = controls[name];
    await this.tapAt([left + width / 2, top + height / 2]);
    // Or the next press might aim at where its control was before this one.
    await this.until((seen, before) => seen.frame > before + 1, frame);
  }

  /** The share of the screen that has the colour of the mat, which shows that a board was really drawn. */
  async matShare() {
    const png = (await this.page.screenshot()).toString("base64");
    return this.page.evaluate(async (base64) => {
      const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
      const context = new OffscreenCanvas(100, 100).getContext("2d");
      context.drawImage(bitmap, 0, 0, 100, 100);
      const { data } = context.getImageData(0, 0, 100, 100);
      let tan = 0;
      for (let at = 0; at < data.length; at += 4) {
        const [red, green, blue] = data.subarray(at, at + 3);
        if (red > 150 && red > green + 15 && green > blue + 15) tan += 1;
      }
      return tan / 10_000;
    }, png);
  }
}
