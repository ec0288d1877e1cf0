import { useEffect, useRef, useState } from "preact/hooks";
import { tokensFor } from "../net/keyring";
import { Avatar, announce, Button } from "../ui";
import { atRest, nameOf, turnOf, useTable } from "./context";

/**
 * Pass-and-play. A seat's cards show only after its player has said that they hold the device,
 * and are covered once the turn has come to someone else who shares it.
 */
export function useHandOver(settled: boolean) {
  const { table, mine, connection } = useTable();
  const [holder, setHolder] = useState<number | null>(null);
  const turn = turnOf(table);
  // Until the tokens have been matched to their seats, several of them must mean sharing.
  const known = mine.includes(table.you.seat ?? -1);
  const shared = mine.length > 1 || (!known && tokensFor(table.id).length > 1);
  const calledFor = turn !== null && mine.includes(turn) && !table.seats[turn]?.stand_in;
  const next = calledFor ? turn : (holder ?? table.you.seat ?? 0);

  // A new deal is nobody's to see yet.
  const dealt = useRef(table.game_number);
  const fresh = dealt.current !== table.game_number;
  useEffect(() => {
    dealt.current = table.game_number;
    setHolder(null);
  }, [table.game_number]);

  const passing = shared && settled && holder !== null && next !== holder;
  useEffect(() => {
    if (passing) setHolder(null);
  }, [passing]);

  const covered = shared && !atRest(table) && (fresh || passing || holder !== table.you.seat);
  function uncover() {
    setHolder(next);
    if (table.you.seat !== next) connection.turnTo(next);
  }
  return { next, covered, uncover };
}

export function HandOver({ seat, onReady }: { seat: number; onReady: () => void }) {
  const name = nameOf(useTable().table, seat);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    announce(`Pass the device to ${name}.`);
    // Not the button: the last player's Enter must not uncover the next one's cards.
    ref.current?.focus();
  }, [name]);

  return (
    <section class="hand-over" ref={ref} tabIndex={-1}>
      <Avatar seat={seat} />
      <h2>
        Pass to <bdi>{name}</bdi>
      </h2>
      <p>Everyone else: no peeking!</p>
      <Button tone="gold" large icon="eye" onClick={onReady}>
        <span class="name">I'm {name}</span>
      </Button>
    </section>
  );
}
