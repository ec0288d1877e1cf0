import { Card, CardBack } from "../../art/Card";
import { cardTitle } from "../../art/cards";
import { Bell } from "../../art/mascots";
import { PlayerBadge } from "../../pages/table/PlayerBadge";
import { t } from "../../text";
import { classes, useStore } from "../../ui";
import type { Occupant } from "../interface";
import { sortHand } from "./handLayout";
import { options } from "./options";
import "./seats.css";
import type { CowbellView } from "../../wire";

const MOST_BACKS = 12;

/** Marks the seat that the COWBELL is known to be at. */
export function BellMarker({ view, seat }: { view: CowbellView; seat: number }) {
  if (view.bell_seen !== seat) return null;
  return (
    <span class={classes("cb-marker centre", view.bell !== seat && "secret")} data-bell>
      <Bell />
      <span class="sr-only">{t("screen-seat-bell")}</span>
    </span>
  );
}

interface SeatProps {
  view: CowbellView;
  player: Occupant;
  /** The seat's cards, when hands are shown face up. */
  hand: readonly string[] | undefined;
}

/** Somebody else's place at the table. */
export function Seat({ view, player, hand }: SeatProps) {
  const { order } = useStore(options);
  const { seat } = player;
  const count = view.hand_sizes[seat] ?? 0;
  const shown = hand ? hand.length : Math.min(count, MOST_BACKS);
  const cards = sortHand(hand ?? [], order);
  const titles = cards.map(({ card }) => cardTitle(card)).join("; ");
  return (
    <li class={classes("cb-seat stack", hand && "open")} data-seat={seat}>
      <PlayerBadge player={player} active={view.turn === seat} />
      <div class="cb-holding">
        <div class="cb-backs" style={{ "--count": shown }}>
          {Array.from({ length: shown }, (_, i) => (
            <span key={cards[i]?.key ?? i} style={{ "--from-middle": i - (shown - 1) / 2 }}>
              {cards[i] ? <Card card={cards[i].card} /> : <CardBack />}
            </span>
          ))}
          <i data-spot />
        </div>
        <b class={classes("cb-count centre", count <= 2 && "few")} aria-hidden="true">
          {count}
        </b>
        <span class="sr-only">
          {t(hand ? "screen-seat-open" : "screen-seat-hidden", { count, cards: titles })}
        </span>
        <BellMarker view={view} seat={seat} />
      </div>
    </li>
  );
}
