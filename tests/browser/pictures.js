// Draws the icons and the loading board from their SVGs, and takes the link preview and the README's screenshots.

import { readFile } from "node:fs/promises";
import { chromium } from "playwright-core";
import { PHONE, TABLET, TABLET_UPRIGHT, withGame } from "./harness.js";

const OPENING = "e3-h3 d1-d3 e4-b4 a4-a3 f5-f3 f9-f7";
const SCREENSHOTS = [
  ["web/preview.jpg", { width: 1200, height: 630 }, { view: "3d" }, OPENING],
  ["docs/images/hide-3d.jpg", { width: 1280, height: 800 }, { view: "3d" }, OPENING],
  ["docs/images/hide-2d-tablet.jpg", TABLET_UPRIGHT, {}, OPENING],
  ["docs/images/birka-3d-tablet.jpg", TABLET, { view: "3d", theme: "birka" }, OPENING],
  ["docs/images/birka-2d-phone.jpg", PHONE, { theme: "birka", variant: "brandubh" }, ""],
];

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
for (const [name, source, size, style] of [
  ["icon-192", "web/icon.svg", 192, ""],
  ["icon-512", "web/icon.svg", 512, ""],
  // A launcher may cut away all but a circle in the middle.
  ["icon-maskable", "web/icon.svg", 512, "background: #cba574; padding: 18%"],
  ["loading", "packaging/loading.svg", 624, ""],
]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<body style="margin: 0; overflow: hidden; ${style}">${await readFile(source, "utf8")}`);
  await page.screenshot({ path: `web/${name}.png`, omitBackground: true });
}
await browser.close();

for (const [path, viewport, looks, moves] of SCREENSHOTS) {
  const settings = { ...looks, matchup: { computer: null, level: "easy" }, quality: "high", motion: "reduced" };
  await withGame({ viewport, scale: 1, settings }, async (game, page) => {
    await page.waitForFunction(() => performance.getEntriesByType("resource").some(({ name }) => /large\/(hide|glass)/.test(name)));
    if (moves) await game.paste(moves);
    const { legal_moves } = await game.afterPlies(moves ? moves.split(" ").length : 0);
    await game.tap(moves ? "e5" : legal_moves[0].split("-")[0]);
    await game.until((seen) => seen.settled && seen.held);
    await page.screenshot({ path, quality: 82 });
  });
}
