import { useEffect, useRef, useState } from "preact/hooks";
import { FullScreenPage } from "../../app/FullScreenPage";
import { Awaited, ErrorPage, Loading, Page } from "../../app/Page";
import type { RouteProps } from "../../app/router";
import { canShare, copy, share } from "../../app/share";
import { useLoaded } from "../../app/useLoaded";
import { Board, GUESSES } from "../../games/chickens/Board";
import { useDraft } from "../../games/chickens/draft";
import { Keypad } from "../../games/chickens/Keypad";
import { Layout } from "../../games/chickens/Layout";
import { rowName } from "../../games/chickens/names";
import { RoundReport } from "../../games/chickens/RoundReport";
import { sound } from "../../sound";
import { LOCALE, t } from "../../text";
import { failedWith, get, post, randomKey } from "../../transport/api";
import { poll } from "../../transport/poll";
import { announce, Button, Sheet, stored, toastError } from "../../ui";
import type { Daily, Network, RoundReview } from "../../wire";
import { newerRow, refreshed } from "./turnover";

const REFRESH_EVERY = 60_000;

const identity = stored("daily", { token: "" });

/** Identifies this player, who has no account. Their streak is kept under it. */
function token(): string {
  if (!identity.get().token) identity.patch({ token: randomKey() });
  return identity.get().token;
}

const open = () => post<Daily>("/daily", undefined, token());

const dayName = (day: string) =>
  new Date(day).toLocaleDateString(LOCALE, { day: "numeric", month: "long", timeZone: "UTC" });

export function DailyPage() {
  const [daily, setDaily] = useState<Daily>();
  const [error, setError] = useState<Error>();

  // Only the server knows when the day turns, as this device's clock may be wrong.
  async function refresh() {
    const show = (latest: Daily) =>
      setDaily((shown) => (shown ? refreshed(shown, latest) : latest));
    await open().then(show, setError);
    return "again" as const;
  }
  useEffect(() => poll(refresh, REFRESH_EVERY), []);

  if (daily) return <Puzzle daily={daily} setDaily={setDaily} />;
  return <Awaited error={error} title={t("daily-unavailable")} />;
}

function Puzzle({ daily, setDaily }: { daily: Daily; setDaily: (daily: Daily) => void }) {
  const [showing, setShowing] = useState(false);
  const { day, rows, review, streak } = daily;
  const newer = newerRow(daily);
  const draft = useDraft(`${day}/${rows.length}`);
  const left = GUESSES - rows.length;

  useEffect(() => {
    const timer = setTimeout(() => setShowing(review !== null), review ? 1200 : 0);
    return () => clearTimeout(timer);
  }, [review === null]);

  async function guess(row: string) {
    try {
      const request = { day, number: rows.length + 1, row };
      const next = await post<Daily>("/daily/guesses", request, token());
      const { red = 0, blue = 0 } = next.rows.at(-1) ?? {};
      announce(t("daily-answer", { row: rowName(row), red, blue }));
      sound(next.review ? (next.review.found ? "win" : "lose") : "flip");
      setDaily(next);
    } catch (error) {
      toastError(error);
      if (failedWith(error, 409)) open().then(setDaily, toastError);
    }
  }

  const playToday = (
    <Button tone="gold" onClick={() => open().then(setDaily)}>
      {t("daily-play-today")}
    </Button>
  );
  const verdict = t(review?.found ? "daily-found" : "daily-missed", { guesses: rows.length });
  return (
    <FullScreenPage
      title={t("daily-title")}
      actions={<Button tone="quiet" icon="help" label={t("daily-help")} href="/learn/chickens" />}
      strip={
        <div role="status">
          {newer && (
            <div class="banner cluster">
              {t(newer === "ready" ? "daily-new-row" : "daily-finish-first")}
              {newer === "ready" && playToday}
            </div>
          )}
        </div>
      }
    >
      <Layout
        head={
          <>
            <b class="cc-fact">{dayName(day)}</b>
            <b class="cc-fact">{t("daily-streak", { streak })}</b>
          </>
        }
        board={
          <Board
            hidden={review?.hidden ?? null}
            rows={rows}
            draft={review ? undefined : draft}
            draftIn="guess"
          />
        }
        prompt={review ? verdict : t("daily-guesses-left", { left })}
        now
      >
        {review ? (
          <Button class="cc-next" tone="gold" large onClick={() => setShowing(true)}>
            {t("daily-result")}
          </Button>
        ) : (
          <Keypad draft={draft} action={t("daily-guess")} made={rows} onSend={guess} />
        )}
      </Layout>
      {review && showing && (
        <Sheet title={verdict} onClose={() => setShowing(false)}>
          <ShareResult daily={daily} />
          {newer ? playToday : <p>{t("daily-next-row")}</p>}
          <RoundReport round={review} />
        </Sheet>
      )}
    </FullScreenPage>
  );
}

/** Shares the answers but not the guesses, so that it gives nothing away. */
function ShareResult({ daily: { day, rows, review, streak, player } }: { daily: Daily }) {
  const field = useRef<HTMLTextAreaElement>(null);
  const origin = useLoaded(() => get<Network>("/network")).value?.url;
  const text = [
    t(review?.found ? "daily-share-found" : "daily-share-missed", {
      day: dayName(day),
      guesses: rows.length,
      most: GUESSES,
    }),
    ...rows.map(
      ({ red, blue }) => "🔴".repeat(red) + "🔷".repeat(blue) + "⚪".repeat(4 - red - blue),
    ),
    ...(streak > 1 ? [t("daily-share-streak", { streak })] : []),
    ...(origin ? [`${origin}/daily/${day}/${player}`] : []),
  ].join("\n");
  return (
    <>
      <textarea
        ref={field}
        class="input"
        aria-label={t("daily-share-label")}
        rows={rows.length + 3}
        value={text}
        readOnly
      />
      <Button
        tone="green"
        icon={canShare ? "share" : "copy"}
        onClick={() => (canShare ? share({ text }) : field.current && copy(field.current))}
      >
        {t(canShare ? "daily-share" : "daily-copy")}
      </Button>
    </>
  );
}

/** Someone's guesses, for those who have finished that day's row themselves. */
export function DailyResult({ params: { day = "", player } }: RouteProps) {
  const { value, error } = useLoaded(() => get<RoundReview>(`/daily/${day}/${player}`, token()));
  const play = (
    <Button tone="gold" icon="calendar" href="/daily">
      {t("daily-today")}
    </Button>
  );
  if (error) {
    return (
      <ErrorPage title={t("daily-title")} action={play}>
        {failedWith(error, 404, 422) ? t("daily-no-result") : error.message}
      </ErrorPage>
    );
  }
  if (!value) return <Loading />;
  return (
    <Page title={t("daily-result-title", { day: dayName(day) })}>
      <div class="panel stack">
        <RoundReport round={value} />
        {play}
      </div>
    </Page>
  );
}
