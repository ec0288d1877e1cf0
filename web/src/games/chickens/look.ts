import { stored, useStore } from "../../ui";
import { NAMES } from "./names";
import { type Suit, suitsOf } from "./suits";

export interface Look {
  faces: "suits" | "colours";
  answers: "cards" | "chips";
  /** Single keys lay cards. Speech input and some screen readers need this off. */
  typing: boolean;
}

export const look = stored<Look>("chickens", { faces: "suits", answers: "cards", typing: true });
export const useLook = (): Look => useStore(look);

export const suitName = (suit: Suit): string => NAMES[look.get().faces][suit];

export const rowName = (row: string): string => suitsOf(row).map(suitName).join(", ");
