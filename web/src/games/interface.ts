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

/** What a game's `definition.tsx` exports, which is all that shared pages know about the game. */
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
  /** Whether `LengthChoice` and `lengthOf` cover the house rules, so the lobby can omit them. */
  namesHouseRules?: boolean;
  /** The rules that this device's new tables start with, if it remembers any. */
  usualRules?: () => NewTable["rules"];
  /** Whether a table's rules are those of `usualRules`. */
  areUsual?: (rules: Settings["rules"]) => boolean;
  /** Names what in `usualRules` differs from the printed game, if anything does. */
  useRulesName?: () => string | undefined;
  /** The game's own part of the home page's sheet of options. */
  HomeOptions?: ComponentType<HomeOptionsProps>;
  /** Whether the table has no opponent. If so, the next game starts without a scores sheet. */
  isSolo?: (settings: Settings) => boolean;
  /** The sentence on a player's page about the average number of guesses that a row took. */
  describeGuesses?: (average: number) => ComponentChildren;
  /** The kinds of mistake that its reviews tell apart. Each has a `progress-mistake-` message. */
  mistakeKinds: string[];
  load: () => Promise<GameModule<V>>;
  /** Replaces `load` in a tutorial. */
  loadLesson?: () => Promise<GameModule<V>>;
  loadReplay: () => Promise<ReplayModule<V, R>>;
  loadRules: () => Promise<RulesModule>;
}

export interface HomeOptionsProps {
  /** Opens the player's existing solo table, or else creates `table`. */
  playSolo: (table: Omit<NewTable, "game">) => Promise<void>;
}

/** Whoever sits in a seat, as a game screen shows them. */
export interface Occupant {
  seat: number;
  name: string;
  /** The face to show. By default, it is the seat's own animal. */
  face?: string;
  /** The level, when the seat is a bot's own. */
  bot?: string | null;
  /** Whether the person has lost their connection. */
  away?: boolean;
  /** A bot is playing for this person. */
  standIn?: boolean;
  /** Whether this person has the helping hand, in which the coach points at a good move. */
  helped?: boolean;
  /** The reaction that the person has just sent, such as "Moo!". */
  reaction?: { id: number; text: string } | null;
  /** The seat's running turn clock. `endsAt` is comparable with `Date.now()`. */
  clock?: { endsAt: number; seconds: number } | null;
}

/**
 * All that a game's screen is given. It is plain data, so a replay or a tutorial can show the same
 * screen as a live table. The screen fills its parent, a size container named `table`.
 */
export interface ScreenProps<View> {
  /** The seat's view with its whole history. A new game or another seat mounts a new screen. */
  view: View;
  players: readonly Occupant[];
  /** Sends a move. It resolves true once `view` has the move, or false after showing why not. */
  play: (move: string, options?: { untilPlayable?: boolean }) => Promise<boolean>;
  /** Tells the player why a move is illegal. A live view has no `reasons`, so it asks the table. */
  explain?: (move: string) => void;
  /** Hurries the bots on to this seat's turn. It is missing where that would rush someone else. */
  skip?: (() => void) | undefined;
  /** No move can be sent just now: one is on its way, or the table is paused. */
  busy: boolean;
  /** The move to point out as a hint. `unasked` is true for the helping hand's hint. */
  hint?: (Pick<Hint, "move" | "reason"> & { unasked?: boolean }) | null;
  /** While true, the scores and the pass-and-play hand-over wait, so that motion can finish. */
  onAnimating?: ((animating: boolean) => void) | undefined;
  /** A key for this seat in this game, under which the screen may store things on the device. */
  storageKey?: string;
  /** In a lesson or a puzzle: whether it is finished, and how many moves it has refused. */
  lesson?: { done: boolean; mistakes: number };
}

export interface RematchOfferProps<View> {
  view: View;
  names: string[];
  rules: Settings["rules"];
  /** Asks for a rematch with these rule changes. It is missing if the viewer can't ask. */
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
   * Returns `text`, which describes event `index`, in a form that other players may hear. Without
   * this function, no move is read aloud in company.
   */
  publicText?: (view: View, index: number, text: string) => string;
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
  /** A description of the move that was made, which doesn't reveal the better move. */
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
  /** Whether its review may work for seconds without a pause. */
  isReviewBlocking?: boolean;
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
  /** An optional last section that is specific to the game. */
  Appendix?: ComponentType<{ Heading: "h2" | "h3" }>;
}
