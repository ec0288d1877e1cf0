import { expect, test } from "vitest";

import { type Notes, notesAt, withNextMark, writeNotes } from "./notes";

test("a suit is crossed out, locked in and cleared", () => {
  const crossed = withNextMark({}, 2, "M", true);
  const locked = withNextMark(crossed, 2, "M", true);
  expect([crossed, locked]).toEqual([{ 2: { M: "crossed" } }, { 2: { M: "locked" } }]);
  expect(withNextMark(locked, 2, "M", true)).toEqual({ 2: {} });
});

test("a new lock replaces the place's old one, and without repeats the suit's old one", () => {
  const notes: Notes = { 0: { S: "locked" }, 2: { M: "locked", S: "crossed", H: "crossed" } };
  const place = { S: "locked", H: "crossed" };
  expect(withNextMark(notes, 2, "S", true)).toEqual({ 0: { S: "locked" }, 2: place });
  expect(withNextMark(notes, 2, "S", false)).toEqual({ 0: {}, 2: place });
});

test("only the notes that were left alone longest are dropped", () => {
  const notes = withNextMark({}, 0, "S", true);
  for (let round = 0; round < 60; round++) {
    writeNotes(`old/${round}`, notes);
    writeNotes("slow", notes);
  }
  expect(["old/0", "old/59", "slow"].map(notesAt)).toEqual([{}, notes, notes]);
});
