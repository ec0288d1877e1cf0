/** The order of a hand, and the layout of its cards in the space available. */
import { KINDS, readCard, SCENES } from "../../art/cards";
import type { Order } from "./options";

export interface HandCard {
  card: string;
  /** Tells two copies of a card apart, so that each keeps its element as the hand changes. */
  key: string;
}

export function sortHand(cards: readonly string[], order: Order): HandCard[] {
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

const HEIGHT_RATIO = 7 / 5;
/** Headroom for a lifted card, as a share of its height. */
const LIFT = 0.17;
/** The narrowest strip of a card, in pixels, that a finger can hit. */
const TOUCH_TARGET = 25;
/** An extra row is used only if it makes the cards larger by this factor. */
const ROW_COST = 1.15;

/** The share of a card that its neighbours leave showing. */
interface Showing {
  across: number;
  down: number;
}

/** Enough to see the cow's face, which is what players match on. */
const FACE: Showing = { across: 0.8, down: 0.7 };
/** Enough to read the corner, with the scene and the cow's emblem. */
const CORNER: Showing = { across: 0.42, down: 0.45 };

/** How large cards may be, and how far they may overlap. */
export interface Sizing {
  narrowest: number;
  widest: number;
  /** The overlaps to try, in order. */
  showings: Showing[];
  /** The overlap to use if none of `showings` fits, so that the hand overflows its space. */
  least: Showing;
}

export const USUAL: Sizing = {
  narrowest: 44,
  widest: 140,
  showings: [FACE, CORNER],
  least: { across: TOUCH_TARGET / 44, down: CORNER.down },
};

/** Enough to recognise the cow on a large card. */
const MOST_OF_FACE: Showing = { across: 0.68, down: 0.6 };

export const JUNIOR: Sizing = {
  narrowest: 76,
  widest: 190,
  showings: [MOST_OF_FACE],
  least: MOST_OF_FACE,
};

export interface HandLayout {
  cardWidth: number;
  height: number;
  places: { x: number; y: number; tilt: number }[];
}

/** Finds the number of rows that gives the largest cards at this overlap, if any fits. */
function bestFit(
  count: number,
  width: number,
  height: number,
  showing: Showing,
  { narrowest, widest }: Sizing,
) {
  const fits = Array.from({ length: count }, (_, i) => {
    const rows = i + 1;
    const overlapped = Math.ceil(count / rows) - 1;
    const cardWidth = Math.min(
      widest,
      width / (1 + overlapped * showing.across),
      width - overlapped * TOUCH_TARGET,
      height / (HEIGHT_RATIO * (1 + LIFT + (rows - 1) * showing.down)),
    );
    return { rows, cardWidth: Math.floor(cardWidth), score: cardWidth / ROW_COST ** rows };
  });
  return fits.filter((fit) => fit.cardWidth >= narrowest).sort((a, b) => b.score - a.score)[0];
}

/**
 * Shows every face if it can, and otherwise every corner. The layout is never wider than its space:
 * if even the narrowest cards don't fit, it overflows downwards.
 */
export function layOut(
  count: number,
  roomWidth: number,
  roomHeight: number,
  sizing = USUAL,
): HandLayout {
  const { narrowest, showings, least } = sizing;
  const strip = Math.round(narrowest * least.across);
  const mostInRow = 1 + Math.max(0, Math.floor((roomWidth - narrowest) / strip));
  const atLeastOne = Math.max(1, count);
  const { rows, cardWidth } = showings
    .map((showing) => bestFit(atLeastOne, roomWidth, roomHeight, showing, sizing))
    .find(Boolean) ?? {
    rows: Math.ceil(atLeastOne / mostInRow),
    cardWidth: narrowest,
  };
  const cardHeight = cardWidth * HEIGHT_RATIO;
  const perRow = Math.ceil(count / rows);
  const across = Math.min(cardWidth * 0.92, (roomWidth - cardWidth) / Math.max(1, perRow - 1));
  const spare = (roomHeight - cardHeight * (1 + LIFT)) / Math.max(1, rows - 1);
  const down = Math.max(cardHeight * least.down, Math.min(cardHeight * 0.8, spare));

  const places = Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / perRow);
    const inRow = Math.min(perRow, count - row * perRow);
    const fromMiddle = (i % perRow) - (inRow - 1) / 2;
    return {
      x: (roomWidth - cardWidth) / 2 + fromMiddle * across,
      y: cardHeight * LIFT + row * down,
      tilt: rows === 1 ? fromMiddle * Math.min(1.4, 8 / inRow) : 0,
    };
  });
  return { cardWidth, height: cardHeight * (1 + LIFT) + (rows - 1) * down, places };
}
