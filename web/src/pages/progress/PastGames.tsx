import { useState } from "preact/hooks";
import { navigate } from "../../app/router";
import { GAMES } from "../../games";
import { act, type Played } from "../../players";
import { LOCALE, percent, t } from "../../text";
import { Button, Icon, useWorking } from "../../ui";
import { rivalAt } from "../ladder/rungs";
import type { Reviewed } from "./history";
import { hostOf } from "./reviewing";
import { opponentsOf } from "./Tally";

const [AT_FIRST, MORE] = [3, 20];

async function openReplay(played: Played): Promise<void> {
  const at = (await hostOf(played)) === "device" ? "device" : undefined;
  const asking = { at, body: { result: played.result }, readOnly: true, patient: true } as const;
  navigate(`/r/${(await act("/players/{id}/replays", asking)).id}`);
}

/** `results` are newest first. */
export function PastGames({ results, reviews }: { results: Played[]; reviews: Reviewed[] }) {
  const [shown, setShown] = useState(AT_FIRST);
  const [, run] = useWorking();
  return (
    <section class="panel stack" aria-label={t("progress-games")}>
      <h2>{t("progress-games")}</h2>
      {results.length === 0 ? (
        <p>{t("progress-empty")}</p>
      ) : (
        <ol class="stack tight">
          {results.slice(0, shown).map((played) => (
            <li key={played.id}>
              <button
                type="button"
                class="past-game row sunk"
                onClick={() => run(() => openReplay(played))}
              >
                <Words
                  played={played}
                  accuracy={reviews.find(({ result }) => result === played.result)?.accuracy}
                />
                <Icon name="next" />
              </button>
            </li>
          ))}
        </ol>
      )}
      <div class="progress-buttons wrap">
        {shown < results.length && (
          <Button tone="quiet" icon="down" onClick={() => setShown(shown + MORE)}>
            {t("progress-games-more")}
          </Button>
        )}
        <Button tone="quiet" icon="log" href="/open">
          {t("replay-open")}
        </Button>
      </div>
    </section>
  );
}

function Words({ played, accuracy }: { played: Played; accuracy: number | null | undefined }) {
  const { game, level, won, at } = played;
  return (
    <span>
      <span class="wrap spread">
        <b>{GAMES[game].title}</b>
        <b class={won ? "past-game-won" : undefined}>{t(won ? "progress-won" : "progress-lost")}</b>
      </span>
      <span class="past-game-facts wrap soft">
        {at ? (
          <span>{new Date(at * 1000).toLocaleDateString(LOCALE, { dateStyle: "medium" })}</span>
        ) : null}
        <span>{rivalAt(game, level)?.name ?? opponentsOf(game, level)[0]}</span>
        {typeof accuracy === "number" && (
          <span>{t("progress-game-accuracy", { share: percent(accuracy) })}</span>
        )}
      </span>
    </span>
  );
}
