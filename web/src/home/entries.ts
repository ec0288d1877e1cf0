import type { IconName } from "../ui";
import type { GameName } from "../wire";

export interface Entry {
  title: string;
  href: string;
  icon: IconName;
}

/** The small links at the foot of each game's card, such as its tutorial and its rules. */
export const GAME_LINKS: Record<GameName, Entry[]> = {
  cowbell: [],
  chickens: [],
};

/** The tiles under "Around the farm". */
export const TILES: (Entry & { note: string })[] = [];
