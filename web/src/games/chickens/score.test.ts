import { expect, test } from "vitest";
import type { Round } from "../../wire";
import { scoreNote, scoreWords } from "./score";

function note(scores: number[], number: number, winner: number | null, seat: number | null = null) {
  const last_round = { number, guesser: number % 2 } as Round;
  const view = { seat, winner, scores, target: 5, guesses_used: [21, 19], last_round };
  return scoreNote(view, ["Ann", "Bo"]);
}

test("a match that goes on at its target says why", () => {
  expect(note([4, 5], 9, null)).toBe("Equal rounds: Ann still has a row to guess.");
  expect(note([4, 5], 9, null, 0)).toBe("Equal rounds: you still have a row to guess.");
  expect(note([5, 5], 10, null)).toContain("two more rounds");
});

test("a win on level scores gives the guesses", () => {
  expect(note([6, 6], 12, 1)).toBe("Level on 6 points, so fewer guesses win: 19 to 21.");
});

test("plain scores need no note", () => {
  expect([note([4, 4], 8, null), note([4, 5], 9, 1)]).toEqual([null, null]);
});

test("a score past the target is not a part of it", () => {
  expect([scoreWords(5, 5), scoreWords(6, 5)]).toEqual(["5 of 5", "6 points"]);
});
