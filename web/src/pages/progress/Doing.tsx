import { useEffect } from "preact/hooks";
import { usePlayer } from "../../players";
import { useDigest } from "../../players/digests";
import { t } from "../../text";
import { Button, useStore } from "../../ui";
import type { GameName } from "../../wire";
import { RESULTS, REVIEWS } from "./history";
import { PastGames } from "./PastGames";
import { Progress } from "./Progress";
import { awaitingReview, reviewLatestGames } from "./reviewing";

/** How the current player is doing. The game that they played last comes first. */
export function Doing() {
  const { key } = usePlayer();
  const results = useDigest(RESULTS);
  const reviews = useDigest(REVIEWS) ?? [];
  const awaited = useStore(awaitingReview);
  useEffect(
    () => results && reviewLatestGames(key, { mayBlock: true }),
    [key, results?.latest[0]?.id],
  );
  if (!results) return null;
  const { latest, sums } = results;
  const only = <T extends { game: GameName }>(game: GameName, all: T[]) =>
    all.filter((each) => each.game === game);
  return (
    <>
      {reviews.some(({ mistakes }) => mistakes.length > 0) && (
        <Button tone="gold" large icon="again" href="/mistakes">
          {t("exercise-title")}
        </Button>
      )}
      {[...new Set(latest.map(({ game }) => game))].map((game) => (
        <Progress
          key={game}
          game={game}
          sums={only(game, Object.values(sums))}
          results={only(game, latest)}
          reviews={only(game, reviews)}
        />
      ))}
      {awaited > 0 && <p class="soft">{t("progress-reviewing", { count: awaited })}</p>}
      <PastGames key={key} results={latest} reviews={reviews} />
      {latest.length > 0 && <p class="soft">{t("progress-note")}</p>}
    </>
  );
}
