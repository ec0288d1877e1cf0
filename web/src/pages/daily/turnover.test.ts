import { expect, test } from "vitest";
import type { Daily, RoundReview } from "../../wire";
import { newerRow, refreshed } from "./turnover";

const puzzle = (day: number, guesses: number, more: Partial<Daily> = {}): Daily => ({
  day: `2027-01-${day}`,
  today: `2027-01-${day}`,
  player: "ann",
  rows: Array(guesses).fill({ guess: "SSSS", red: 0, blue: 0 }),
  review: null,
  streak: 0,
  ...more,
});

test("a result stays on show overnight, with the new row on offer", () => {
  const won = puzzle(15, 4, { review: {} as RoundReview, streak: 3 });
  expect(newerRow(won)).toBeNull();
  const later = refreshed(won, puzzle(18, 0));
  expect([later.day, later.streak, newerRow(later)]).toEqual([won.day, 0, "ready"]);
});

test("midnight takes no puzzle away", () => {
  const unstarted = refreshed(puzzle(15, 0), puzzle(16, 0));
  expect([unstarted.day, newerRow(unstarted)]).toEqual(["2027-01-15", "ready"]);
  expect(newerRow(refreshed(puzzle(15, 2), puzzle(15, 2, { today: "2027-01-16" })))).toBe("next");
});

test.each([0, 2])("a closed puzzle with %i guesses gives way to today's", (guesses) => {
  expect(refreshed(puzzle(15, guesses), puzzle(17, 0))).toEqual(puzzle(17, 0));
});

test("a late answer undoes nothing, and another tab's guess is shown", () => {
  expect(refreshed(puzzle(15, 2), puzzle(15, 1))).toEqual(puzzle(15, 2));
  expect(refreshed(puzzle(16, 0), puzzle(15, 3))).toEqual(puzzle(16, 0));
  expect(refreshed(puzzle(15, 2), puzzle(15, 3))).toEqual(puzzle(15, 3));
});
