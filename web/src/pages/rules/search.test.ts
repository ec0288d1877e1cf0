import { expect, test } from "vitest";
import { booksOf, LANGUAGES } from "../../../catalog.mjs";
import { bookOf } from "../../text";
import type { GameName } from "../../wire";
import fresh from "./questions.fresh.txt?raw";
import tuned from "./questions.tuned.txt?raw";
import { searchRules } from "./search";

const BOOKS = { cowbell: bookOf("cowbell"), chickens: bookOf("chickens") };

/** A query, and the rules of which one should be cited in the top three. */
type Case = [query: string, rules: string];

/** The synonyms and weights were chosen with these in view. */
const TUNED: Record<GameName, Case[]> = {
  cowbell: [
    ["bell", "W1 W2 M1"],
    ["score", "C1"],
    ["points", "C1"],
    ["cow tipping", "P1"],
    ["milked", "K1"],
    ["anticlockwise", "P1"],
    ["skip", "K1"],
    ["reverse", "P1"],
    ["how do I win", "W2"],
    ["who goes first", "S1"],
    ["how many cards do we start with", "S1"],
    ["no cards left in the draw pile", "T4"],
    ["I can't go", "T2"],
    ["magent", "M1 M2"],
    ["swap hands", "P1"],
    ["change colour", "D1 D2"],
    ["can you stack +2", "K1"],
    ["steal the bell", "M1"],
    ["what does beef it up do?", "B1"],
    ["dont have a cow", "D1"],
    ["tie", "C2"],
    ["first card is a wild", "S2"],
    ["w1", "W1"],
    ["lose a turn", "K1"],
    ["play several cards at once", "B1 B2"],
    ["which way do we go round", "S1 P1"],
    ["how many players", "summary"],
    ["shuf", "T4"],
    ["can milk it cover a magnet", "M2"],
  ],
  chickens: [
    ["what does blue mean", "R2"],
    ["how do I win", "R4"],
    ["duplicates", "R1"],
    ["how many tries", "R3"],
    ["pegs", "R2"],
    ["wrong position", "R2"],
    ["secret code", "R1"],
    ["colors", "R6"],
    ["scoreing", "R4 R5"],
    ["best first guess", "tips"],
    ["tie", "equal_rounds"],
  ],
};

/** Don't tune the search to mend a miss among these: they are the check on the tuning. */
const HELD_OUT: Record<GameName, Case[]> = {
  cowbell: [
    ["winning", "W2"],
    ["how does the game end", "W2 W1"],
    ["what is a wild worth", "C1"],
    ["counter-clockwise", "P1"],
    ["does the next person miss their go", "K1"],
    ["is the cowbell a wild card", "W1 cards"],
    ["who deals", "S1"],
    ["reshuffle", "T4"],
    ["do I have to play if I can", "T2"],
    ["pick up two", "K1"],
    ["cowbel", "W1 W2 M1"],
    ["horse shoe", "M1 M2"],
    ["trade cards with everyone", "P1"],
    ["last card without the bell", "W1"],
    ["can I lay 3 cows in a row", "B1 B2"],
    ["ran out of cards to draw", "T4"],
    ["what can I put on a magnet", "M2"],
    ["beefed up", "B1"],
    ["matching", "T1"],
    ["pass my hand left", "P1"],
    ["finish on a wild", "W2"],
    ["penalty points", "C1"],
    ["how many rounds", "C2"],
    ["nobody has the bell", "M1"],
    ["block a milk it", "K1"],
    ["stratgy", "tips"],
    ["how many cards are in the deck", "cards"],
    ["keep drawing?", "T2"],
    ["choose a new suit", "D2 P2"],
  ],
  chickens: [
    ["red card meaning", "R2"],
    ["same suit twice", "R1"],
    ["out of guesses", "R3"],
    ["points", "R4 R5"],
    ["do numbers matter", "R1"],
    ["what if I never find it", "R3"],
    ["first to how many", "R4"],
    ["when do we switch", "R3"],
    ["order of the clues", "R2"],
    ["alternate scoring", "R5"],
    ["is going first unfair", "R4 equal_rounds"],
  ],
};

const misses = (cases: Record<GameName, Case[]>, books = BOOKS) =>
  Object.entries(cases).flatMap(([game, list]) =>
    list.flatMap(([query, rules]) => {
      const top = searchRules(game as GameName, books[game as GameName], query).slice(0, 3);
      const cited = top.map(({ cites }) => cites);
      return rules.split(" ").some((rule) => cited.includes(rule)) ? [] : [`${query}: ${cited}`];
    }),
  );

test("a player's own words find the rule", () => {
  expect(misses(TUNED)).toEqual([]);
});

test("so do most words that the search was not tuned on", () => {
  const missed = misses(HELD_OUT);
  expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(4);
});

/** One language's column of a table of questions. Rules R and H are those of Cows & Chickens. */
function casesIn(table: string, language: string): Record<GameName, Case[]> {
  const column = ["en", "de", "es", "fr", "pt-BR"].indexOf(language) + 1;
  const cases = table
    .split("\n")
    .filter((line) => /^\w/.test(line))
    .map((line) => line.split(" | "))
    .map((cells): Case => [cells[column], cells[0]]);
  const isChickens = ([, rules]: Case) => /^[RH]/.test(rules);
  return { chickens: cases.filter(isChickens), cowbell: cases.filter((each) => !isChickens(each)) };
}

test.each(LANGUAGES)(
  "most everyday questions find their rule in %s",
  (language) => {
    const { books } = booksOf(language);
    const { cowbell } = casesIn(tuned, language);
    expect(misses({ cowbell: cowbell.slice(0, 4), chickens: [] }, books)).toEqual([]);
    for (const table of [tuned, fresh]) {
      const missed = misses(casesIn(table, language), books);
      expect(missed.length, missed.join("\n")).toBeLessThanOrEqual(4);
    }
  },
  30_000,
);

test.each(["zebra", "", " ?! ", "constructor", "how do I feed a zebra"])(
  "%j finds nothing",
  (query) => {
    expect(searchRules("cowbell", BOOKS.cowbell, query)).toEqual([]);
  },
);
