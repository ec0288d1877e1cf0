import { expect, test } from "vitest";
import { fromChange, merged } from "./merge";
import { stateFor } from "./states.test.helpers";

test.each([1, 2])("a history sent from event %i is made whole", (from) => {
  expect(merged(stateFor(0, { events: 4, from }), stateFor(0))).toEqual(stateFor(0, { events: 4 }));
});

test.each([
  ["nothing", null],
  ["a shorter one", stateFor(0, { events: 1 })],
  ["another seat's", stateFor(1)],
  ["a watcher's", stateFor(null)],
  ["another game's", stateFor(0, { game_number: 2 })],
])("part of a history is not joined to %s", (_, old) => {
  expect(merged(stateFor(0, { events: 4, from: 2 }), old)).toBeNull();
});

test("results are kept once each, until a rematch", () => {
  const at = (match, ...numbers) =>
    stateFor(0, {
      game_number: 3,
      standings: { match, results: numbers.map((number) => ({ number })) },
    });
  expect(merged(at(1), at(1, 1, 2))).toEqual(at(1, 1, 2));
  expect(merged(at(1, 2, 3), at(1, 1, 2))).toEqual(at(1, 1, 2, 3));
  expect(merged(at(2), at(1, 1, 2))).toEqual(at(2));
});

test("a change extends the view's lists, and a new game starts the history afresh", () => {
  const old = stateFor(0);
  const change = { events: ["dealt"], extend: { hand: ["cowbell"] }, table: { game_number: 2 } };
  const { view } = merged(fromChange(old, change), old);
  expect(view).toMatchObject({
    hand: ["secret-0", "cowbell"],
    history: ["dealt"],
    history_length: 1,
  });
  expect(old).toEqual(stateFor(0));
});
