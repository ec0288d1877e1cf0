import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Icon, type IconName } from "../ui";
import { atRest, nameOf, turnOf, useTable } from "./context";
import type { SheetName } from "./Sheets";

/** A reload or a short tunnel should not raise a banner. */
const LOST_AFTER = 1200;
const AWAY_AFTER = 3000;

interface BannersProps {
  open: (sheet: SheetName) => void;
  settled: boolean;
}

/** The one thing that stands between this player and the game, with what to do about it. */
export function Banners({ open, settled }: BannersProps) {
  const { table, connection, host, mine } = useTable();
  const { you, seats } = table;
  const turn = turnOf(table);
  const waitedFor = turn === null || mine.includes(turn) ? undefined : seats[turn];
  const missing = !!waitedFor && !waitedFor.present && !waitedFor.stand_in && !table.deadline;
  const away = useAfter(missing, AWAY_AFTER);
  const lost = useLost();
  const claim = table.claims[0];
  const stoodIn = mine.find((seat) => seats[seat]?.stand_in || (table.timed_out && seat === turn));

  function banner() {
    if (lost) return <Reconnecting />;
    if (host && claim) return <ClaimBanner />;
    if (you.claim !== null) return <Banner icon="clock" text="Asking the host for your seat…" />;
    if (atRest(table)) {
      const text = table.ended ? "The host ended this table." : "That's the game!";
      return (
        settled && (
          <Banner icon="trophy" text={text}>
            <Button onClick={() => open("scores")}>Scores</Button>
          </Banner>
        )
      );
    }
    if (table.paused) {
      return (
        <Banner icon="pause" text="The table is paused.">
          {host && (
            <Button onClick={() => connection.hostCommand({ type: "resume" })}>Resume</Button>
          )}
        </Banner>
      );
    }
    if (stoodIn !== undefined) {
      const who = mine.length > 1 ? nameOf(table, stoodIn) : "you";
      return (
        <Banner icon="bot" text={`A bot is playing for ${who}.`}>
          <Button onClick={() => connection.command({ type: "take_back" }, stoodIn)}>
            Take over
          </Button>
        </Banner>
      );
    }
    if (you.seat === null) {
      return (
        <Banner icon="eye" text="You're watching.">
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

/** Puts the oldest request for a lost seat to the host. */
export function ClaimBanner() {
  const { table, connection } = useTable();
  const [claim] = table.claims;
  if (!claim) return null;
  const answer = (allow: boolean) => () =>
    connection.hostCommand({ type: "answer_claim", claim: claim.id, allow });
  return (
    <Banner icon="help" text={`${claim.name} asks for ${nameOf(table, claim.seat)}'s seat.`}>
      <Button onClick={answer(true)}>Allow</Button>
      <Button onClick={answer(false)}>Refuse</Button>
    </Banner>
  );
}

function Banner(props: { icon: IconName; text: string; children?: ComponentChildren }) {
  return (
    <div class="banner">
      <Icon name={props.icon} />
      <p>{props.text}</p>
      {props.children}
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
