import { SUITS, type Suit } from "./suits";

export const NAMES: Record<"suits" | "colours", Record<Suit, string>> = {
  suits: { S: "spades", H: "hearts", D: "diamonds", C: "clubs" },
  colours: { S: "purple", H: "orange", D: "yellow", C: "green" },
};

/** The suit that a key stands for: 1 to 4, or the initial of its suit or its colour. */
export function suitForKey({ key, code }: Pick<KeyboardEvent, "key" | "code">): Suit | undefined {
  const typed = SUITS.find((suit, index) =>
    [String(index + 1), NAMES.suits[suit][0], NAMES.colours[suit][0]].includes(key.toLowerCase()),
  );
  // On French and Czech keyboards the number row types other signs unless Shift is held.
  return typed ?? SUITS.find((_, index) => code === `Digit${index + 1}`);
}
