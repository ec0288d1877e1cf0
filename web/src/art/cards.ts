/** What is printed on each card, read from its notation. No rules live here. */
import { LOCALE, t } from "../text";
import type { Scene } from "../wire";

export const SCENES: readonly Scene[] = ["barn", "fence", "field", "sky"];

const COWS = [
  "cowabunga",
  "brown-cow",
  "cash-cow",
  "cat-cow",
  "holy-cow",
  "cow-poke",
  "mad-cow",
  "sea-cow",
  "moon-cow",
] as const;

const WILDS = ["dont-have-a-cow", "beef-it-up", "tippin-cw", "tippin-ccw"] as const;
/** In the order that a hand is sorted. */
export const KINDS = [...COWS, "magnet", "milk-it", ...WILDS, "cowbell"] as const;
export type Kind = (typeof KINDS)[number];

/** Each different card. */
export const CARDS: readonly string[] = [
  ...SCENES.flatMap((scene) => [...COWS, "magnet", "milk-it"].map((kind) => `${kind}-${scene}`)),
  ...WILDS,
  "cowbell",
];

export function readCard(card: string): { kind: Kind; scene: Scene | null } {
  const scene = SCENES.find((name) => card.endsWith(`-${name}`)) ?? null;
  return { kind: (scene ? card.slice(0, -scene.length - 1) : card) as Kind, scene };
}

export const kindTitle = (kind: Kind): string =>
  t(kind === "magnet" ? "screen-magnet" : `card-${kind}`);

export const sceneTitle = (scene: Scene): string =>
  t(`card-scene-${scene}`).replace(/^./u, (initial) => initial.toLocaleUpperCase(LOCALE));

/** A card in words, such as "Holy Cow, Barn". */
export function cardTitle(card: string): string {
  const { kind, scene } = readCard(card);
  const name = kindTitle(kind);
  return scene ? t("screen-card", { name, scene: sceneTitle(scene) }) : name;
}
