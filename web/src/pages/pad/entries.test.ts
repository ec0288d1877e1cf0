import { expect, test } from "vitest";
import { type Entry, guessesBefore } from "./entries";

test("an entry is corrected among the earlier guesses of its own round", () => {
  const entries = ["", "SSSS", "HHHH", "", "DDDD", "CCCC"].map(
    (row) => ({ type: row ? "guessed" : "row-set", row }) as Entry,
  );
  const shown = entries.map((_, index) => guessesBefore(entries, index).map(({ guess }) => guess));
  expect(shown).toEqual([[], [], ["SSSS"], [], [], ["DDDD"]]);
});
