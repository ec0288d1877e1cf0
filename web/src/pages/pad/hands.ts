import type { CardsLeft } from "../../wire";

/** Tapped cards, or a total as it was typed. */
export type Hand = CardsLeft | string;

export const CHIPS = { cows: 5, actions: 15, wilds: 25 } as const;
type CardGroup = keyof typeof CHIPS;

/** Null for text that is not a total. */
export function totalOf(hand: Hand): number | null {
  if (typeof hand !== "string") {
    const kinds = Object.keys(CHIPS) as CardGroup[];
    return kinds.reduce((sum, kind) => sum + CHIPS[kind] * (hand[kind] ?? 0), 0);
  }
  const digits = hand.normalize("NFKC").trim();
  return /^\d{0,4}$/.test(digits) ? Number(digits) : null;
}

/** A card adds to whatever the hand shows, whether that was tapped or typed. */
export function withCard(hand: Hand, kind: CardGroup): Hand {
  if (typeof hand !== "string") return { ...hand, [kind]: (hand[kind] ?? 0) + 1 };
  const typed = totalOf(hand);
  return typed ? String(typed + CHIPS[kind]) : { [kind]: 1 };
}
