/** Each game's rivals, and how far a player has climbed, which is computed from their results. */
import ladders from "../../../../src/cowcards/_runtime/games/ladders.json";
import type { Played } from "../../players";
import type { GameName, Level, NewTable } from "../../wire";

export interface Rival {
  game: GameName;
  level: Level;
  name: string;
  face: string;
  /** The rival's place on the ladder, from 1. */
  rung: number;
  /** The share of its games that it won against the ladder's baseline. */
  strength: number;
  /** The length of the series against this rival. */
  series: number;
  /** Whether a win with help takes this rung. The runtime decides, so this is only for telling. */
  allowsHelp: boolean;
}

export const rulesOf = (game: GameName): NewTable["rules"] => ladders[game].rules;

export const rivalsIn = (game: GameName): Rival[] =>
  Object.entries(ladders[game].rivals).map(
    ([level, { name, face, wins, games, ...rest }], index, all) => ({
      game,
      level: level as Level,
      name,
      face,
      rung: index + 1,
      strength: wins / games,
      series: "series" in rest ? Number(rest.series) : 1,
      allowsHelp: index < all.length / 2,
    }),
  );

export const rivalAt = (game: GameName, level: string | null): Rival | undefined =>
  rivalsIn(game).find((rival) => rival.level === level);

/** Whether this result won its rung. A result from before rungs were series has no `rung`. */
export const wonRung = ({ rung, won }: Played): boolean => (rung ? rung === "won" : won);

/** Whether each finished try at the rival's rung was won. */
export const triesAt = ({ game, level }: Rival, results: Played[]): boolean[] =>
  results
    .filter((each) => each.game === game && each.level === level)
    .filter(({ rung }) => rung !== "open" && rung !== "helped")
    .map(wonRung);

export const isBeaten = (rival: Rival, results: Played[]): boolean =>
  triesAt(rival, results).includes(true);

/** The highest rung beaten. Using it means that reordering the rivals never locks a lower rung. */
export const heightIn = (game: GameName, results: Played[]): number =>
  Math.max(...rivalsIn(game).map((rival) => (isBeaten(rival, results) ? rival.rung : 0)));
