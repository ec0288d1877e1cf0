import { t } from "../../text";
import { SUITS, type Suit } from "./suits";

/** The suit that a key stands for: 1 to 4, or the initial of its suit or its colour. */
export function suitForKey({ key, code }: Pick<KeyboardEvent, "key" | "code">): Suit | undefined {
  const typed = SUITS.find((suit, index) => {
    const keys = [String(index + 1), t(`board-suits-${suit}`)[0], t(`board-colours-${suit}`)[0]];
    return keys.includes(key.toLowerCase());
  });
  // On French and Czech keyboards the number row types other signs unless Shift is held.
  return typed ?? SUITS.find((_, index) => code === `Digit${index + 1}`);
}
