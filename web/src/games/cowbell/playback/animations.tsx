/**
 * How each event looks and sounds. Neither its duration nor its sound ever depends on a card that
 * the others can't see: a drawn COWBELL arrives exactly as any other card does.
 */
import { Card, CardBack } from "../../../art/Card";
import { readCard } from "../../../art/cards";
import { Bell } from "../../../art/mascots";
import { type Cue, sound } from "../../../sound";
import type { CowbellEvent, CowbellView } from "../../../wire";
import durations from "./durations.json";
import { fly, shake, spotOf } from "./flight";
import { receiver } from "./viewAfter";

// Durations are in milliseconds. `benchmarks/waiting.py` reads the same file.
const { flight: FLIGHT, draw: DRAW, stagger: STAGGER } = durations;
const DEAL_STAGGER = 60;
/** The most cards that fly for one hand. */
const MOST_FLYING = 7;
const DURATIONS: Partial<Record<CowbellEvent["type"], number>> = durations.events;

/** How long until the next event may start. Drawn cards overlap in flight, as one gesture. */
export function durationOf(event: CowbellEvent): number {
  if (event.type === "played" && event.drawn) return 2 * FLIGHT;
  if (event.type === "drew") return DRAW + STAGGER * Math.max(0, event.count - 1);
  return DURATIONS[event.type] ?? FLIGHT;
}

const CARD_CUES: Partial<Record<string, Cue>> = {
  magnet: "magnet",
  "milk-it": "milk",
  "beef-it-up": "beef",
  "mad-cow": "moo",
};

export function playSounds(event: CowbellEvent, seat: number | null, duration: number): void {
  if (event.type === "played") {
    sound("place", duration * 0.9);
    const cue = CARD_CUES[readCard(event.card).kind];
    if (cue) sound(cue, duration);
  } else if (event.type === "drew") {
    for (let i = 0; i < event.count; i++) sound("flip", i * STAGGER);
  } else if (event.type === "won") {
    sound("ring", FLIGHT);
    if (event.seat === seat) sound("win", 1500);
  } else if (event.type === "dealt" || event.type === "reshuffled") sound("shuffle");
  else if (event.type === "took-bell") sound("bell", duration * 0.9);
  else if (event.type === "hands-passed") sound("pass");
  else if (event.type === "called") sound("call");
}

/**
 * Measures the screen as it is before `event`. Call the result once the screen shows the view after
 * it, to start the animation. `pace` scales every duration.
 */
export function prepareAnimation(
  root: Element,
  event: CowbellEvent,
  before: CowbellView,
  pace: number,
): () => void {
  const find = (selector: string) => root.querySelector(selector);
  const seatSpot = (seat: number) => spotOf(find(`[data-seat="${seat}"] [data-spot]`));
  const deckSpot = () => spotOf(find("[data-deck]"));
  const top = () => find("[data-pile] > :last-child");
  /** Returns a seat's card elements. Only the viewer's own hand has any. */
  const handOf = (seat: number, card = "") =>
    seat === before.seat
      ? [...root.querySelectorAll<HTMLElement>(`[data-hand] > [data-card${card && `="${card}"`}]`)]
      : [];
  /**
   * A card in the viewer's hand is measured now, before it is removed.
   * A seat can be measured later.
   */
  function leaving(seat: number, card: string) {
    const held = spotOf(handOf(seat, card).at(-1));
    return () => held ?? seatSpot(seat);
  }
  const arriving = (seat: number, becomes?: Element) => ({
    to: spotOf(becomes) ?? seatSpot(seat),
    becomes,
  });
  const hideBellMarker = () => find(".cb-marker")?.animate({ opacity: [0, 0] }, duration);
  const layer = find("[data-flights]") ?? root;
  const duration = durationOf(event) * pace;

  function deal(seat: number, count: number, stagger: number, cards: HTMLElement[]) {
    for (let i = 0; i < count; i++) {
      const card = cards[i]?.dataset.card;
      const trip = { from: deckSpot(), ...arriving(seat, cards[i]), duration: FLIGHT * pace };
      fly(layer, card ? <Card card={card} /> : <CardBack />, {
        ...trip,
        delay: i * stagger * pace,
      });
    }
  }

  switch (event.type) {
    case "dealt":
      return () => {
        for (const seat of before.hand_sizes.keys())
          deal(seat, MOST_FLYING, DEAL_STAGGER, handOf(seat));
      };
    case "drew": {
      const held = handOf(event.seat);
      const drawn = () => handOf(event.seat).filter((card) => !held.includes(card));
      return () => deal(event.seat, event.count, STAGGER, drawn());
    }
    case "played":
    case "won": {
      const { card, drawn } = event.type === "won" ? { card: "cowbell", drawn: false } : event;
      const from = leaving(event.seat, card);
      const trip = { duration: FLIGHT * pace * (drawn ? 2 : 1), rise: drawn ? 1.5 : 1.12 };
      return () =>
        fly(layer, <Card card={card} />, {
          ...trip,
          from: from(),
          to: spotOf(top()),
          becomes: top(),
        });
    }
    case "took-bell": {
      const from =
        event.giver === null ? () => spotOf(find("[data-pile]")) : leaving(event.giver, "cowbell");
      return () => {
        const trip = {
          from: from(),
          ...arriving(event.seat, handOf(event.seat, "cowbell")[0]),
          duration,
        };
        fly(layer, <Card card="cowbell" />, { ...trip, pulled: true, rise: 1.6 });
        hideBellMarker();
        shake(top(), duration);
      };
    }
    case "found-no-bell":
      return () => shake(top(), duration);
    case "reshuffled":
      return () => {
        const trip = { from: spotOf(top()), to: deckSpot(), duration: duration * 0.6 };
        for (let i = 0; i < 5; i++)
          fly(layer, <CardBack />, { ...trip, delay: i * duration * 0.1 });
      };
    case "hands-passed": {
      const oldSpots = before.hand_sizes.map((_, seat) => handOf(seat).map(spotOf));
      return () =>
        before.hand_sizes.forEach((size, seat) => {
          const next = receiver(seat, event.direction, before.hand_sizes.length);
          const cards = handOf(next);
          const count = Math.max(cards.length, Math.min(size, MOST_FLYING));
          for (let i = 0; i < count; i++) {
            const trip = {
              from: oldSpots[seat]?.[i] ?? seatSpot(seat),
              ...arriving(next, cards[i]),
            };
            const delay = (duration * 0.35 * i) / count;
            fly(layer, <CardBack />, { ...trip, duration: duration * 0.65, delay });
          }
          if (seat !== before.bell_seen) return;
          fly(layer, <Bell />, { from: seatSpot(seat), to: seatSpot(next), duration });
          hideBellMarker();
        });
    }
    default:
      return () => {};
  }
}
