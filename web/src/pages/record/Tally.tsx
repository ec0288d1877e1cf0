import { LEVELS } from "../../app/players";
import { GAMES } from "../../games";
import { type Played, serverStates, usePlayer } from "../../players";
import { percent, t } from "../../text";
import { useStore } from "../../ui";
import type { GameName } from "../../wire";
import { rivalAt } from "../ladder/rungs";

const RIVALS = [
  ...LEVELS.map(([level]) => ({ level, name: t("record-bots", { level }) })),
  { level: null, name: t("record-people") },
];
const COLUMNS = ["against", "played", "won", "rate"] as const;

export function Tally({ game, record }: { game: GameName; record: Played[] }) {
  const games = record.filter((each) => each.game === game);
  const { rated, rating = 0 } = useStore(serverStates)[usePlayer().key]?.games[game] ?? {};
  if (games.length === 0) return <p>{t("record-empty")}</p>;
  const climbs = games.filter(({ level }) => rivalAt(game, level));
  const others = games.filter(
    ({ level }) => !rivalAt(game, level) && !RIVALS.some((rival) => rival.level === level),
  );
  const counts = games.flatMap((each) => each.found_in);
  const average = counts.reduce((sum, count) => sum + count, 0) / counts.length;
  return (
    <>
      <table class="figures record-tally">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`record-column-${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RIVALS.map(({ level, name }) => (
            <Row key={name} name={name} games={games.filter((each) => each.level === level)} />
          ))}
          {climbs.length > 0 && <Row name={t("record-ladder")} games={climbs} />}
          {others.length > 0 && <Row name={t("record-other-bots")} games={others} />}
        </tbody>
        <tfoot>
          <Row name={t("record-total")} games={games} />
        </tfoot>
      </table>
      {counts.length > 0 && <p>{GAMES[game].describeGuesses?.(average)}</p>}
      {rated ? <p>{t("record-rating", { rating: Math.round(rating), games: rated })}</p> : null}
    </>
  );
}

function Row({ name, games }: { name: string; games: Played[] }) {
  const wins = games.filter(({ won }) => won).length;
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{games.length}</td>
      <td>{wins}</td>
      <td>{games.length > 0 ? percent(wins / games.length) : "–"}</td>
    </tr>
  );
}
