/** The order of a hand, and where its cards go in the room that it has. */
import { KINDS, readCard, SCENES } from "../art/cards";
import type { Order } from "./options";

export interface Held {
  card: string;
  /** Tells two copies of a card apart, so that each keeps its element as the hand changes. */
  key: string;
}

export function sortHand(cards: readonly string[], order: Order): Held[] {
  const rank = (card: string) => {
    const { kind, scene } = readCard(card);
    const byScene = scene ? SCENES.indexOf(scene) : SCENES.length;
    const byKind = KINDS.indexOf(kind);
    return order === "scene" ? byScene * 100 + byKind : byKind * 100 + byScene;
  };
  return [...cards]
    .sort((a, b) => rank(a) - rank(b))
    .map((card, i, sorted) => ({ card, key: `${card} ${i - sorted.indexOf(card)}` }));
}

const TALL = 7 / 5;
/** How much of a card must show for its corner to be read: across, and down. */
const CORNER = { across: 0.42, down: 0.5 };
/** Headroom for a lifted card, as a share of its height. */
const LIFT = 0.17;
/** At this width, a corner is still a target that a finger can hit. */
const NARROWEST = 60;
const WIDEST = 140;
/** A further row must make the cards this much larger to be worth it. */
const ROW_COST = 1.15;

export interface Fan {
  cardWidth: number;
  width: number;
  height: number;
  places: { x: number; y: number; tilt: number }[];
}

/** The largest cards that fit. Where even the narrowest don't, the fan is wider than the room. */
export function layOut(count: number, roomWidth: number, roomHeight: number): Fan {
  const heightIn = (rows: number) => TALL * (1 + LIFT + (rows - 1) * CORNER.down);
  const widthIn = (rows: number) => 1 + (Math.ceil(Math.max(count, 1) / rows) - 1) * CORNER.across;
  const fit = (rows: number) =>
    Math.min(WIDEST, roomWidth / widthIn(rows), roomHeight / heightIn(rows));
  const worth = (rows: number) => fit(rows) / (fit(rows) < NARROWEST ? 9 : ROW_COST ** rows);

  const choices = [1, 2, 3, 4, 5].filter((n) => n === 1 || NARROWEST * heightIn(n) <= roomHeight);
  const rows = choices.reduce((best, n) => (worth(n) > worth(best) ? n : best));
  const cardWidth = Math.floor(Math.max(NARROWEST, fit(rows)));
  const cardHeight = cardWidth * TALL;
  const perRow = Math.ceil(count / rows);
  const width = Math.max(roomWidth, cardWidth * widthIn(rows));
  const across = Math.min(cardWidth * 0.9, (width - cardWidth) / Math.max(1, perRow - 1));
  const spare = roomHeight - cardHeight * (1 + LIFT);
  const down = Math.min(cardHeight * 0.7, Math.max(0, spare) / Math.max(1, rows - 1));

  const places = Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const fromMiddle = (i % perRow) - (inRow - 1) / 2;
    return {
      x: (width - cardWidth) / 2 + fromMiddle * across,
      y: cardHeight * LIFT + row * down,
      tilt: rows === 1 ? fromMiddle * Math.min(1.4, 8 / inRow) : 0,
    };
  });
  return { cardWidth, width, height: cardHeight * (1 + LIFT) + (rows - 1) * down, places };
}
