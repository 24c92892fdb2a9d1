// Lessons, puzzles and review, by touch, with the engine in its worker.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { PHONE, withGame } from "./harness.js";

const data = (path) => readFile(new URL(`../../crates/tafl-coach/${path}`, import.meta.url), "utf8");

test("a newcomer finishes a lesson, solves a puzzle and reviews a lost game", async () => {
  const messages = await data("../tablut-text/locales/en/lessons.ftl");
  const translate = (_, key) => (/^lesson-/.test(key) && messages.match(new RegExp(`^${key} = (.*)`, "m"))?.[1]) || key;
  const lesson = JSON.parse(await data("lessons/moving.json"), translate);
  const puzzles = (await data("puzzles/tablut.jsonl")).trim().split("\n").map((line) => JSON.parse(line));
  const puzzle = puzzles.find(({ win_in }) => win_in === 2);

  await withGame({ viewport: PHONE }, async (game, page) => {
    await game.press("New here? Learn in a minute");
    await game.shows(lesson.steps[0].task);
    await game.tap("c2-a2");
    await game.shows(lesson.steps[0].otherwise);
    for (const step of lesson.steps) {
      await game.settled();
      await game.tap(step.answer);
      const next = lesson.steps[lesson.steps.indexOf(step) + 1];
      if (step.praise) await game.shows(step.praise);
      if (step.praise && next) await game.press("Continue");
      if (next) await game.shows(next.task);
    }
    await game.shows("Lesson complete");

    for (const name of ["Learn", "Page: Puzzles", "Win in: 2", "Next unsolved puzzle"]) await game.press(name);
    const { legal_moves } = await game.shows("in two moves");
    await game.tap(legal_moves.find((move) => move !== puzzle.solution[0]));
    await game.shows("Try again");
    await game.tap(puzzle.solution[0]);
    await game.afterPlies(2);
    await game.tap(puzzle.solution[2]);
    await game.shows("Solved");

    await game.press("Play");
    await game.press("Level: Hard");
    await game.until((seen) => seen.settled && seen.settings.matchup.level === "hard");
    await game.tap("e3-i3");
    await game.tap((await game.afterPlies(2)).legal_moves.at(-1));
    await game.afterPlies(4);
    await game.press("Resign");
    await game.press("Yes, resign");
    await game.press("Review this game");
    await game.shows("Review complete");
    const seen = await game.shows("Better was");
    assert.ok(seen.arrow && seen.texts.some((text) => text.startsWith("This ") && text.includes(seen.arrow)));
    assert.match(await page.locator("#announcements").textContent(), /Better was/);
    await game.press("Try again from here");
    await game.until((now, plies) => now.settled && now.moves.length === plies && now.route === "Game", seen.shown_plies - 1);

    await game.reload();
    await game.press("Learn");
    await game.until((now) => "Lesson 1: Moving, done" in now.controls);
    await game.press("Page: Puzzles");
    await game.shows(`1 of ${puzzles.length} solved`);
  });
});
