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
  /** The results, newest first. */
  results: Played[];
  reviews: Reviewed[];
}

/** A game in which little was at stake has no accuracy of its own, but counts for a little here. */
const meanOf = (reviews: Reviewed[]): number =>
  reviews.reduce((sum, { kept, weight }) => sum + kept * weight, 0) /
  reviews.reduce((sum, { weight }) => sum + weight, 0);

/** How the player is doing at one game. */
export function Progress({ game, sums, results, reviews }: ProgressProps) {
  const { title } = GAMES[game];
  const { rated, rating = 0 } = useStore(serverStates)[usePlayer().key]?.games[game] ?? {};
  const weighed = reviews.filter(({ weight }) => weight > 0).reverse();
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      <Graph
        title={t("progress-graph-rating")}
        line={results.flatMap((each) => each.rating ?? []).reverse()}
        format={(value) => decimal(value, 0)}
      />
      {rated ? (
        <p class="soft">{t("progress-rating", { rating: Math.round(rating), games: rated })}</p>
      ) : null}
      <Graph
        title={t("replay-accuracy")}
        line={weighed.map((_, at) => meanOf(weighed.slice(0, at + 1).slice(-MEAN_OF)))}
        dots={weighed.map(({ accuracy }) => accuracy)}
        format={percent}
      />
      {weighed.length > 1 && <p class="soft">{t("progress-accuracy-note", { games: MEAN_OF })}</p>}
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
      <h3>{t("progress-mistakes")}</h3>
      <ul class="stack tight">
        {kinds.map(({ kind, count }) => (
          <li key={kind} class="progress-mistake row spread">
            {t(`progress-mistake-${kind}` as Key)} <b>{t("progress-times", { count })}</b>
          </li>
        ))}
      </ul>
    </>
  );
}
