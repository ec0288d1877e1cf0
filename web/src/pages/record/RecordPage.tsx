import { Page } from "../../app/Page";
import { LEVELS } from "../../app/players";
import { GAME_NAMES, GAMES } from "../../games";
import { t } from "../../text";
import { useStore } from "../../ui";
import { type Played, record } from "./record";

/** The fewest guesses over all 256 rows, a row. */
const OPTIMUM = 905 / 256;
const RIVALS = [...LEVELS.map(([level, name]) => [level, `${name} bots`]), [null, "People"]];

export function RecordPage() {
  const played = Object.values(useStore(record));
  return (
    <Page title="Your record">
      {GAME_NAMES.map((game) => (
        <section key={game} class="panel stack" aria-label={GAMES[game].title}>
          <h2>{GAMES[game].title}</h2>
          <Tally games={played.filter((each) => each.game === game)} />
        </section>
      ))}
      <p class="soft">{t("record-note")}</p>
    </Page>
  );
}

function Tally({ games }: { games: Played[] }) {
  if (games.length === 0) return <p>Finish a game, and it shows up here.</p>;
  const guesses = games.flatMap((each) => each.guesses ?? []);
  const average = guesses.reduce((sum, count) => sum + count, 0) / guesses.length;
  const row = (name: string, some: Played[]) => {
    const wins = some.filter(({ won }) => won).length;
    return (
      <tr key={name}>
        <th scope="row">{name}</th>
        <td>{some.length}</td>
        <td>{wins}</td>
        <td>{some.length > 0 ? `${Math.round((100 * wins) / some.length)}%` : "–"}</td>
      </tr>
    );
  };
  return (
    <>
      <table class="figures">
        <thead>
          <tr>
            {["Against", "Played", "Won", "Rate"].map((title) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {RIVALS.map(([level, name]) =>
            row(
              `${name}`,
              games.filter((each) => each.level === level),
            ),
          )}
        </tbody>
        <tfoot>{row("In all", games)}</tfoot>
      </table>
      {guesses.length > 0 && (
        <p>
          You average <b>{average.toFixed(2)}</b> guesses a row. Perfect play averages{" "}
          <b>{OPTIMUM.toFixed(2)}</b>.
        </p>
      )}
    </>
  );
}
