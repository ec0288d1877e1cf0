import { useState } from "preact/hooks";
import { useLoaded } from "../../app/useLoaded";
import { t } from "../../text";
import { Link } from "../../ui";
import type { Result } from "../../wire";
import { atRest, useTable } from "./context";
import "./games.css";

/** Links to the replay of every finished game at this table, through its rematches. */
export function AllGames() {
  const { table } = useTable();
  const [open, setOpen] = useState(false);
  const last = table.standings.results.at(-1);
  const finished = last?.number ?? table.game_number - 1;
  const linkedAlready = atRest(table) && last ? 1 : 0;
  if (finished <= linkedAlready) return null;
  return (
    <details class="all-games" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("table-games")}</summary>
      {open && <Links finished={finished} />}
    </details>
  );
}

function Links({ finished }: { finished: number }) {
  const { table, connection } = useTable();
  const { value, error } = useLoaded(() => connection.get("results"), finished);
  if (!value) return <p class="soft">{error?.message ?? t("table-games-loading")}</p>;
  const { results } = value;

  function title({ number, match, names, winner }: Result): string {
    const game = results.filter((other) => other.match === match && other.number <= number).length;
    const args = { match, game, name: names[winner] ?? "" };
    if (table.settings.games === 1) return t("table-games-match", args);
    return t(table.standings.match === 1 ? "table-games-game" : "table-games-match-game", args);
  }
  return (
    <ul class="all-games-list">
      {results.map((result) => (
        <li key={result.number}>
          <Link href={`/t/${table.id}/replay/${result.number}`}>{title(result)}</Link>
        </li>
      ))}
    </ul>
  );
}
