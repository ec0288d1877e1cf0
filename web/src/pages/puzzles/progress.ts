/** What a player's facts say of their COWBELL puzzles. */
import type { FactOf } from "../../players";
import { weekdayOf } from "../daily/days";

export const LIVES = 3;
const DAY = 24 * 60 * 60 * 1000;

const dayAt = (time: number) => new Date(time).toISOString().slice(0, 10);

/** Returns the days of this day's week, from Monday. */
export const weekOf = (day: string): string[] =>
  Array.from({ length: 7 }, (_, index) => dayAt(Date.parse(day) + (index - weekdayOf(day)) * DAY));

/** If two unsynced devices each made a fact for the day, the earlier fact counts. */
export function isSolved(day: string, facts: FactOf<"puzzle">[]): boolean {
  const own = facts.filter((fact) => fact.day === day);
  own.sort(
    (a, b) => (a.at ?? 0) - (b.at ?? 0) || Number(a.how === "shown") - Number(b.how === "shown"),
  );
  return own[0]?.how === "solved";
}

export interface Run {
  seed: number;
  /** The number of the puzzle that the run has reached, from 1. */
  number: number;
  /** The numbers of the puzzles in which the player made a wrong move or took help. */
  missed: number[];
  /** When it was last played, in seconds. */
  at: number;
}

/** Builds the runs from their facts, latest first. */
export function runsIn(facts: FactOf<"run">[]): Run[] {
  const runs = new Map<number, Run>();
  for (const { seed, number, how, at } of facts) {
    const run = runs.get(seed) ?? newRun(seed);
    if (how === "missed") run.missed.push(number);
    else run.number = Math.max(run.number, number + 1);
    runs.set(seed, { ...run, at: Math.max(run.at, at ?? 0) });
  }
  return [...runs.values()].sort((a, b) => b.at - a.at);
}

export const newRun = (seed = Math.floor(Math.random() * 2 ** 32)): Run => ({
  seed,
  number: 1,
  missed: [],
  at: 0,
});

export const livesIn = ({ missed }: Run): number => Math.max(0, LIVES - missed.length);

export const scoreOf = ({ number, missed }: Run): number =>
  number - 1 - missed.filter((each) => each < number).length;

export const runUnderWay = (runs: Run[]): Run | undefined => runs.find((run) => livesIn(run) > 0);

/** The best score, including the profile's best from releases that did not store runs. */
export const bestRun = (runs: Run[], profile: FactOf<"profile">[]): number =>
  Math.max(0, ...runs.map(scoreOf), ...profile.map(({ value }) => Number(value) || 0));

export const BEST_RUN = "puzzles/best-run/";
