import { Awaited } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { GAMES } from "../../games";
import { listed, t } from "../../text";
import { get, isLocal } from "../../transport/api";
import { tablePath } from "../../transport/tokens";
import { faceAt } from "../../ui/Avatar";
import type { TableState } from "../../wire";
import { type AtTable, atRest, nameOf } from "../table/context";
import { useAfter } from "../table/timers";
import { Gathering } from "./Joining";
import { LiveGame, useWatched } from "./LiveGame";
import { Scoreboard } from "./Scoreboard";
import { Stage } from "./Stage";

/** How long a game's last move stays before the scores replace it. */
export const LAST_MOVE_SHOWN_FOR = 5000;
const MOST_GAMES_SHOWN = 4;

export function BigTablePage({ params: { id = "" } }: RouteProps) {
  const { at, error } = useWatched(id);
  return at ? <BigTable at={at} /> : <Awaited error={error} title={t("table-gone")} />;
}

function BigTable({ at }: { at: AtTable }) {
  const { table } = at;
  const { id, seats } = table;
  const isOver = useAfter(atRest(table) && table.game_number > 0, LAST_MOVE_SHOWN_FOR);
  const load = isLocal(id) ? null : () => get(`${tablePath(id)}/invite`);
  const people = seats.flatMap(({ kind }, seat) =>
    kind === "open" ? [] : [{ name: nameOf(table, seat), face: faceAt(seat, seats) }],
  );
  return (
    <Stage title={GAMES[table.game].title} status={statusOf(table)} back={`/t/${id}`}>
      {table.status === "waiting" ? (
        <Gathering load={load} people={people} />
      ) : isOver || table.ended ? (
        <Scores table={table} />
      ) : (
        <LiveGame at={at} />
      )}
    </Stage>
  );
}

function statusOf(table: TableState): string {
  const { games } = table.settings;
  const played = table.standings.results.length;
  if (table.ended) return t("table-ended");
  if (table.status !== "playing" || games === 1) return "";
  if (table.between_games) return t("table-scores-after", { played, games });
  return t("big-game-of", { number: played + 1, games });
}

function Scores({ table }: { table: TableState }) {
  const { results, totals, champions } = table.standings;
  const { scoring } = GAMES[table.game];
  const scores = table.view && scoring.soFar ? scoring.soFar(table.view) : totals;
  const names = listed(champions.map((seat) => nameOf(table, seat)));
  return (
    <Scoreboard
      people={table.seats.map((_, seat) => ({
        name: nameOf(table, seat),
        face: faceAt(seat, table.seats),
        games: results.slice(-MOST_GAMES_SHOWN).map((game) => game.scores[seat] ?? 0),
        total: scores[seat] ?? 0,
        isChampion: champions.includes(seat),
      }))}
      played={results.length}
      scoring={scoring}
      verdict={names && t("pad-champions", { names, count: champions.length })}
    />
  );
}
