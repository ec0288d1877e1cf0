import type { GameName, View } from "../wire";
import type { GameModule } from "./interface";

export interface Game {
  title: string;
  pitch: string;
  mostSeats: number;
  /** What a series counts, in the scores' heading. */
  scoreName: string;
  lowestWins: boolean;
  load: () => Promise<GameModule<View>>;
}

/** The server pairs each game with its own kind of view, so a screen never meets another's. */
const anyView = <V>(module: GameModule<V>) => module as unknown as GameModule<View>;

export const GAMES: Record<GameName, Game> = {
  cowbell: {
    title: "COWBELL",
    pitch: "Race to lay your last card, but you can only go out holding the bell.",
    mostSeats: 4,
    scoreName: "Cow chips",
    lowestWins: true,
    load: async () => anyView(await import("./cowbell")),
  },
  chickens: {
    title: "Cows & Chickens",
    pitch: "Four cards hide in the barn. Crack the row in seven guesses.",
    mostSeats: 2,
    scoreName: "Points",
    lowestWins: false,
    load: async () => anyView(await import("./chickens")),
  },
};

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export const isGame = (name: string | undefined): name is GameName =>
  Object.hasOwn(GAMES, name ?? "");
