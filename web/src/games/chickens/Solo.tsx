import { useLoaded } from "../../app/useLoaded";
import { Pointer } from "../../junior";
import { useTable } from "../../pages/table/context";
import { useSpokenPrompt } from "../../speech";
import { t } from "../../text";
import { Button, Link } from "../../ui";
import type { ChickensView, Result } from "../../wire";
import { soloTally } from "./score";

/** In solo play, seat 0 guesses every row. */
const GUESSER = 0;

/** The table's finished rows, once they have loaded. */
function useRows(): Result[] | undefined {
  const { table, connection } = useTable();
  const finished = table.standings.results.at(-1)?.number ?? table.game_number - 1;
  return useLoaded(() => connection.get("results"), finished).value?.results;
}

function tally(rows: Result[], par = 0): string {
  const found = rows.filter(({ winner }) => winner === GUESSER);
  return soloTally(
    found.map(({ scores }) => scores[GUESSER] ?? 0),
    rows.length,
    par,
  );
}

/** Takes the place of the players' badges. */
export function SoloFacts({ view }: { view: ChickensView }) {
  return (
    <>
      <b class="cc-fact">{t("board-solo-row", { number: useTable().table.game_number })}</b>
      <b class="cc-fact">{t("board-solo-par", { par: view.par ?? 0 })}</b>
    </>
  );
}

/** Replaces the keypad once the row is shown. */
export function SoloEnd({ view }: { view: ChickensView }) {
  const { table, connection, mine } = useTable();
  const rows = useRows();
  const summary = rows ? tally(rows, view.par) : "";
  useSpokenPrompt(summary, summary);
  return (
    <div class="cc-round-end solo cluster">
      <p role="status">{summary}</p>
      <Button
        icon="chart"
        label={t("table-replay")}
        href={`/t/${table.id}/replay/${table.game_number}`}
      />
      {mine.includes(GUESSER) && !table.ended && (
        <Button
          class="cc-next"
          tone="gold"
          onClick={() => connection.command({ type: "rematch" }, GUESSER)}
        >
          {t("board-solo-next")}
          <Pointer />
        </Button>
      )}
    </div>
  );
}

/** The scores sheet: each row so far, with a link to its replay. */
export function SoloScores({ view }: { view: ChickensView | null }) {
  const { id } = useTable().table;
  const rows = useRows();
  if (!rows) return <p class="soft">{t("table-games-loading")}</p>;
  return (
    <>
      {view && <p>{tally(rows, view.par)}</p>}
      <p class="soft">{t("match-solo-note")}</p>
      <ul class="all-games-list">
        {rows.map(({ number, winner, scores }) => (
          <li key={number}>
            <Link href={`/t/${id}/replay/${number}`}>
              {t(winner === GUESSER ? "board-solo-found" : "board-solo-missed", {
                number,
                count: scores[GUESSER] ?? 0,
              })}
            </Link>
          </li>
        ))}
      </ul>
    </>
  );
}
