/** The size of the game. Without `repeats`, no row or guess has a suit twice. */
export interface BoardSize {
  places: number;
  suits: number;
  guesses: number;
  repeats: boolean;
}

export const PUBLISHED: BoardSize = { places: 4, suits: 4, guesses: 7, repeats: true };

/** Reads the board from a table's or a pad's rules. A missing option is as published. */
export const sizeOf = (rules: Partial<BoardSize>): BoardSize => ({
  places: rules.places ?? PUBLISHED.places,
  suits: rules.suits ?? PUBLISHED.suits,
  guesses: rules.guesses ?? PUBLISHED.guesses,
  repeats: rules.repeats ?? PUBLISHED.repeats,
});

/** Returns a key that is equal for equal boards. */
export const sizeKey = ({ places, suits, guesses, repeats }: BoardSize): string =>
  `${places}/${suits}/${guesses}/${repeats}`;
