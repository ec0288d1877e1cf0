import { useEffect, useState } from "preact/hooks";
import { t } from "../../text";
import { Button } from "../../ui";
import { Banner } from "./Banner";
import { ClaimBanner, claimAtHand } from "./Claims";
import { NextDeal } from "./Countdown";
import { atRest, nameOf, turnOf, useTable } from "./context";
import { Resume } from "./Halt";
import type { SheetName } from "./Sheets";

/** A reload or a short tunnel should not raise a banner. */
const LOST_AFTER = 1200;
const AWAY_AFTER = 3000;

interface BannersProps {
  sheet: SheetName | null;
  open: (sheet: SheetName) => void;
  settled: boolean;
  missedSeat: boolean;
}

/** The one thing that stands between this player and the game, with what to do about it. */
export function Banners({ sheet, open, settled, missedSeat }: BannersProps) {
  const at = useTable();
  const { table, connection, host, mine, shared } = at;
  const { seats } = table;
  const turn = turnOf(table);
  const waitedFor = turn === null || mine.includes(turn) ? undefined : seats[turn];
  const missing = !!waitedFor && !waitedFor.present && !waitedFor.stand_in && !table.deadline;
  const away = useAfter(missing, AWAY_AFTER);
  const lost = useLost();
  const stoodIn = mine.find((seat) => seats[seat]?.stand_in);

  function banner() {
    if (lost) return <Reconnecting />;
    if (table.ended) return null;
    // The scores cover this place, so they show the request themselves.
    if (claimAtHand(at) && sheet !== "scores") return <ClaimBanner />;
    if (table.paused) {
      return (
        atRest(table) && (
          <Banner icon="pause" text={t("table-paused")}>
            {host && <Resume />}
          </Banner>
        )
      );
    }
    if (atRest(table)) {
      return (
        settled && (
          <Banner icon="trophy" text="That's the game!" note={sheet !== "scores" && <NextDeal />}>
            <Button onClick={() => open("scores")}>Scores</Button>
          </Banner>
        )
      );
    }
    if (stoodIn !== undefined) {
      const who = shared ? nameOf(table, stoodIn) : "you";
      return (
        <Banner icon="bot" text={`A bot is playing for ${who}.`}>
          <Button onClick={() => connection.command({ type: "take_back" }, stoodIn)}>
            Take over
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
        <Banner icon="eye" text={missedSeat ? t("table-missed-seat") : "You're watching."}>
          <Button onClick={() => open("people")}>Get a seat</Button>
        </Banner>
      );
    }
    if (away && turn !== null) {
      const text = `${nameOf(table, turn)} is ${waitedFor?.kind === "open" ? "empty" : "away"}.`;
      return (
        <Banner icon="clock" text={text}>
          <Button onClick={() => connection.command({ type: "stand_in", seat: turn })}>
            Let a bot play
          </Button>
        </Banner>
      );
    }
    return null;
  }
  return <div aria-live="polite">{banner()}</div>;
}

export const useLost = (): boolean => useAfter(!useTable().connected, LOST_AFTER);

export function Reconnecting() {
  const text = navigator.onLine ? "Reconnecting…" : "You're offline.";
  return (
    <div data-reconnecting>
      <Banner icon="wifi" text={`${text} Your seat is safe.`} />
    </div>
  );
}

/** True once `condition` has held for `delay` milliseconds. */
function useAfter(condition: boolean, delay: number): boolean {
  const [held, setHeld] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setHeld(condition), condition ? delay : 0);
    return () => clearTimeout(timer);
  }, [condition, delay]);
  return condition && held;
}
