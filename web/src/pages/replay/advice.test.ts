import { expect, test } from "vitest";
import type { Replay, ReviewProgress } from "../../wire";
import { adviceAt } from "./advice";

function advice(review: object, views: object[], seat: number | null) {
  const steps = views.map((view) => ({ view })) as Replay["steps"];
  return steps.map((_, step) =>
    adviceAt(review as ReviewProgress["review"], { steps, seat }, step),
  );
}

test("a decision's advice is at its own step, for whoever is followed", () => {
  const review = { decisions: [{ step: 1, seat: 0, text: "Keep it." }] };
  expect(advice(review, [{}, {}, {}], null)).toEqual([undefined, "Keep it.", undefined]);
  expect(advice(review, [{}, {}], 1)).toEqual([undefined, undefined]);
});

test("a guess's advice comes with it, also when it ends the round", () => {
  const review = { rounds: [{ number: 1, guesser: 1, guesses: [{ text: "a" }, { text: "b" }] }] };
  const ended = { number: 1, rows: [{}, {}] };
  const views = [
    { guesser: 1, phase: "guess", round: 1, rows: [] },
    { guesser: 1, phase: "guess", round: 1, rows: [{}] },
    { guesser: 0, phase: "set", round: 2, rows: [], last_round: ended },
    { guesser: 0, phase: "guess", round: 2, rows: [], last_round: ended },
  ];
  expect(advice(review, views, null)).toEqual([undefined, "a", "b", undefined]);
});
