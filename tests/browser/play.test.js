import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, TWO_PLAYERS, withGame } from "./harness.js";

/** Walks the king out among the attackers, which soon ends the game one way or the other. */
function recklessMove({ position, legal_moves: moves }) {
  const ranks = position.split("/").slice(1, -1).map((rank) => rank.replace(/\d+/g, (gap) => ".".repeat(gap)));
  const rank = ranks.findIndex((squares) => squares.includes("K"));
  const king = `${"abcdefghi"[ranks[rank].indexOf("K")]}${rank + 1}`;
  const kingMoves = moves.filter((move) => move.startsWith(king));
  const fromCentre = (move) => Math.max(Math.abs("abcdefghi".indexOf(move[3]) - 4), Math.abs(move[4] - 5));
  const choices = kingMoves.length > 0 ? kingMoves : moves.filter((move) => move.startsWith("e")).concat(moves).slice(0, 3);
  return choices.sort((one, other) => fromCentre(other) - fromCentre(one))[0];
}

test("a whole game by instant taps, with a reload in the middle", () =>
  withGame({ viewport: PHONE }, async (game) => {
    let seen = await game.see();
    assert.deepEqual([seen.settings.view, seen.settings.matchup], ["2d", { computer: "attackers", level: "easy" }]);
    assert.ok((await game.matShare()) > 0.2);

    while (!seen.reason) {
      const [move, plies] = [recklessMove(seen), seen.moves.length];
      await game.tap(move);
      seen = await game.until((now, before) => now.reason || now.moves.length === before + 2, plies);
      assert.equal(seen.moves[plies], move);
      if (plies === 2) {
        const resumed = await game.reload();
        assert.deepEqual([resumed.moves, resumed.position], [seen.moves, seen.position]);
      }
    }
    seen = await game.settled();
    assert.ok(seen.moves.length > 4 && Object.keys(seen.controls).some((name) => name.startsWith("Score: ")));
    await game.press("Rematch");
    await game.afterPlies(0);
  }));

test("the page stays responsive while Hard thinks, and undo cancels it", () => {
  // Notes when the worker is asked and when it answers, and every frame in between.
  const before = () => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (message) {
      if (!message.request) return post.call(this, message);
      const search = (globalThis.search = { frames: new Set(), answered: false });
      const watch = setInterval(() => search.frames.add(globalThis.tablutProbe.frame), 5);
      this.addEventListener("message", () => (clearInterval(watch), (search.answered = true)), { once: true });
      const endless = JSON.stringify({ think: { ...JSON.parse(message.request).think, budget: { millis: 1e7 } } });
      post.call(this, globalThis.neverFinish ? { ...message, request: endless } : message);
    };
  };
  const settings = { matchup: { computer: "attackers", level: "hard" }, trust_small_squares: true };
  return withGame({ viewport: { width: 320, height: 568 }, settings, before }, async (game, page) => {
    // This move is not in the book, so Hard has to search.
    await game.tap("e3-a3");
    const replied = await game.afterPlies(2);
    const search = await page.evaluate(() => ({ frames: globalThis.search.frames.size, answered: globalThis.search.answered }));
    assert.ok(search.answered && search.frames > 1, `${search.frames} frames during the search`);
    assert.equal(replied.notice, null);

    const [left, top] = replied.controls.Undo;
    const squares = replied.legal_moves[0].split("-").map((square) => replied.squares[square]);
    const busyWorker = await game.engineWorker();
    const ended = busyWorker.waitForEvent("close");
    await page.evaluate(() => (globalThis.neverFinish = true));
    await game.tapAt(...squares, [left + 20, top + 20]);
    await ended;
    await page.evaluate(() => (globalThis.neverFinish = false));
    assert.deepEqual((await game.afterPlies(2)).moves, replied.moves);

    await game.tap(replied.legal_moves[1]);
    assert.equal((await game.afterPlies(4)).notice, null);
  });
});

test("with nothing moving it draws no frame at all, and the first tap afterwards counts", () =>
  withGame({ viewport: PHONE, settings: TWO_PLAYERS }, async (game, page) => {
    await game.tap("e3-b3");
    await game.afterPlies(1);
    // The save and the large picture of the mat each wake it once more.
    const frame = async () => (await game.see()).frame;
    const framesInAWhile = async () => -(await frame()) + (await page.waitForTimeout(5000).then(frame));
    assert.ok((await framesInAWhile()) === 0 || (await framesInAWhile()) === 0 || (await framesInAWhile()) === 0);
    await game.press("Undo");
    await game.afterPlies(0);
  }));

test("sound starts with the first touch, and reduced motion follows the system", () => {
  const before = () => {
    globalThis.played = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function () {
      globalThis.played.push(this);
      start.call(this);
    };
  };
  return withGame({ viewport: PHONE, settings: TWO_PLAYERS, before }, async (game, page) => {
    await game.tap("e3-a3");
    await page.waitForFunction(() => globalThis.played.length === 2 && globalThis.played[0].context.state === "running");
    assert.ok(await page.evaluate(() => globalThis.played[1].buffer.getChannelData(0).some((sample) => sample > 0.05)));

    assert.equal((await game.see()).reduced_motion, false);
    await page.emulateMedia({ reducedMotion: "reduce" });
    await game.until((seen) => seen.reduced_motion);
  });
});
