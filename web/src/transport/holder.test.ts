import { expect, test } from "vitest";
import { concealed, isAway, isDoneWith, mayShow, moverAmong, viewingToken } from "./holder";
import { secretsIn, stateFor } from "./states.test.helpers";

const bo = { token: "bo", seat: 1, game: 1 };
const device = (tokens, holder = null, covered = false) => ({ tokens, holder, covered });
const shown = (on, fields) => [null, 0, 1].filter((seat) => mayShow(on, stateFor(seat, fields)));

test("a shared device looks only through its holder's token", () => {
  expect(viewingToken(device(["ann"]))).toBe("ann");
  expect(viewingToken(device(["ann", "bo"]))).toBeNull();
  expect(viewingToken(device(["ann", "bo"], bo))).toBe("bo");
  expect(viewingToken(device(["ann"], bo, true))).toBeNull();
});

test("it takes only its holder's state, and only for the deal that they uncovered", () => {
  expect(shown(device([]))).toEqual([null]);
  expect(shown(device(["ann", "bo"]))).toEqual([null]);
  expect(shown(device(["ann", "bo"], bo))).toEqual([1]);
  expect(shown(device(["ann", "bo"], bo), { game_number: 2 })).toEqual([]);
  expect(shown(device(["ann", "bo"], bo), { view: stateFor(0).view })).toEqual([]);
});

test("a concealed state has nothing of its seat's", () => {
  expect(secretsIn(stateFor(1))).toEqual(["secret-1"]);
  expect(secretsIn(concealed(stateFor(1)))).toEqual([]);
  expect(concealed(stateFor(1)).you.seat).toBeNull();
});

const standingIn = { seats: [{}, { stand_in: "medium" }, {}] };

test.each([
  ["her own turn", { turn: 0 }, 0, false],
  ["Bo's turn", { turn: 1 }, 1, true],
  ["a friend's turn elsewhere", { turn: 2 }, null, false],
  ["Bo's stand-in's turn", { turn: 1, ...standingIn }, null, false],
  ["a turn that Bo has timed out of", { turn: 1, timed_out: true }, null, false],
  ["a pause", { paused: true }, null, true],
  ["the end of a game", { between_games: true }, null, true],
  ["the end of the table", { status: "finished" }, null, true],
])("Ann holds the device that she shares with Bo, at %s", (_, fields, mover, done) => {
  expect(moverAmong(stateFor(0, fields), [0, 1])).toBe(mover);
  expect(isDoneWith(stateFor(0, fields), [0, 1])).toBe(done);
});

test("a device never shows its own players as away, whatever the server has heard", () => {
  const seats = [
    { kind: "human" },
    { kind: "human" },
    { kind: "human", present: true },
    { kind: "bot" },
  ];
  expect([0, 1, 2, 3].filter((seat) => isAway(stateFor(0, { seats }), [0], seat))).toEqual([1]);
});
