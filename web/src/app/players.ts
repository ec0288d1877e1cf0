import { settings, stored } from "../ui";
import type { GameName, Level, Pace } from "../wire";

export const LEVELS = [
  ["easy", "Easy"],
  ["medium", "Medium"],
  ["hard", "Hard"],
  ["expert", "Expert"],
] as const satisfies readonly (readonly [Level, string])[];

export const LEVEL_NOTES: Partial<Record<Level, string>> = {
  easy: "Makes mistakes. Good for children and first games.",
  medium: "Knows the game, and gives you a fair fight.",
  hard: "Remembers what it has seen, and plans ahead.",
  expert: "Our strongest. It still never sees your cards.",
};

/** Nobody has to choose a name before their first game. */
export const myName = (): string => settings.get().name || "Farmer";

export interface Opponents {
  level: Level;
  count: number;
}

/** The bots that Play deals in, as last chosen. */
export const opponents = stored<Record<GameName, Opponents> & { pace: Pace }>("opponents", {
  cowbell: { level: "medium", count: 2 },
  chickens: { level: "medium", count: 1 },
  pace: "normal",
});
