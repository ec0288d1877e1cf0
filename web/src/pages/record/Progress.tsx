import { GAMES } from "../../games";
import { type Played, serverStates, usePlayer } from "../../players";
import { decimal, type Key, percent, t } from "../../text";
import { useStore } from "../../ui";
import type { GameName } from "../../wire";
import { Graph } from "./Graph";
import type { Reviewed, Sum } from "./history";
import { Tally } from "./Tally";

const MEAN_OF = 10;
const GAMES_FOR_MISTAKES = 30;
const MOST_KINDS = 3;

interface ProgressProps {
  game: GameName;
  sums: Sum[];
  /** Newest first. */
  results: Played[];
  reviews: Reviewed[];
}

/** How the player is doing at one game. */
export function Progress({ game, sums, results, reviews }: ProgressProps) {
  const { title } = GAMES[game];
  const { rated, rating = 0 } = useStore(serverStates)[usePlayer().key]?.games[game] ?? {};
  const accuracies = reviews.flatMap(({ accuracy }) => accuracy ?? []).reverse();
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      <Graph
        title={t("record-graph-rating")}
        values={results.flatMap((each) => each.rating ?? []).reverse()}
        format={(value) => decimal(value, 0)}
      />
      {rated ? (
        <p class="soft">{t("record-rating", { rating: Math.round(rating), games: rated })}</p>
      ) : null}
      <Graph title={t("replay-accuracy")} values={accuracies} meanOf={MEAN_OF} format={percent} />
      {accuracies.length > 1 && <p class="soft">{t("record-accuracy-note", { games: MEAN_OF })}</p>}
      <Mistakes game={game} reviews={reviews.slice(0, GAMES_FOR_MISTAKES)} />
      <Tally game={game} sums={sums} />
    </section>
  );
}

function Mistakes({ game, reviews }: { game: GameName; reviews: Reviewed[] }) {
  const made = reviews.flatMap(({ mistakes }) => mistakes);
  const kinds = GAMES[game].mistakeKinds
    .map((kind) => ({ kind, count: made.filter((each) => each === kind).length }))
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.count - a.count)
    .slice(0, MOST_KINDS);
  if (kinds.length === 0) return null;
  return (
    <>
      <h3>{t("record-mistakes")}</h3>
      <ul class="stack tight">
        {kinds.map(({ kind, count }) => (
          <li key={kind} class="record-mistake row spread">
            {t(`record-mistake-${kind}` as Key)} <b>{t("record-times", { count })}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
