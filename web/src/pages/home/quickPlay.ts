/** The Play button. A player has one game of each kind against bots, which it resumes or replaces. */
import { opponents } from "../../app/players";
import { navigate } from "../../app/router";
import { GAMES } from "../../games";
import { currentPlayer, openTable } from "../../players";
import { dismissTable } from "../../players/tables";
import { isLocal, isServerAway } from "../../transport/api";
import type { GameName, NewTable, Summary } from "../../wire";
import { freshSummaries } from "./summaries";

type Options = Omit<NewTable, "game">;

/** A table with the chosen bots. */
export function againstBots(game: GameName): Options {
  const { level, count } = opponents.get()[game];
  return { seats: ["human", ...Array(count).fill(level)], first: GAMES[game].quickPlay.first };
}

/** Makes a table and goes to it. */
export async function goToNewTable(game: GameName, options: Options): Promise<void> {
  const { load, usualRules } = GAMES[game];
  // The screen loads while the table is made. If that fails, the table's page says so.
  load().catch(() => {});
  const { pace } = opponents.get();
  navigate(`/t/${await openTable({ game, pace, rules: usualRules?.(), ...options })}`);
}

/** The latest unfinished game that Play began, among those that can be reached. */
export const quickTable = (tables: Summary[], game: GameName, solo = false): Summary | undefined =>
  tables
    .filter((each) => each.game === game && each.quick_rules && each.solo === solo)
    .filter(({ id, status }) => status === "playing" && (isLocal(id) || !isServerAway()))
    .sort((a, b) => b.updated - a.updated)[0];

const isAsChosen = ({ game, levels, quick_rules = {} }: Summary, { seats }: Options): boolean =>
  String(levels.map((level) => level ?? "human")) === String(seats) &&
  (GAMES[game].areUsual?.(quick_rules) ?? true);

/** Starts a game. `resume` says when to resume the game in progress and not replace it. */
export async function play(
  game: GameName,
  resume: "if-as-chosen" | "always" | "never",
  options = againstBots(game),
): Promise<void> {
  const player = currentPlayer.get();
  const find = async (anew?: boolean) =>
    quickTable(await freshSummaries(anew), game, options.rules?.solo === true);
  // Since the last refresh, the game may have ended on another device, or its server gone away.
  const old = (await find()) && (await find(true));
  if (old && resume !== "never" && (resume === "always" || isAsChosen(old, options)))
    return navigate(`/t/${old.id}`);
  await goToNewTable(game, options);
  // If this fails, the old game just stays on the list.
  if (old) await dismissTable(old, player).catch(() => {});
}
