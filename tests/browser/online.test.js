import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { promisify } from "node:util";
import { PHONE, withGame } from "./harness.js";
import { call, withServer } from "./hosts.js";

const MOVES = ["e3-a3", "d1-d2", "e4-b4", "d2-d1", "e5-e3", "d1-d2", "e3-i3"];
const run = promisify(execFile);

test("two browsers play by touch to a result, through kills of the server and a hidden tab", () =>
  withServer((url, server) => {
    const options = { viewport: PHONE, settings: { motion: "reduced" }, expectedErrors: /WebSocket|ERR_CONNECTION|Failed to fetch/ };
    return withGame({ ...options, url }, async (host, hostPage) => {
      for (const name of ["Online", "Invite a friend", "Play as: King’s side", "Clock: Minutes"]) await host.press(name);
      // The lobby's answers bring frames too, so a frame does not show that the dialog has grown.
      await host.shows("10 min each");
      await host.press("Make the link");
      const link = (await host.shows("/#/online/game/")).texts.find((text) => text.startsWith("http"));
      assert.equal(hostPage.url(), link);

      await withGame({ ...options, url: link, settings: undefined }, async (guest) => {
        await guest.shows("10 min each");
        await guest.press("Accept");
        const play = async (ply) => {
          const mover = ply % 2 ? host : guest;
          await mover.shows("Your move");
          await mover.tap(MOVES[ply - 1]);
          await mover.afterPlies(ply);
        };
        await play(1);
        await play(2);

        await host.afterPlies(2);
        await server.kill("SIGKILL");
        await play(3);
        await host.shows("Your move will be sent");
        await server.restart();
        await guest.afterPlies(3);

        // A hidden tab gets no animation frames.
        await host.shows("Their move");
        await hostPage.evaluate(() => {
          Object.defineProperty(document, "hidden", { value: true, configurable: true });
          const request = requestAnimationFrame;
          const waiting = [];
          globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
          globalThis.show = () => {
            delete document.hidden;
            globalThis.requestAnimationFrame = request;
            waiting.forEach((callback) => request(callback));
          };
        });
        await host.tapAt([5, 5]);
        await host.tapAt([5, 5]);
        await server.kill("SIGKILL");
        await server.restart();
        await play(4);
        await host.until(() => document.title === "(1) Your turn · Tablut");
        await hostPage.evaluate(() => globalThis.show());

        await play(5);
        await guest.reload();
        await play(6);
        await play(7);
        await host.shows("You win");
        await guest.shows("You lose");
        for (const player of [host, guest]) {
          await player.press("Library");
          await player.until((seen) => Object.keys(seen.controls).some((name) => /against.*4 moves/.test(name)));
        }
      });
    });
  }));

test("the bot takes an offer from the manual's example client, and plays it to the end", ({ signal }) =>
  withServer(async (url) => {
    const manual = await readFile(new URL("../../docs/api.md", import.meta.url), "utf8");
    const env = { ...process.env, SERVER: url, PATH: `${dirname(process.env.TABLUT_SERVER_PROGRAM)}:${process.env.PATH}` };
    const tafl = join(dirname(process.env.TABLUT_SERVER_PROGRAM), "tafl");
    const [bot, example] = await Promise.all([
      run(tafl, ["bot", "--server", url, "--games", "1", "--wait-s", "0", "--level", "medium", "--json"], { signal }),
      run(process.execPath, ["--input-type=module", "--eval", manual.match(/```js\n([^]*?)```/)[1]], { env, signal }),
    ]);
    const { id, you } = JSON.parse(bot.stdout);
    const game = await call(url, `games/${id}`);
    assert.deepEqual([game.status, game[you].name, game[you].bot], ["ended", "Tafl bot", true]);
    assert.equal(example.stdout.trim(), `${game.result} ${game.reason}`);
    await assert.rejects(run(tafl, ["bot", "--server", url, "--token", "short"]), /a token of 32 to 128/);
  }));
