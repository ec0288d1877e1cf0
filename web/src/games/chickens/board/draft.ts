import { useMemo } from "preact/hooks";
import { sound } from "../../../sound";
import { t } from "../../../text";
import { announce, Store, toast, useStore } from "../../../ui";
import { rowName, suitName } from "../names";
import { type BoardSize, PUBLISHED, sizeKey } from "../size";
import { type Suit, suitsOf, suitsOn } from "../suits";
import { lockedAt, type Notes, notebook, notesAt, withNextMark, writeNotes } from "./notes";

interface DraftState {
  cards: readonly (Suit | null)[];
  /** Where the next card goes. Null when the row is full and no card is picked. */
  cursor: number | null;
  /** Whether the keys write pencil notes on the selected place, and don't enter cards. */
  noting: boolean;
}

const firstGap = (cards: DraftState["cards"]) =>
  cards.includes(null) ? cards.indexOf(null) : null;

/** A row being entered, which can be changed until it is sent. It starts with its locked suits. */
export class Draft extends Store<DraftState> {
  /** With a `notesKey` it takes pencil notes, which are kept on this device under that key. */
  constructor(
    readonly size: BoardSize,
    readonly notesKey?: string,
  ) {
    // Notes that an earlier release stored may lock one suit twice.
    const cards = Array.from({ length: size.places }, (_, place) =>
      lockedAt(notesAt(notesKey), place),
    ).map((suit, place, all) => (size.repeats || all.indexOf(suit) === place ? suit : null));
    super({ cards, cursor: firstGap(cards), noting: false });
  }

  get notes(): Notes {
    return notesAt(this.notesKey);
  }

  /** The row's notation, once it is full. */
  get row(): string | null {
    const { cards } = this.get();
    return cards.includes(null) ? null : cards.join("");
  }

  /** Puts a suit at the cursor. On a full row, it replaces the last card. */
  lay(suit: Suit): void {
    const place = this.get().cursor ?? this.size.places - 1;
    const from = this.get().cards.indexOf(suit);
    if (!this.size.repeats && from >= 0 && from !== place) toast(t("board-no-repeats-moved"));
    const cards = this.with(place, suit);
    const gap = [cards.indexOf(null, place), cards.indexOf(null)].find((index) => index >= 0);
    this.patch({ cards, cursor: gap ?? null });
    sound("place");
    if (this.row) announce(t("board-ready", { row: rowName(this.row) }));
    else announce(t("board-laid", { number: place + 1, suit: suitName(suit) }));
  }

  /** Takes back the picked card, or else the one before the cursor. */
  erase(): void {
    const { cards, cursor } = this.get();
    const place = cursor !== null && cards[cursor] ? cursor : (cursor ?? this.size.places) - 1;
    if (place < 0) return;
    this.patch({ cards: this.with(place, null), cursor: place });
    announce(t("board-erased", { number: place + 1 }));
  }

  pick(place: number): void {
    this.patch({ cursor: Math.max(0, Math.min(this.size.places - 1, place)) });
  }

  step(by: number): void {
    this.pick((this.get().cursor ?? this.size.places) + by);
  }

  fill(row: string): void {
    this.set({ cards: suitsOf(row), cursor: null, noting: false });
    announce(t("board-ready", { row: rowName(row) }));
  }

  fillAtRandom(): void {
    const suits = suitsOn(this.size);
    const draws = crypto.getRandomValues(new Uint32Array(this.size.places));
    const row = Array.from(draws, (draw) => {
      const index = draw % suits.length;
      return this.size.repeats ? suits[index] : suits.splice(index, 1)[0];
    });
    this.fill(row.join(""));
    sound("place");
  }

  toggleNoting(): void {
    const { cards, cursor, noting } = this.get();
    this.patch({ noting: !noting, cursor: noting ? firstGap(cards) : (cursor ?? 0) });
    if (!noting) announce(t("board-notes-prompt"));
  }

  /** Gives a suit its next mark in the picked place. A locked suit is laid there too. */
  mark(suit: Suit): void {
    const place = this.get().cursor ?? 0;
    this.write(place, withNextMark(this.notes, place, suit, this.size.repeats));
    const mark = this.notes[place]?.[suit] ?? "none";
    announce(t("board-noted", { number: place + 1, suit: suitName(suit), mark }));
  }

  clearMarks(): void {
    const place = this.get().cursor ?? 0;
    this.write(place, { ...this.notes, [place]: {} });
    announce(t("board-notes-cleared", { number: place + 1 }));
  }

  private write(place: number, notes: Notes): void {
    if (!this.notesKey) return;
    const locked = lockedAt(notes, place);
    if (locked !== lockedAt(this.notes, place)) this.patch({ cards: this.with(place, locked) });
    writeNotes(this.notesKey, notes);
  }

  /** Returns the cards with `suit` at `place`. Without repeats, the suit leaves its old place. */
  private with(place: number, suit: Suit | null): DraftState["cards"] {
    return this.get().cards.map((card, index) =>
      index === place ? suit : !this.size.repeats && card === suit ? null : card,
    );
  }
}

/** A draft that starts afresh whenever `key` changes. */
export function useDraft(key: unknown, size = PUBLISHED, notesKey?: string): Draft {
  const draft = useMemo(() => new Draft(size, notesKey), [key, sizeKey(size), notesKey]);
  useStore(draft);
  useStore(notebook);
  return draft;
}
