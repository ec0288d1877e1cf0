import { GAMES } from "../../games";
import { FACES } from "../../players";
import { LOCALE, t } from "../../text";
import type { GameName, NightStanding, NightState, NightTable } from "../../wire";

export const rowOf = (night: NightState, entrant: string | null): NightStanding | undefined =>
  night.standings.find((row) => row.entrant === entrant);

/** The people at a table, by seat. */
export const rowsAt = (night: NightState, table: NightTable): NightStanding[] =>
  table.entrants.flatMap((entrant) => rowOf(night, entrant) ?? []);

export const faceOf = ({ face, entrant }: NightStanding): string | undefined =>
  face ?? FACES[Number.parseInt(entrant, 16) % FACES.length];

export const figure = (score: number): string => score.toLocaleString(LOCALE);

export const titleOf = ({ name, game }: { name: string | null; game: GameName }): string =>
  name ?? t("night-of-game", { game: GAMES[game].title });

export const dateOf = (seconds: number): string =>
  new Date(seconds * 1000).toLocaleDateString(LOCALE, { dateStyle: "long" });

export const peopleHere = (night: NightState): number =>
  night.standings.filter(({ away }) => !away).length;

/** Whether someone who arrives now has a round to play in. */
export const hasRoundsLeft = (night: NightState): boolean => night.round < night.rounds;

/** How far the night has got. */
export function stageOf(night: NightState): string {
  const { status, round, rounds } = night;
  if (status === "waiting") return t("night-people-here", { count: peopleHere(night) });
  if (status === "finished") return t("night-over");
  if (night.in_final) return t("night-final");
  return t(night.round_over ? "night-round-over" : "night-round", { round, rounds });
}

export function tableName(night: NightState, table: NightTable): string {
  if (night.in_final && night.tables.includes(table)) return t("night-final");
  const round = [night.tables, ...night.earlier].find((tables) => tables.includes(table)) ?? [];
  return t("night-table", { number: round.indexOf(table) + 1 });
}
