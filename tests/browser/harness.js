// Drives the web build in Chromium.

import { chromium } from "playwright-core";
import { built, staticHost } from "./hosts.js";

export const SOFTWARE_WEBGL = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader"];
/** Software WebGL is slow, so tests wait for a state and never for a time. */
export const PATIENCE_MS = Number(process.env.TABLUT_PATIENCE_MS ?? 120_000);

export const TABLET = { width: 1024, height: 768 };
export const TABLET_UPRIGHT = { width: 768, height: 1024 };
export const PHONE = { width: 390, height: 844 };
export const START = { variant: "tablut", board: "/3ttt3/4t4/4T4/t3T3t/ttTTKTTtt/t3T3t/4T4/4t4/3ttt3/", to_move: "defenders" };
export const TWO_PLAYERS = { matchup: { computer: null, level: "easy" } };

/** The records of a game to resume, from its start, its moves and any other fields. */
export function savedGame({ started = "2026-12-01T12:00:00Z", moves = [], ...fields }) {
  const key = `game-${Date.parse(started)}-00000001`;
  const tree = { moves: moves.map((move, before) => [before, move]), current: moves.length };
  const usual = { version: 1, seed: 1, resigned: null, used_undo: false, imported: false, tags: [], comments: {} };
  return { [key]: JSON.stringify({ ...usual, started, ...tree, ...fields }), "in-hand": JSON.stringify({ version: 1, game: key }) };
}

export const storedRecords = (page) =>
  page.evaluate(async () => {
    const result = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await result(indexedDB.open("tablut"));
    return result(database.transaction("records").objectStore("records").getAll());
  });

/**
 * Runs `body` with a fresh browser profile. Any console error that `expectedErrors` does not match fails the test.
 * `before` runs in the page ahead of the game, and `records` are in storage when it first starts.
 * Drawing in software is most of a test's work, so `scale`, the pixel ratio, is a half unless it is given.
 * With a `url`, the game comes from there. Only with `offline` may it install its service worker.
 */
export async function withGame(options, body) {
  const { viewport = TABLET, scale = 0.5, settings, records = {}, before, expectedErrors, timezoneId, locale, waitForBoard = true } = options;
  const host = await staticHost();
  // A pixel ratio that is only emulated misplaces touches.
  const density = [`--force-device-scale-factor=${scale}`];
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM, args: [...SOFTWARE_WEBGL, ...density] });
  try {
    const serviceWorkers = options.offline ? "allow" : "block";
    const context = await browser.newContext({ viewport, deviceScaleFactor: scale, hasTouch: true, serviceWorkers, timezoneId, locale });
    const game = await Game.inNewTab(context, options.url ?? host.url);
    await game.store(settings ? { ...records, settings: JSON.stringify({ version: 1, ...settings }) } : records);

    const failure = new Promise((_, reject) => {
      const check = (text) => !expectedErrors?.test(text) && reject(new Error(text));
      context.on("weberror", (thrown) => check(thrown.error().stack || thrown.error().message));
      context.on("console", (message) => message.type() === "error" && check(message.text()));
    });
    if (before) await game.page.addInitScript(before);
    await options.routes?.(context);
    const run = async () => {
      await game.page.goto(game.url);
      if (waitForBoard) await game.ready();
      await body(game, game.page, host);
    };
    await Promise.race([failure, run()]);
  } finally {
    await browser.close();
    host.close();
  }
}

export class Game {
  constructor(page, session, url) {
    Object.assign(this, { page, session, url });
  }

  static async inNewTab(context, url) {
    context.setDefaultTimeout(PATIENCE_MS);
    const page = await context.newPage();
    await page.addInitScript(() => (globalThis.tablutProbe = null));
    return new Game(page, await context.newCDPSession(page), url);
  }

  /** The engine's worker, and not the decoder's. */
  async engineWorker() {
    const isEngine = (worker) => worker.url().endsWith("/worker.js");
    return this.page.workers().find(isEngine) ?? this.page.waitForEvent("worker", isEngine);
  }

  async secondTab() {
    const other = await Game.inNewTab(this.page.context(), this.url);
    await other.page.goto(this.url);
    await other.ready();
    return other;
  }

  async store(records) {
    if (Object.keys(records).length === 0) return;
    await this.page.goto(this.url + built("icon.svg"));
    await this.page.evaluate(async ([storage, entries]) => {
      const { saveRecord } = await import(storage);
      await Promise.all(entries.map(([key, text]) => saveRecord(key, "", () => text)));
    }, [`./${built("storage.js")}`, Object.entries(records)]);
  }

  async ready() {
    await this.page.locator("#loading-screen").waitFor({ state: "hidden" });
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

  shows(text) {
    return this.until((seen, text) => seen.settled && seen.texts.some((shown) => shown.includes(text)), text);
  }

  async notice() {
    return (await this.until((seen) => seen.notice)).notice;
  }

  /** Hands the game some text, as the clipboard would. */
  paste(text) {
    return this.page.evaluate((text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
    }, text);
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

  /** On a narrow screen it looks in the board's menu too. */
  async press(name) {
    if (/^(View: |Turn the board|Reset camera)/.test(name) && "Board and rules" in (await this.settled()).controls) await this.press("Board and rules");
    // A dialog is measured for a frame before it takes its place.
    const { controls, frame } = await this.until((seen, name) => seen.settled && name in seen.controls, name);
    const [left, top, width, height] = controls[name];
    await this.tapAt([left + width / 2, top + height / 2]);
    // Otherwise the next press might aim at where its control was before this one.
    await this.until((seen, before) => seen.frame > before + 1, frame);
  }

  async matShare() {
    return this.page.evaluate(matShare, (await this.page.screenshot()).toString("base64"));
  }
}

/** Runs in a page. The share of a screenshot that has the colour of the mat, which shows that a board was really drawn. */
export async function matShare(base64) {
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
}
