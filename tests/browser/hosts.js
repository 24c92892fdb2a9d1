// The web build, and the two kinds of host that serve it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join, normalize } from "node:path";

const SUB_PATH = "/some/where/";
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".wasm": "application/wasm" };

/** The path, with its hash, of a script or of a file at the top of the site. */
export function built(name) {
  const files = readdirSync(process.env.TABLUT_SITE);
  if (name.endsWith(".js")) return `${files.find((file) => file.startsWith("scripts."))}/${name}`;
  return files.find((file) => file.replace(/\.[0-9a-f]{16}\./, ".") === name);
}

/** A plain static host, under a sub-path. `folder` may be changed, `asked` lists what has been fetched,
 * and `prelude` is a function for the page to run first. */
export async function staticHost() {
  const host = { folder: process.env.TABLUT_SITE, asked: [] };
  const server = createServer(async ({ url }, response) => {
    const path = url.startsWith(SUB_PATH) ? normalize(url.slice(SUB_PATH.length) || "index.html") : "missing";
    host.asked.push(path);
    const body = await readFile(join(host.folder, path)).catch(() => undefined);
    response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(path)] ?? "application/octet-stream" });
    response.end(host.prelude && path === "index.html" ? String(body).replace("<head>", `<head><script>(${host.prelude})()</script>`) : body);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => (server.close(), server.closeAllConnections());
  return Object.assign(host, { url: `http://127.0.0.1:${server.address().port}${SUB_PATH}`, close });
}

/** Runs `body` with the address of a real server that hosts the site and has an empty database, and with ways to kill and restart it. */
export async function withServer(body, site = process.env.TABLUT_SITE) {
  const folder = await mkdtemp(join(tmpdir(), "tablut-"));
  const flags = ["--database", join(folder, "leaderboard.sqlite"), "--log", "warn", "--site", site];
  let server, ended;
  const start = async (address) => {
    server = spawn(process.env.TABLUT_SERVER_PROGRAM, ["--listen", address, ...flags], { stdio: ["ignore", "pipe", "inherit"] });
    ended = once(server, "exit");
    const [line] = await Promise.race([once(server.stdout, "data"), ended]);
    return String(line).match(/http\S+/)[0];
  };
  const kill = (signal) => (server.kill(signal), ended);
  try {
    const url = await start("127.0.0.1:0");
    await body(url, { kill, restart: () => start(new URL(url).host) });
  } finally {
    await kill();
    await rm(folder, { recursive: true });
  }
}

/** Calls the API as a player of the test's own. With a body it is a POST. */
export async function call(url, route, body) {
  const headers = { Authorization: `Bearer ${"7".repeat(32)}` };
  return (await fetch(`${url}api/v1/${route}`, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) })).json();
}
