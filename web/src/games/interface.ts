import type { ComponentChildren, ComponentType } from "preact";
import type {
  Configure,
  GuessReview,
  Hint,
  NewTable,
  Replay,
  Review,
  Settings,
  Verdict,
  View,
} from "../wire";
import type { Book, HouseRule } from "./book";

/** What a game's `definition.tsx` exports: all that shared pages know of it. Home loads it. */
export interface Game<V = View, R = Review> {
  title: string;
  pitch: string;
  mostSeats: number;
  /** `soFar` is for a game that has scores before it has a result. */
  scoring: { name: string; note?: string; lowestWins?: boolean; soFar?: (view: V) => number[] };
  /** The home page's picture, on a 140 by 120 grid. It must not import the cards' art. */
  BoxPicture: ComponentType;
  /** What Play starts with: the number of bots, and who goes first if not by chance. */
  quickPlay: { bots: number; first: number | null };
  /** The rules that a group's table needs for its games to be rated. */
  ratedRules?: NewTable["rules"];
  houseRules: HouseRule[];
  /** How long a table with these settings plays, such as "3 games". */
  lengthOf: (settings: Settings) => { name: string; note?: string };
  /** The host's control for that length. */
  LengthChoice: ComponentType<{
    settings: Settings;
    configure: (options: Omit<Configure, "type">) => void;
  }>;
  /** `LengthChoice` and `lengthOf` cover the house rules, so the lobby doesn't repeat them. */
  namesHouseRules?: boolean;
  /** The rules that this device's new tables start with, if it remembers any. */
  usualRules?: () => NewTable["rules"];
  /** Whether a table's rules are those of `usualRules`. */
  areUsual?: (rules: Settings["rules"]) => boolean;
  /** Names what in `usualRules` differs from the printed game, if anything does. */
  useRulesName?: () => string | undefined;
  /** The game's own part of the home page's sheet of options. */
  HomeOptions?: ComponentType<HomeOptionsProps>;
  /** There is no opponent, so the screen goes on to the next game, and no scores cover it. */
  isSolo?: (settings: Settings) => boolean;
  /** The record page's sentence about the average number of guesses that a row took. */
  describeGuesses?: (average: number) => ComponentChildren;
  load: () => Promise<GameModule<V>>;
  /** Stands in for `load` in a tutorial. */
  loadLesson?: () => Promise<GameModule<V>>;
  loadReplay: () => Promise<ReplayModule<V, R>>;
  loadRules: () => Promise<RulesModule>;
}

export interface HomeOptionsProps {
  /** Goes to the solo table that the player has, or else makes this one. */
  playSolo: (table: Omit<NewTable, "game">) => Promise<void>;
}

/** Whoever sits in a seat, as a game screen shows them. */
export interface Player {
  seat: number;
  name: string;
  /** The seat's own animal by default. */
  face?: string;
  /** The level, when the seat is a bot's own. */
  bot?: string | null;
  /** A person who has lost their connection. */
  away?: boolean;
  /** A bot is playing for this person. */
  standIn?: boolean;
  /** The coach points at a good move for this person. */
  helped?: boolean;
  /** What they have just called out, such as "Moo!". */
  reaction?: { id: number; text: string } | null;
  /** Their running turn clock; `endsAt` is comparable with `Date.now()`. */
  clock?: { endsAt: number; seconds: number } | null;
}

/**
 * All that a game's screen is given. It is plain data, so a replay or a tutorial can show the same
 * screen as a live table. The screen fills its parent, a size container named `table`.
 */
export interface ScreenProps<View> {
  /** The seat's view with its whole history. A new game or another seat mounts a new screen. */
  view: View;
  players: readonly Player[];
  /** Sends a move. By the time it gives true, `view` has the move; on false the player was told why. */
  play: (move: string, options?: { untilPlayable?: boolean }) => Promise<boolean>;
  /** Tells the player why a move is not legal. A live view has no `reasons`, so a table sends it. */
  explain?: (move: string) => void;
  /** Hurries the bots on to this seat's turn. It is missing where that would rush someone else. */
  skip?: (() => void) | undefined;
  /** No move can be sent just now: one is on its way, or the table is paused. */
  busy: boolean;
  /** The move to point out, as a hint. The helping hand's is `unasked`. */
  hint?: (Pick<Hint, "move" | "reason"> & { unasked?: boolean }) | null;
  /** While true, the scores and the pass-and-play hand-over wait, so that motion can finish. */
  onAnimating?: ((animating: boolean) => void) | undefined;
  /** Names this seat's part in this game, for what the screen keeps on the device. */
  storageKey?: string;
  /** In a lesson or a puzzle: whether it takes no more moves, and how many it has turned down. */
  lesson?: { done: boolean; mistakes: number };
}

export interface RematchOfferProps<View> {
  view: View;
  names: string[];
  rules: Settings["rules"];
  /** Asks for a rematch with these changes. It is missing for those who can't. */
  onRematch?: ((changes: Partial<Settings["rules"]>) => Promise<void>) | undefined;
}

/** What a game's `index.ts` exports. */
export interface GameModule<View> {
  Screen: ComponentType<ScreenProps<View>>;
  /** The game's own rows in the settings sheet. */
  Options?: ComponentType;
  /** What the scores sheet adds once a game is over, such as the cards left in each hand. */
  Outcome?: ComponentType<{ view: View; names: string[] }>;
  /** Beside Rematch: an offer of other rules. `rules` are those that the rematch has so far. */
  RematchOffer?: ComponentType<RematchOfferProps<View>>;
  /** The whole scores sheet, at a table that `isSolo`. */
  SoloScores?: ComponentType<{ view: View | null }>;
  /** A move's name, in a game whose hints list several moves. */
  moveName?: (move: string) => string;
  /** Shows a sentence from the server, if plain text won't do. */
  Sentence?: ComponentType<{ text: string }>;
  /** The same sentence for a screen reader. */
  spoken?: (text: string) => string;
  /**
   * `text`, which tells of event `index`, as the other players may hear it. Without this, no move
   * is read out in company.
   */
  overheard?: (view: View, index: number, text: string) => string;
}

/** A replay after `step` moves, with the view at that step. */
export interface ReplayProps<View> {
  replay: Replay;
  step: number;
  view: View;
}

export interface ReviewProps<Review> {
  replay: Replay;
  step: number;
  review: Review;
}

/** A choice that mattered, which `seat` faced after `step` moves. */
export interface KeyMoment {
  step: number;
  seat: number;
  title: string;
  /** `tone` is a class of `.grade`. */
  grade: { tone: GuessReview["grade"]; name: string };
  /** What was done. It doesn't give the better move away. */
  summary: ComponentChildren;
  /** The better move and the reasons for it, beside the move that was made or a new one. */
  why: (verdict?: Verdict) => ComponentChildren;
}

/** What a game's `replay.tsx` exports. */
export interface ReplayModule<View, Review> extends Pick<GameModule<View>, "Sentence" | "spoken"> {
  Position: ComponentType<ReplayProps<View>>;
  /** The screen on which a moment is tried again. */
  RetryScreen: ComponentType<ScreenProps<View>>;
  /** The whole game's report, which comes after the moments. */
  Review: ComponentType<ReviewProps<Review>>;
  momentsOf: (review: Review, replay: Replay) => KeyMoment[];
  /** What the accuracy figure measures. */
  accuracyNote: string;
  /** What the coach says at this step, if anything. */
  adviceAt: (review: Review, at: ReplayProps<View>) => string | undefined;
}

/** What a game's `rules.tsx` exports. */
export interface RulesModule {
  book: Book;
  /** Draws one entry of a section's `cards`. */
  Picture: ComponentType<{ notation: string }>;
  /** A last section of the game's own. */
  Appendix?: ComponentType<{ Heading: "h2" | "h3" }>;
}
