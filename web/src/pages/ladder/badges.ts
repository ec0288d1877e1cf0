/** Achievements, each computed from a player's results. */
import { GAME_NAMES } from "../../games";
import type { Played } from "../../players";
import type { IconName } from "../../ui";
import { heightIn, rivalsIn, triesAt } from "./rungs";

export interface Badge {
  name: "comeback" | "flying" | "streak" | "sharp" | "all-round" | "top";
  icon: IconName;
  /** `results` are in the order of play. */
  isEarned: (results: Played[]) => boolean;
}

function hasRun(outcomes: boolean[], length: number): boolean {
  let run = 0;
  return outcomes.some((good) => {
    run = good ? run + 1 : 0;
    return run === length;
  });
}

/** For each game, the losses to each rival before the first win: -1 if there was no win. */
const lossesBeforeWins = (results: Played[]): number[][] =>
  GAME_NAMES.map((game) => rivalsIn(game).map((rival) => triesAt(rival, results).indexOf(true)));

/** Beating the same bot again and again is no feat, so a run counts each one once. */
function beatFiveInARow(results: Played[]): boolean {
  const beaten = new Set<string>();
  return results.some(({ game, level, won }) => {
    if (!won) beaten.clear();
    else if (level) beaten.add(`${game}/${level}`);
    return beaten.size === 5;
  });
}

export const BADGES: Badge[] = [
  {
    name: "comeback",
    icon: "again",
    isEarned: (results) => lossesBeforeWins(results).some((each) => each.some((lost) => lost >= 3)),
  },
  {
    name: "flying",
    icon: "skip",
    isEarned: (results) =>
      lossesBeforeWins(results).some((each) =>
        hasRun(
          each.map((lost) => lost === 0),
          3,
        ),
      ),
  },
  { name: "streak", icon: "chart", isEarned: beatFiveInARow },
  {
    name: "sharp",
    icon: "search",
    isEarned: (results) =>
      results.some(
        ({ won, guesses = [] }) => won && guesses.length >= 3 && Math.max(...guesses) <= 3,
      ),
  },
  {
    name: "all-round",
    icon: "dice",
    isEarned: (results) => GAME_NAMES.every((game) => heightIn(game, results) >= 6),
  },
  {
    name: "top",
    icon: "crown",
    isEarned: (results) =>
      GAME_NAMES.some((game) => heightIn(game, results) === rivalsIn(game).length),
  },
];

export function badgesOf(results: Played[]): Badge[] {
  const inOrder = [...results].sort((a, b) => (a.at ?? 0) - (b.at ?? 0));
  return BADGES.filter(({ isEarned }) => isEarned(inOrder));
}
