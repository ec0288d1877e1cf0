import { useEffect, useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { LinkPanel } from "../../app/LinkPanel";
import { Awaited, Page } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { isStatic } from "../../app/site";
import { CardRow } from "../../games/chickens/cards";
import { usePlayer } from "../../players";
import { RenameForm } from "../../players/RenameForm";
import { t } from "../../text";
import { failedWith } from "../../transport/api";
import { poll } from "../../transport/poll";
import { Button, Icon } from "../../ui";
import type { Challenge, ChallengeResult } from "../../wire";
import { AgainstSolver, CoachReport, GuessesOf } from "./Comparison";
import { linkTo, loadChallenge, sendGuesses } from "./challenges";
import { Guessing } from "./Guessing";
import { ShareResult } from "./ShareResult";

const MAKERS_REFRESH = 5000;

export const ChallengePage = ({ params: { id = "" } }: RouteProps) => (
  <Loader key={usePlayer().key} id={id} />
);

function Loader({ id }: { id: string }) {
  const [challenge, setChallenge] = useState<Challenge>();
  const [error, setError] = useState<Error>();

  async function refresh() {
    try {
      const latest = await loadChallenge(id);
      setChallenge(latest);
      return latest.yours && !isStatic ? "again" : "done";
    } catch (problem) {
      setError(problem as Error);
      return failedWith(problem, 404) ? "done" : "again";
    }
  }
  useEffect(() => poll(refresh, MAKERS_REFRESH), []);

  if (!challenge) return <Awaited error={error} title={t("challenge-unavailable")} />;
  if (challenge.yours) return <MakersView challenge={challenge} />;
  return <FriendsView {...{ challenge, setChallenge, refresh }} />;
}

function MakersView({ challenge: { id, hidden, results } }: { challenge: Challenge }) {
  return (
    <Page title={t("challenge-yours")}>
      <div class="panel stack">
        <LinkPanel
          load={() => linkTo(id)}
          title={t("challenge-title")}
          note={t("challenge-link-note")}
        />
      </div>
      <section class="panel stack tight">
        <h2>{t("challenge-results")}</h2>
        {results?.length ? (
          <Results results={results} />
        ) : (
          <p>
            {t(
              results
                ? "challenge-nobody"
                : `challenge-no-results-${isStatic ? "static" : "offline"}`,
            )}
          </p>
        )}
      </section>
      <div class="panel stack">
        <details class="daily-guesses">
          <summary class="row spread">
            <span>{t("challenge-show-row")}</span>
            <Icon name="down" />
          </summary>
          <div class="cc-report-row cluster">
            <CardRow row={hidden ?? ""} />
          </div>
        </details>
        <Button href="/challenge">{t("challenge-another")}</Button>
      </div>
    </Page>
  );
}

function Results({ results }: { results: ChallengeResult[] }) {
  return (
    <ul class="challenge-results">
      {results.map(({ name, rows, over, found }, index) => (
        <li key={index}>
          <GuessesOf
            summary={t(`challenge-result-${found ? "found" : over ? "missed" : "playing"}`, {
              name: name ?? t("challenge-unnamed"),
              guesses: rows.length,
            })}
            rows={rows}
          />
        </li>
      ))}
    </ul>
  );
}

interface FriendsViewProps {
  challenge: Challenge;
  setChallenge: (challenge: Challenge) => void;
  refresh: () => unknown;
}

function FriendsView({ challenge, setChallenge, refresh }: FriendsViewProps) {
  const { id, maker, rows, board, review, results } = challenge;
  const made = rows.map(({ guess }) => guess);
  const others = results?.filter(({ yours }) => !yours) ?? [];
  const player = usePlayer();
  const isUnnamed = results?.some(({ yours, name }) => yours && !name);

  async function guess(row: string) {
    const next = await sendGuesses(id, [...made, row]).catch((error) => {
      if (failedWith(error, 409)) refresh();
      throw error;
    });
    setChallenge(next);
    return next;
  }

  return (
    <FullScreenPage
      title={t("challenge-title")}
      actions={<Button tone="quiet" icon="help" label={t("daily-help")} href="/learn/chickens" />}
    >
      <Guessing
        attempt={challenge}
        name={["challenge", id, player.key].join("/")}
        head={
          <b class="cc-fact name">
            {maker ? t("challenge-from", { name: maker }) : t("challenge-from-unnamed")}
          </b>
        }
        onGuess={guess}
      >
        <AgainstSolver attempt={challenge} />
        {isUnnamed && (
          <RenameForm
            player={player.key}
            label={t("challenge-sign")}
            focus={false}
            onDone={refresh}
          />
        )}
        {others.length > 0 && <Results results={others} />}
        <ShareResult
          attempt={challenge}
          heading={t(review?.found ? "challenge-share-found" : "challenge-share-missed", {
            guesses: rows.length,
            most: board.guesses,
          })}
          route={`/c/${id}`}
        />
        <Button tone={isUnnamed ? "plain" : "gold"} href="/challenge">
          {t("challenge-back")}
        </Button>
        <CoachReport attempt={challenge} />
      </Guessing>
    </FullScreenPage>
  );
}
