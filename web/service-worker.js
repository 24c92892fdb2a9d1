// Keeps one whole version of the game on the device. The build puts BUILD before this line.

/* global BUILD */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
/** Several copies of the game may share an origin. */
const FAMILY = `tablut ${SCOPE} `;
const CACHE = FAMILY + BUILD.version;
const PAGE = "./";
/** They keep their names, and may change without a new version. */
const SETTINGS = ["server.json", "manifest.webmanifest"];
const HASHED = /\.[0-9a-f]{16}[./]/;

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("message", () => worker.skipWaiting());

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SCOPE)) return;
  const [name] = request.url.slice(SCOPE.length).split(/[?#]/);
  if (name === "" || name === "index.html") {
    event.respondWith(caches.match(PAGE, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  } else if (HASHED.test(name)) {
    // From any version, since another tab may still be on the one before.
    const answer = caches.match(name, { ignoreVary: true }).then((kept) => kept ?? fetchAndKeep(event));
    event.respondWith(answer.catch(() => smallPicture(name)));
  } else if (SETTINGS.includes(name) || name.endsWith(".webmanifest")) {
    const refreshed = caches.open(CACHE).then((cache) => cache.add(name)).catch(() => {});
    event.waitUntil(refreshed);
    event.respondWith(caches.match(name, { cacheName: CACHE }).then((kept) => kept ?? fetch(request)));
  }
});

/**
 * For the large pictures, the nets, the translations and the wide fonts, of which a player needs few.
 * @param {FetchEvent} event
 * @returns {Promise<Response>}
 */
async function fetchAndKeep(event) {
  const response = await fetch(event.request);
  // Some hosts answer any unknown address with the page.
  if (response.ok && !response.headers.get("Content-Type")?.includes("html")) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

/**
 * With no network, a small picture stands in for a large one that was never kept.
 * @param {string} name
 * @returns {Promise<Response>}
 */
async function smallPicture(name) {
  const stem = name.replace("/large/", "/").replace(/\..*/, ".");
  const small = name.includes("/large/") && BUILD.files.find((file) => file.startsWith(stem));
  return (small && (await caches.match(small, { ignoreVary: true }))) || Response.error();
}

/** @returns {Promise<void>} fails, and the version in use stays, unless every file has come */
async function install() {
  const cache = await caches.open(CACHE);
  const page = await (await fetch(PAGE, { cache: "no-cache" })).text();
  if (!page.includes(BUILD.scripts)) throw new Error("The host is between two versions.");
  const keep = async (/** @type {string} */ name) => {
    const kept = await caches.match(name, { ignoreVary: true });
    await (kept ? cache.put(name, kept) : cache.add(name));
  };
  // The player's language must not be lost to an update.
  const stem = (/** @type {string} */ name) => name.replace(HASHED, ".");
  const older = (await caches.keys()).filter((name) => name.startsWith(FAMILY));
  const requests = await Promise.all(older.map(async (name) => (await caches.open(name)).keys()));
  const used = requests.flat().map(({ url }) => stem(url.slice(SCOPE.length)));
  await Promise.all([...BUILD.files, ...BUILD.textFiles.filter((name) => used.includes(stem(name)))].map(keep));
  await Promise.allSettled(SETTINGS.map((name) => cache.add(name)));
  await cache.put(PAGE, new Response(page, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

/** @returns {Promise<void>} */
async function activate() {
  await worker.clients.claim();
  // Another tab may be in the middle of a game, and yet to ask for its engine or a net.
  if ((await worker.clients.matchAll()).length > 1) return;
  const old = (await caches.keys()).filter((name) => name.startsWith(FAMILY) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}
