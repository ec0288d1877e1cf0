/**
 * How each event looks and sounds. Neither its length nor its sound ever depends on a card that
 * the others can't see: a drawn COWBELL arrives exactly as any other card does.
 */
import { Card, CardBack } from "../../art/Card";
import { readCard } from "../../art/cards";
import { Bell } from "../../art/mascots";
import { type Cue, sound } from "../../sound";
import type { CowbellEvent, CowbellView } from "../../wire";
import { receiver } from "./between";
import { fly, type Spot, shake, spotOf } from "./flight";

const FLIGHT = 360;
const STAGGER = 110;
const DEAL_STAGGER = 60;
const PULL = 900;
const PASS = 850;
const RING = 2400;
/** The most cards that fly for one hand. */
const FLOCK = 7;

export function lengthOf(event: CowbellEvent): number {
  switch (event.type) {
    case "dealt":
      return FLIGHT + DEAL_STAGGER * FLOCK;
    case "played":
      return event.drawn ? 2 * FLIGHT : FLIGHT;
    case "drew":
      return FLIGHT + STAGGER * Math.max(0, event.count - 1);
    case "took-bell":
      return PULL;
    case "hands-passed":
      return PASS;
    case "won":
      return RING;
    case "stopped":
      return 0;
    default:
      return FLIGHT;
  }
}

const CARD_CUES: Partial<Record<string, Cue>> = {
  magnet: "magnet",
  "milk-it": "milk",
  "beef-it-up": "beef",
  "mad-cow": "moo",
};

export function playSounds(event: CowbellEvent, seat: number | null, length: number): void {
  if (event.type === "played") {
    sound("place", length * 0.9);
    const cue = CARD_CUES[readCard(event.card).kind];
    if (cue) sound(cue, length);
  } else if (event.type === "drew") {
    for (let i = 0; i < event.count; i++) sound("flip", i * STAGGER);
  } else if (event.type === "won") {
    sound("ring", FLIGHT);
    if (event.seat === seat) sound("win", 1500);
  } else if (event.type === "dealt" || event.type === "reshuffled") sound("shuffle");
  else if (event.type === "took-bell") sound("bell", length * 0.9);
  else if (event.type === "hands-passed") sound("pass");
  else if (event.type === "called") sound("call");
}

/** Finds the places on the screen that cards travel between. */
class Places {
  constructor(private readonly root: Element) {}

  find = (selector: string) => this.root.querySelector(selector);
  seat = (seat: number) => spotOf(this.find(`[data-seat="${seat}"] [data-spot]`));
  deck = () => spotOf(this.find("[data-deck]"));
  top = () => this.find("[data-pile] > :last-child");
  hand = () => [...this.root.querySelectorAll<HTMLElement>("[data-hand] > [data-card]")];
  held = (card: string) => this.hand().filter((element) => element.dataset.card === card);
}

/**
 * Call this while the screen still shows the moment before `event`, and call what it returns once
 * it shows the moment after. `pace` scales every length.
 */
export function rehearse(
  root: Element,
  event: CowbellEvent,
  before: CowbellView,
  pace: number,
): () => void {
  const places = new Places(root);
  const air = places.find("[data-air]") ?? root;
  const duration = FLIGHT * pace;
  const oldHand = places.hand();
  const oldSpots = oldHand.map(spotOf);
  const arrivals = () => places.hand().filter((element) => !oldHand.includes(element));
  const face = (element: HTMLElement) => <Card card={element.dataset.card ?? ""} />;
  const source = (seat: number, card: string): Spot | null =>
    (seat === before.seat && spotOf(places.held(card).at(-1))) || places.seat(seat);

  const deal = (seat: number, count: number, stagger: number, own: HTMLElement[]) => {
    for (let i = 0; i < count; i++) {
      const card = seat === before.seat ? own[i] : undefined;
      const trip = { from: places.deck(), to: spotOf(card) ?? places.seat(seat), becomes: card };
      fly(air, card ? face(card) : <CardBack />, { ...trip, duration, delay: i * stagger * pace });
    }
  };

  switch (event.type) {
    case "dealt":
      return () => {
        for (const seat of before.hand_sizes.keys()) deal(seat, FLOCK, DEAL_STAGGER, places.hand());
      };
    case "drew":
      return () => deal(event.seat, event.count, STAGGER, arrivals());
    case "played":
    case "won": {
      const card = event.type === "won" ? "cowbell" : event.card;
      const from = source(event.seat, card);
      const drawn = event.type === "played" && event.drawn;
      return () => {
        const trip = { from, to: spotOf(places.top()), becomes: places.top() };
        fly(air, <Card card={card} />, {
          ...trip,
          duration: duration * (drawn ? 2 : 1),
          rise: drawn ? 1.5 : 1.12,
        });
      };
    }
    case "took-bell": {
      const from = event.giver === null ? spotOf(places.top()) : source(event.giver, "cowbell");
      return () => {
        const card = event.seat === before.seat ? places.held("cowbell")[0] : undefined;
        const trip = { from, to: spotOf(card) ?? places.seat(event.seat), becomes: card };
        fly(air, <Card card="cowbell" />, {
          ...trip,
          duration: PULL * pace,
          pulled: true,
          rise: 1.6,
        });
        places.find(".cb-marker")?.animate({ opacity: [0, 0] }, PULL * pace);
        shake(places.top(), PULL * pace);
      };
    }
    case "found-no-bell":
      return () => shake(places.top(), duration);
    case "reshuffled":
      return () => {
        const trip = { from: spotOf(places.top()), to: places.deck(), duration: duration * 0.6 };
        for (let i = 0; i < 5; i++) fly(air, <CardBack />, { ...trip, delay: i * duration * 0.1 });
      };
    case "hands-passed":
      return () =>
        before.hand_sizes.forEach((size, seat) => {
          const next = receiver(seat, event.direction, before.hand_sizes.length);
          const from = (i: number) => (seat === before.seat && oldSpots[i]) || places.seat(seat);
          const own = next === before.seat ? places.hand() : [];
          const count = Math.max(own.length, Math.min(size, FLOCK));
          const length = PASS * pace;
          for (let i = 0; i < count; i++) {
            const trip = {
              from: from(i),
              to: spotOf(own[i]) ?? places.seat(next),
              becomes: own[i],
            };
            fly(air, <CardBack />, {
              ...trip,
              duration: length * 0.65,
              delay: (length * 0.35 * i) / count,
            });
          }
          if (seat !== before.bell_seen) return;
          fly(air, <Bell />, { from: places.seat(seat), to: places.seat(next), duration: length });
          places.find(".cb-marker")?.animate({ opacity: [0, 0] }, length);
        });
    default:
      return () => {};
  }
}
