import type { ComponentType } from "preact";
import type { GameName, Review, View } from "../wire";
import { BoxPicture as ChickensPicture } from "./chickens/BoxPicture";
import { BoxPicture as CowbellPicture } from "./cowbell/BoxPicture";
import type { GameModule, ReplayModule, RulesModule } from "./interface";

export interface Game {
  title: string;
  pitch: string;
  mostSeats: number;
  /** What a series counts, in the scores' heading. */
  scoreName: string;
  lowestWins: boolean;
  /** The home page's picture, on a 140 by 120 grid. It must not import the cards' art. */
  BoxPicture: ComponentType;
  /** What Play starts with: the number of bots, and who goes first if not by chance. */
  quickPlay: { bots: number; first: number | null };
  load: () => Promise<GameModule<View>>;
  /** Stands in for `load` in a tutorial. */
  loadLesson?: () => Promise<GameModule<View>>;
  loadReplay: () => Promise<ReplayModule<View, Review>>;
  loadRules: () => Promise<RulesModule>;
}

/** The server pairs each game with its own kind of view, so a screen never meets another's. */
const anyView = <V>(module: GameModule<V>) => module as unknown as GameModule<View>;
const anyReplay = <V, R>(module: ReplayModule<V, R>) =>
  module as unknown as ReplayModule<View, Review>;

export const GAMES: Record<GameName, Game> = {
  cowbell: {
    title: "COWBELL",
    pitch: "Race to lay your last card, but you can only go out holding the bell.",
    mostSeats: 4,
    scoreName: "Cow chips",
    lowestWins: true,
    BoxPicture: CowbellPicture,
    quickPlay: { bots: 2, first: null },
    load: async () => anyView(await import("./cowbell")),
    loadReplay: async () => anyReplay(await import("./cowbell/replay")),
    loadRules: () => import("./cowbell/rules"),
  },
  chickens: {
    title: "Cows & Chickens",
    pitch: "Four cards hide in the barn. Crack the row in seven guesses.",
    mostSeats: 2,
    scoreName: "Points",
    lowestWins: false,
    BoxPicture: ChickensPicture,
    // Against a bot, guessing first is the livelier start.
    quickPlay: { bots: 1, first: 0 },
    load: async () => anyView(await import("./chickens")),
    loadLesson: async () => anyView(await import("./chickens/lesson")),
    loadReplay: async () => anyReplay(await import("./chickens/replay")),
    loadRules: () => import("./chickens/rules"),
  },
};

export const GAME_NAMES = Object.keys(GAMES) as GameName[];

export const isGame = (name: string | undefined): name is GameName =>
  Object.hasOwn(GAMES, name ?? "");
