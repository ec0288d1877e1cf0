import { stored, useStore } from "../ui";
import { SUITS, type Suit, suitsOf } from "./suits";

export interface Look {
  faces: "suits" | "colours";
  answers: "cards" | "chips";
  /** Single keys lay cards. Speech input and some screen readers need this off. */
  typing: boolean;
}

export const look = stored<Look>("chickens", { faces: "suits", answers: "cards", typing: true });
export const useLook = (): Look => useStore(look);

const NAMES: Record<Look["faces"], Record<Suit, string>> = {
  suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
  colours: { S: "purple", H: "orange", D: "yellow", C: "green" },
};

export const suitName = (suit: Suit): string => NAMES[look.get().faces][suit];

export const rowName = (row: string): string => suitsOf(row).map(suitName).join(", ");

/** The suit that a key stands for: 1 to 4, or the initial of its suit or its colour. */
export function suitForKey(key: string): Suit | undefined {
  return SUITS.find((suit, index) =>
    [String(index + 1), NAMES.suits[suit][0], NAMES.colours[suit][0]].includes(key.toLowerCase()),
  );
}
