// Drives the web build in Firefox and in WebKit, through WebDriver, on a display of its own.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { PATIENCE_MS } from "./harness.js";
import { staticHost } from "./hosts.js";

export const BROWSERS = {
  Firefox: {
    driver: "geckodriver",
    flags: ["--websocket-port=0"],
    pointerType: "touch",
    capabilities: { "moz:firefoxOptions": { binary: process.env.FIREFOX, prefs: { "webgl.force-enabled": true } } },
  },
  // WebKitGTK's driver has no touch.
  WebKit: { driver: "WebKitWebDriver", flags: [], pointerType: "mouse", capabilities: {} },
};

/** Runs in the page ahead of the game. WebDriver reports no console errors, and cannot answer a download's dialog. */
function prelude() {
  Object.assign(globalThis, { tablutProbe: null, errors: [] });
  console.error = (...words) => globalThis.errors.push(words.join(" "));
  addEventListener("error", ({ message }) => globalThis.errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => globalThis.errors.push(String(reason)));
  HTMLAnchorElement.prototype.click = async function () {
    globalThis.download = { name: this.download, text: await (await fetch(this.href)).text() };
  };
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `body` with the game loaded in a fresh profile. Any error in the page fails the test. */
export async function withBrowser(name, body, site = process.env.TABLUT_SITE) {
  const { driver, flags, pointerType, capabilities } = BROWSERS[name];
  const host = Object.assign(await staticHost(), { folder: site, prelude });
  const [home, port] = [await mkdtemp(join(tmpdir(), "tablut-")), await freePort()];
  const display = spawn("Xvfb", ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x1100x24"], { stdio: ["ignore", "pipe", "ignore"] });
  const env = { ...process.env, HOME: home, DISPLAY: `:${parseInt(await once(display.stdout, "data"))}` };
  const server = spawn(driver, [`--port=${port}`, ...flags], { env, stdio: "ignore", detached: true });
  const game = new Game(`http://127.0.0.1:${port}`, pointerType);
  try {
    await once(server, "spawn");
    await poll(() => game.send("GET", "/status").catch(() => {}), driver);
    game.address += `/session/${(await game.send("POST", "/session", { capabilities: { alwaysMatch: capabilities } })).sessionId}`;
    await game.resize(900, 640);
    await game.send("POST", "/url", { url: host.url });
    await game.ready();
    await body(game, host, home);
    await game.see();
  } finally {
    await game.send("DELETE", "").catch(() => {});
    // With the browser's own processes.
    if (server.pid) process.kill(-server.pid, "SIGKILL");
    display.kill();
    host.close();
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

async function poll(attempt, what) {
  for (const end = Date.now() + PATIENCE_MS; Date.now() < end; await sleep(50)) {
    const result = await attempt();
    if (result) return result;
  }
  throw new Error(`Gave up waiting for ${what}`);
}

class Game {
  constructor(address, pointerType) {
    Object.assign(this, { address, pointerType });
  }

  async send(method, path, body) {
    const response = await fetch(this.address + path, { method, headers: { "Content-Type": "application/json" }, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  /** Runs a function in the page. In Firefox, what it sets on `globalThis` is lost, so it must use `window`. */
  evaluate(script, ...args) {
    return this.send("POST", "/execute/sync", { script: `return (${script})(...arguments)`, args });
  }

  async see() {
    const [seen, errors] = await this.evaluate(() => [globalThis.tablutProbe, globalThis.errors]);
    if (errors.length > 0) throw new Error(errors.join("\n"));
    return seen;
  }

  /** Waits until the game is at rest and `wanted` holds for its snapshot, and returns that snapshot. */
  until(wanted) {
    const attempt = async () => {
      const seen = await this.see();
      return seen?.settled && (await wanted(seen)) && seen;
    };
    return poll(attempt, wanted);
  }

  ready() {
    // The second is its id in the released build, which `bench load` opens.
    return this.until(() => this.evaluate(() => document.querySelector("#loading-screen, #curtain").hidden));
  }

  /** Firefox's driver would reload past the service worker. */
  async reload() {
    await this.evaluate(() => (window.isLeaving = setTimeout(() => location.reload())));
    await poll(() => this.evaluate(() => !window.isLeaving && document.readyState === "complete").catch(() => {}), "a reload");
    return this.ready();
  }

  resize(width, height) {
    return this.send("POST", "/window/rect", { width, height });
  }

  tapAt([x, y]) {
    const actions = [{ type: "pointerMove", x: Math.round(x), y: Math.round(y) }, ...["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }))];
    return this.send("POST", "/actions", { actions: [{ type: "pointer", id: "pointer", parameters: { pointerType: this.pointerType }, actions }] });
  }

  /** Plays the first legal move, and waits for the computer's reply. */
  async move() {
    const { legal_moves, squares, moves } = await this.until(() => true);
    for (const square of legal_moves[0].split("-")) await this.tapAt(squares[square]);
    return this.until((seen) => seen.moves.length === moves.length + 2);
  }

  /** In a small window the view is in the board's menu. */
  async press(name) {
    if (name.startsWith("View: ") && "Board and rules" in (await this.until(() => true)).controls) await this.press("Board and rules");
    const { controls, frame } = await this.until((seen) => name in seen.controls);
    const [left, top, width, height] = controls[name];
    await this.tapAt([left + width / 2, top + height / 2]);
    return this.until((seen) => seen.frame > frame + 1);
  }

  /** Taps an element of the page. */
  async tapElement(selector) {
    const { x, y, width, height } = await this.evaluate((selector) => document.querySelector(selector).getBoundingClientRect().toJSON(), selector);
    await this.tapAt([x + width / 2, y + height / 2]);
  }

  /** Types into an element of the page. For a file input, the text is the path of the file. */
  async type(selector, text) {
    const [id] = Object.values(await this.send("POST", "/element", { using: "css selector", value: selector }));
    await this.send("POST", `/element/${id}/value`, { text });
  }

  screenshot() {
    return this.send("GET", "/screenshot");
  }
}
