import { expect, test, vi } from "vitest";
import { badgesOf } from "./badges";
import { heightIn, rivalsIn } from "./rungs";

vi.mock("../../games", () => ({ GAME_NAMES: ["cowbell", "chickens"] }));

/** A game against each rung in turn. A negative rung is a loss. */
const climb = (game, ...rungs) =>
  rungs.map((rung, at) => ({
    game,
    level: rivalsIn(game)[Math.abs(rung) - 1].level,
    won: rung > 0,
    at,
  }));
const earned = (results) => badgesOf(results).map(({ name }) => name);

test("only a win against a rival climbs, and only its own ladder", () => {
  const results = [...climb("cowbell", 1, 2, -3), { game: "cowbell", level: "expert", won: true }];
  expect([heightIn("cowbell", results), heightIn("chickens", results)]).toEqual([2, 0]);
});

test("a series climbs by its last game's word, and a rung won by one game stays won", () => {
  const [won] = climb("cowbell", 9);
  const [lost] = climb("cowbell", -9);
  const height = (...results) => heightIn("cowbell", results);
  expect(height({ ...won, rung: "open" }, { ...won, rung: "lost" })).toBe(0);
  expect([height({ ...lost, rung: "won" }), height(won)]).toEqual([9, 9]);
});

test.each([
  [[], []],
  [[-1, -1, 1, -1, 1], []],
  [[-1, -1, -1, 1], ["comeback"]],
  [[1, 1, 1, 1, 1], []],
  [[1, -2, 2, 3, 4], []],
  [[1, 2, 3, -4, 4, 5], ["flying"]],
  [
    [-1, 1, 2, 3, 4, 5],
    ["flying", "streak"],
  ],
  [[12], ["top"]],
])("the games %j earn %j, in whatever order they arrived", (rungs, names) => {
  expect(earned(climb("cowbell", ...rungs).reverse())).toEqual(names);
});

test("an all-rounder needs both ladders, and an eagle eye a whole match", () => {
  expect(earned([...climb("cowbell", 6), ...climb("chickens", 5)])).toEqual([]);
  expect(earned([...climb("cowbell", 6), ...climb("chickens", 6)])).toEqual(["all-round"]);
  const match = (...guesses) => [{ game: "chickens", level: null, won: true, guesses }];
  expect([match(1), match(3, 4, 2), match(3, 3, 2)].map(earned)).toEqual([[], [], ["sharp"]]);
});
