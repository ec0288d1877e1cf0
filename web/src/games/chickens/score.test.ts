import { expect, test } from "vitest";
import type { Round } from "../../wire";
import { scoreNote, scoreWords, soloTally } from "./score";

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
  expect(note([6, 6], 12, 1)).toBe("Level at 6 each, so fewer guesses win: 19 to 21.");
});

test("plain scores need no note", () => {
  expect([note([4, 4], 8, null), note([4, 5], 9, 1)]).toEqual([null, null]);
});

test("a score past the target is not a part of it", () => {
  expect([scoreWords(5, 5), scoreWords(6, 5)]).toEqual(["5 of 5", "6 points"]);
});

test("solo play sets only the rows that were found against par", () => {
  expect(soloTally([], 1, 3.5)).toBe("Found 0 of 1.");
  expect(soloTally([3, 4], 3, 3.51)).toBe("Found 2 of 3, and level with par.");
  expect(soloTally([3], 1, 4.34)).toBe("Found 1 of 1, and 1.3 under par.");
  expect(soloTally([5, 6], 2, 4.5)).toBe("Found 2 of 2, and 2.0 over par.");
});
