/** The table as it looks partway through a move. This only counts cards: the next view corrects it. */
import { readCard } from "../../art/cards";
import type { CowbellEvent, CowbellView } from "../../wire";

export function after(before: CowbellView, event: CowbellEvent): CowbellView {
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
    case "dealt":
      return {
        ...view,
        hand: event.hand ?? [],
        hand_sizes: event.hand_sizes,
        pile: event.pile,
        bell: null,
        bell_seen: null,
      };
    case "played":
      return { ...lay(event.seat, event.card), scene: readCard(event.card).scene ?? view.scene };
    case "won":
      return {
        ...lay(event.seat, "cowbell"),
        phase: "over",
        scene: null,
        bell: null,
        bell_seen: null,
        combo: null,
        penalty: 0,
      };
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

export function receiver(
  seat: number,
  direction: CowbellView["direction"],
  players: number,
): number {
  return (seat + (direction === "cw" ? 1 : players - 1)) % players;
}
