/** What is printed on each card, read from its notation. No rules live here. */
export const SCENES = ["barn", "fence", "field", "sky"] as const;
export type Scene = (typeof SCENES)[number];

export const COWS = [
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
export type Cow = (typeof COWS)[number];

export const WILDS = ["dont-have-a-cow", "beef-it-up", "tippin-cw", "tippin-ccw"] as const;
export const KINDS = [...COWS, "magnet", "milk-it", ...WILDS, "cowbell"] as const;
export type Kind = (typeof KINDS)[number];

export const TITLES: Record<Kind, string> = {
  cowabunga: "Cowabunga",
  "brown-cow": "Brown Cow",
  "cash-cow": "Cash Cow",
  "cat-cow": "Cat Cow",
  "holy-cow": "Holy Cow",
  "cow-poke": "Cow Poke",
  "mad-cow": "Mad Cow",
  "sea-cow": "Sea Cow",
  "moon-cow": "Moon Cow",
  magnet: "Magnet",
  "milk-it": "Milk It",
  "dont-have-a-cow": "Don't Have a Cow",
  "beef-it-up": "Beef It Up",
  "tippin-cw": "Cow Tippin' left",
  "tippin-ccw": "Cow Tippin' right",
  cowbell: "COWBELL",
};

export function readCard(card: string): { kind: Kind; scene: Scene | null } {
  const scene = SCENES.find((name) => card.endsWith(`-${name}`)) ?? null;
  return { kind: (scene ? card.slice(0, -scene.length - 1) : card) as Kind, scene };
}

export function sceneTitle(scene: string): string {
  return scene.charAt(0).toUpperCase() + scene.slice(1);
}

/** A card in words, such as "Holy Cow, Barn". */
export function cardTitle(card: string): string {
  const { kind, scene } = readCard(card);
  return scene ? `${TITLES[kind]}, ${sceneTitle(scene)}` : TITLES[kind];
}
