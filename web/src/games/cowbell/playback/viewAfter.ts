import { readCard } from "../../../art/cards";
import type { CowbellEvent, CowbellView, Direction } from "../../../wire";

const NO_BELL = { bell: null, bell_seen: null };
const ENDED = { phase: "over", scene: null, combo: null, penalty: 0 } as const;

/** Approximates the view after one event, by moving cards. The next real view corrects it. */
export function viewAfter(before: CowbellView, event: CowbellEvent): CowbellView {
  const view = { ...before, legal: [], hand: [...before.hand], hand_sizes: [...before.hand_sizes] };
  const give = (seat: number, count: number, cards: readonly string[] | null) => {
    view.hand_sizes[seat] = (view.hand_sizes[seat] ?? 0) + count;
    if (seat === view.seat) view.hand.push(...(cards ?? []));
  };
  const take = (seat: number, card: string) => {
    give(seat, -1, null);
    if (seat === view.seat) view.hand = view.hand.filter((_, i, all) => i !== all.indexOf(card));
  };
  const lay = (seat: number, card: string) => {
    take(seat, card);
    return { ...view, turn: seat, top: card, pile: [...view.pile, card] };
  };

  switch (event.type) {
    case "dealt": {
      const { hand, hand_sizes, pile } = event;
      return { ...view, ...NO_BELL, hand: hand ?? [], hand_sizes, pile };
    }
    case "played":
      return { ...lay(event.seat, event.card), scene: readCard(event.card).scene ?? view.scene };
    case "won":
      return { ...lay(event.seat, "cowbell"), ...NO_BELL, ...ENDED };
    case "drew":
      give(event.seat, event.count, event.cards);
      return { ...view, turn: event.seat, deck_size: view.deck_size - event.count };
    case "reshuffled":
      return { ...view, pile: view.pile.slice(-1), deck_size: view.deck_size + event.count };
    case "took-bell":
      if (event.giver === null) view.pile = [];
      else take(event.giver, "cowbell");
      give(event.seat, 1, ["cowbell"]);
      return { ...view, bell: event.seat, bell_seen: event.seat };
    case "hands-passed": {
      const players = view.hand_sizes.length;
      const follow = (seat: number | null) =>
        seat === null ? null : receiver(seat, event.direction, players);
      before.hand_sizes.forEach((size, seat) => {
        view.hand_sizes[receiver(seat, event.direction, players)] = size;
      });
      return {
        ...view,
        hand: event.got ?? [],
        direction: event.direction,
        bell: follow(view.bell),
        bell_seen: follow(view.bell_seen),
      };
    }
    case "called":
      return { ...view, scene: event.scene };
    default:
      return view;
  }
}

/** The seat that gets `seat`'s hand when hands pass. */
export const receiver = (seat: number, direction: Direction, players: number): number =>
  (seat + (direction === "cw" ? 1 : players - 1)) % players;
