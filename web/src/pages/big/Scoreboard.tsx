import { Face } from "../../players";
import { t } from "../../text";
import { classes } from "../../ui";
import { Podium } from "../night/Podium";

export interface Scored {
  name: string;
  face: string | undefined;
  /** The scores of the latest games. */
  games: number[];
  total: number;
  isChampion: boolean;
}

interface ScoreboardProps {
  people: Scored[];
  /** How many games there have been in all. */
  played: number;
  scoring: { name: string; lowestWins?: boolean };
  /** Names the champions, once there are any. */
  verdict: string;
}

/** One table's scores, best first, with a podium at the end. */
export function Scoreboard({ people, played, scoring, verdict }: ScoreboardProps) {
  const behind = (a: Scored, b: Scored) =>
    Number(b.isChampion) - Number(a.isChampion) ||
    (a.total - b.total) * (scoring.lowestWins ? 1 : -1);
  const order = [...people].sort(behind).map((person) => ({
    ...person,
    games: verdict ? [] : person.games,
    place: 1 + people.filter((other) => behind(person, other) > 0).length,
  }));
  const games = order[0]?.games ?? [];
  return (
    <div class="big-split">
      {verdict && <Podium people={order} heading={verdict} caption="" />}
      <div class={classes("panel big-scores", !verdict && "alone")}>
        <table>
          <thead>
            <tr>
              <th scope="col">{scoring.name}</th>
              {games.map((_, index) => (
                <th key={index} scope="col">
                  {t("table-column-game", { number: played - games.length + index + 1 })}
                </th>
              ))}
              <th scope="col">{t("table-column-total")}</th>
            </tr>
          </thead>
          <tbody>
            {order.map(({ name, face, games, total }) => (
              <tr key={name}>
                <th scope="row">
                  <span class="row">
                    <Face face={face} />
                    <span class="name">{name}</span>
                  </span>
                </th>
                {games.map((score, index) => (
                  <td key={index}>{score}</td>
                ))}
                <td>
                  <b>{total}</b>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </div>
  );
}
