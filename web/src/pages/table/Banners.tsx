import { t } from "../../text";
import { Button, useRootFlag } from "../../ui";
import { Banner } from "./Banner";
import { ClaimBanner, claimToShow } from "./Claims";
import { NextDeal } from "./Countdown";
import { atRest, nameOf, turnOf, useTable } from "./context";
import type { SheetName } from "./Sheets";
import { boundSeats, CallOffBanner, resignation, useOverdue } from "./Stakes";
import { Resume } from "./Stopped";
import { isSolo } from "./solo";
import { useAfter } from "./timers";

/** A reload or a moment without signal should not show a banner. */
const LOST_AFTER = 1200;
const AWAY_AFTER = 3000;

interface BannersProps {
  sheet: SheetName | null;
  open: (sheet: SheetName) => void;
  settled: boolean;
  missedSeat: boolean;
}

/** The most pressing reason why this player can't play just now, and what to do about it. */
export function Banners({ sheet, open, settled, missedSeat }: BannersProps) {
  const at = useTable();
  const { table, connection, host, mine, shared } = at;
  const { seats } = table;
  const turn = turnOf(table);
  const waitedFor = turn === null || mine.includes(turn) ? undefined : seats[turn];
  const missing = !!waitedFor && !waitedFor.present && !waitedFor.stand_in && !table.deadline;
  const away = useAfter(missing, AWAY_AFTER);
  const bound = boundSeats(at).length > 0;
  const stalled = useOverdue(at) && !!waitedFor && !waitedFor.stand_in && !waitedFor.level;
  const resigned = resignation(at);
  const lost = useLost();
  const stoodIn = mine.find((seat) => seats[seat]?.stand_in);

  function banner() {
    if (lost) return <Reconnecting />;
    if (table.ended) return null;
    // The scores sheet covers the banner, so that sheet shows the claim itself.
    if (claimToShow(at) && sheet !== "scores") return <ClaimBanner />;
    if (bound && table.stakes.calling_off.length > 0) return <CallOffBanner />;
    if (table.paused && !atRest(table)) return null;
    if (table.paused) {
      return (
        <Banner icon="pause" text={t("table-paused")}>
          {host && <Resume />}
        </Banner>
      );
    }
    if (atRest(table)) {
      const note = sheet !== "scores" && <NextDeal />;
      return (
        settled &&
        !isSolo(table) && (
          <Banner icon="trophy" text={t("table-game-over")} note={note}>
            <Button onClick={() => open("scores")}>{t("table-menu-scores")}</Button>
          </Banner>
        )
      );
    }
    if (stoodIn !== undefined) {
      const name = nameOf(table, stoodIn);
      const text = t(shared ? "table-stood-in-named" : "table-stood-in", { name });
      return (
        <Banner icon="bot" text={text} note={resigned && <small> {resigned}</small>}>
          <Button onClick={() => connection.command({ type: "take_back" }, stoodIn)}>
            {t("table-take-over")}
          </Button>
        </Banner>
      );
    }
    if (table.timed_out && turn !== null && mine.includes(turn)) {
      const name = nameOf(table, turn);
      const text = shared ? t("table-timed-out-named", { name }) : t("table-timed-out");
      return <Banner icon="clock" text={text} />;
    }
    if (mine.length === 0) {
      return (
        <Banner icon="eye" text={missedSeat ? t("table-missed-seat") : t("table-watching")}>
          {!table.night && <Button onClick={() => open("people")}>{t("table-get-seat")}</Button>}
        </Banner>
      );
    }
    if ((away || stalled) && turn !== null) {
      const absence = waitedFor?.kind === "open" ? "table-empty" : "table-away";
      return (
        <Banner
          icon="clock"
          text={t(away ? absence : "table-stalled", { name: nameOf(table, turn) })}
        >
          <Button onClick={() => connection.command({ type: "stand_in", seat: turn })}>
            {t("table-let-bot-play")}
          </Button>
        </Banner>
      );
    }
    return resigned && <Banner icon="trophy" text={resigned} />;
  }
  return <div aria-live="polite">{banner()}</div>;
}

export const useLost = (): boolean => useAfter(!useTable().connected, LOST_AFTER);

export function Reconnecting() {
  useRootFlag("table-lost");
  return (
    <div>
      <Banner icon="wifi" text={t(navigator.onLine ? "table-reconnecting" : "table-offline")} />
    </div>
  );
}
