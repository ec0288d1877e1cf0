import { LEVELS } from "../../app/players";
import { GAMES } from "../../games";
import { percent, t } from "../../text";
import type { GameName } from "../../wire";
import { rivalAt } from "../ladder/rungs";
import type { Sum } from "./history";

const COLUMNS = ["against", "played", "won", "rate"] as const;

/** Returns the label of a game's opponents, and the position of their row in the table. */
export function opponentsOf(game: GameName, level: string | null): [name: string, place: number] {
  const plain = LEVELS.findIndex(([each]) => each === level);
  if (level === null) return [t("progress-people"), LEVELS.length];
  if (plain >= 0) return [t("progress-bots", { level }), plain];
  return rivalAt(game, level)
    ? [t("progress-ladder"), LEVELS.length + 1]
    : [t("progress-other-bots"), LEVELS.length + 2];
}

const total = (sums: Sum[], field: "played" | "won" | "rowsFound" | "guesses") =>
  sums.reduce((sum, each) => sum + each[field], 0);

export function Tally({ game, sums }: { game: GameName; sums: Sum[] }) {
  const rows = [...new Map(sums.map(({ level }) => opponentsOf(game, level)))];
  const rowsFound = total(sums, "rowsFound");
  return (
    <>
      <table class="figures progress-tally">
        <thead>
          <tr>
            {COLUMNS.map((column) => (
              <th key={column} scope="col">
                {t(`progress-column-${column}`)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows
            .sort((a, b) => a[1] - b[1])
            .map(([name]) => (
              <Row
                key={name}
                name={name}
                sums={sums.filter(({ level }) => opponentsOf(game, level)[0] === name)}
              />
            ))}
        </tbody>
        <tfoot>
          <Row name={t("progress-total")} sums={sums} />
        </tfoot>
      </table>
      {rowsFound > 0 && <p>{GAMES[game].describeGuesses?.(total(sums, "guesses") / rowsFound)}</p>}
    </>
  );
}

function Row({ name, sums }: { name: string; sums: Sum[] }) {
  const [played, won] = [total(sums, "played"), total(sums, "won")];
  return (
    <tr>
      <th scope="row">{name}</th>
      <td>{played}</td>
      <td>{won}</td>
      <td>{percent(won / played)}</td>
    </tr>
  );
}
