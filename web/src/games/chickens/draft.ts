import { useMemo } from "preact/hooks";
import { sound } from "../../sound";
import { t } from "../../text";
import { announce, Store, useStore } from "../../ui";
import { rowName, suitName } from "./names";
import { ROW_LENGTH, SUITS, type Suit, suitsOf } from "./suits";

interface DraftState {
  cards: readonly (Suit | null)[];
  /** Where the next card goes. Null when the row is full and no card is picked. */
  cursor: number | null;
}

const EMPTY: DraftState = { cards: Array(ROW_LENGTH).fill(null), cursor: 0 };

/** A row that is being laid, and can be changed until it is sent. */
export class Draft extends Store<DraftState> {
  constructor() {
    super(EMPTY);
  }

  /** The row's notation, once it is full. */
  get row(): string | null {
    const { cards } = this.get();
    return cards.includes(null) ? null : cards.join("");
  }

  /** On a full row, replaces the last card. */
  lay(suit: Suit): void {
    const place = this.get().cursor ?? ROW_LENGTH - 1;
    const cards = this.with(place, suit);
    const gap = [cards.indexOf(null, place), cards.indexOf(null)].find((index) => index >= 0);
    this.set({ cards, cursor: gap ?? null });
    sound("place");
    if (this.row) announce(t("board-ready", { row: rowName(this.row) }));
    else announce(t("board-laid", { number: place + 1, suit: suitName(suit) }));
  }

  /** Takes back the picked card, or else the one before the cursor. */
  erase(): void {
    const { cards, cursor } = this.get();
    const place = cursor !== null && cards[cursor] ? cursor : (cursor ?? ROW_LENGTH) - 1;
    if (place < 0) return;
    this.set({ cards: this.with(place, null), cursor: place });
    announce(t("board-erased", { number: place + 1 }));
  }

  pick(place: number): void {
    this.patch({ cursor: Math.max(0, Math.min(ROW_LENGTH - 1, place)) });
  }

  step(by: number): void {
    this.pick((this.get().cursor ?? ROW_LENGTH) + by);
  }

  fill(row: string): void {
    this.set({ cards: suitsOf(row), cursor: null });
    announce(t("board-ready", { row: rowName(row) }));
  }

  fillAtRandom(): void {
    const bytes = crypto.getRandomValues(new Uint8Array(ROW_LENGTH));
    this.fill(Array.from(bytes, (byte) => SUITS[byte % SUITS.length]).join(""));
    sound("place");
  }

  private with(place: number, suit: Suit | null): DraftState["cards"] {
    return this.get().cards.map((card, index) => (index === place ? suit : card));
  }
}

/** A draft that starts afresh whenever `key` changes. */
export function useDraft(key: unknown): Draft {
  const draft = useMemo(() => new Draft(), [key]);
  useStore(draft);
  return draft;
}
