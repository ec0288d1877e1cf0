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
}

export const rulesOf = (game: GameName): NewTable["rules"] => ladders[game].rules;

export const rivalsIn = (game: GameName): Rival[] =>
  Object.entries(ladders[game].rivals).map(([level, { name, face, wins, games }], index) => ({
    game,
    level: level as Level,
    name,
    face,
    rung: index + 1,
    strength: wins / games,
  }));

export const rivalAt = (game: GameName, level: string | null): Rival | undefined =>
  rivalsIn(game).find((rival) => rival.level === level);

export const gamesAgainst = ({ game, level }: Rival, record: Played[]): Played[] =>
  record.filter((each) => each.game === game && each.level === level);

export const isBeaten = (rival: Rival, record: Played[]): boolean =>
  gamesAgainst(rival, record).some(({ won }) => won);

/** The highest rung beaten. Using it means that reordering the rivals never locks a lower rung. */
export const heightIn = (game: GameName, record: Played[]): number =>
  Math.max(...rivalsIn(game).map((rival) => (isBeaten(rival, record) ? rival.rung : 0)));
