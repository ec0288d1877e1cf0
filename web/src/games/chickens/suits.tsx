export const SUITS = ["S", "H", "D", "C"] as const;
export type Suit = (typeof SUITS)[number];
export const ROW_LENGTH = 4;

export const suitsOf = (row: string): Suit[] => [...row] as Suit[];

const SHAPES: Record<Suit, string> = {
  S: "M12 1C9 6 2 9 2 14a5 5 0 0 0 8.6 3.4Q10.4 21 8 23h8q-2.4-2-2.6-5.6A5 5 0 0 0 22 14c0-5-7-8-10-13z",
  H: "M12 22.5C9 18 1.5 14 1.5 8A5.5 5.5 0 0 1 12 5.8 5.5 5.5 0 0 1 22.5 8c0 6-7.5 10-10.5 14.5z",
  D: "M12 .5Q16 7 21.5 12 16 17 12 23.5 8 17 2.5 12 8 7 12 .5z",
  C: "M12 1a5 5 0 0 0-4 8 5.2 5.2 0 1 0 2.7 7.8Q10.5 21 8 23h8q-2.5-2-2.7-6.2A5.2 5.2 0 1 0 16 9a5 5 0 0 0-4-8z",
};
const INKS: Record<Suit, string> = { S: "#2d2438", H: "#d02f2f", D: "#dd7a00", C: "#23793f" };

/** On a 24 by 24 grid. Each suit has its own ink, as in a four-colour deck. */
export const SuitShape = ({ suit }: { suit: Suit }) => <path d={SHAPES[suit]} fill={INKS[suit]} />;
