// Generated from the server's models by `python scripts/wire.py`. Do not edit.

/** Adds a seat. Host only, in the lobby. */
export interface AddSeat {
  type: "add_seat";
  player: Player;
}

/** Transfers what a guest's token holds to the player. */
export interface Adoption {
  kind: "pad" | "daily" | "challenges";
  token: string;
  pad?: string;
}

/** Allows or refuses a claim, as one of its `answerers`. Allowing revokes a guest's old tokens. */
export interface AnswerClaim {
  type: "answer_claim";
  claim: number;
  allow: boolean;
}

/** How many of the possible rows would give a guess this answer. */
export interface AnswerCount {
  red: number;
  blue: number;
  count: number;
}

export interface AttemptState {
  board: BoardSize;
  rows: Clue[];
  /** The review, which includes the hidden row. Null until the puzzle is over. */
  review: RoundReview | null;
  /** The solver's own guesses at this row, once the puzzle is over. */
  solver: Clue[] | null;
}

/** Leaves the night or returns to it. A bot finishes the game of an entrant who leaves. The organiser may send it for anyone. */
export interface Attendance {
  type: "leave" | "return";
  /** The entrant's id, or null for yourself. */
  entrant?: string | null;
}

export interface BegunDay {
  size: "usual" | "bigger";
  day: string;
}

export interface BoardSize {
  places: number;
  suits: number;
  guesses: number;
  repeats: boolean;
}

/** Asks to end a rated game with no result. The table ends once all in `stakes.bound` ask. */
export interface CallOff {
  type: "call_off";
  /** False refuses to call the game off, or withdraws your request. Your next move withdraws it too. */
  agree?: boolean;
}

export interface Called {
  type: "called";
  seat: number;
  scene: Scene;
}

export interface CardsLeft {
  cows?: number;
  /** The number of Magnet and Milk It cards. */
  actions?: number;
  wilds?: number;
}

export interface Challenge {
  board: BoardSize;
  rows: Clue[];
  /** The review, which includes the hidden row. Null until the puzzle is over. */
  review: RoundReview | null;
  /** The solver's own guesses at this row, once the puzzle is over. */
  solver: Clue[] | null;
  /** An id that begins with `in-` contains the scrambled row, and opens with no server. */
  id: string;
  /** The name of the person who hid the row. */
  maker: string | null;
  yours: boolean;
  /** The hidden row. Only the maker and those who have finished see it. */
  hidden: string | null;
  /** Everyone's results, best first, for those who see `hidden`. Null from a browser's runtime. */
  results: ChallengeResult[] | null;
}

/** The player hid a challenge's row on `board`, or made these guesses at it. */
export interface ChallengeFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  type?: "challenge";
  challenge: string;
  /** The player's person id in the challenge. If null, it is in one of their `signature` facts. */
  person?: string | null;
  board?: Record<string, number | boolean> | null;
  guesses?: string[];
}

export interface ChallengeGuesses {
  /** Your name, as the others will see it. A player who has a name uses that name instead. */
  name?: string | null;
  /** All your guesses so far, with the new guess last. */
  guesses: string[];
}

export interface ChallengeResult {
  name: string | null;
  yours: boolean;
  rows: Clue[];
  over: boolean;
  found: boolean;
}

export interface CheckedName {
  /** The name, with its spacing tidied. */
  name: string;
  /** The indexes in `among` of the names that look like this name. */
  alike: number[];
}

export type ChickensEvent = RowSet | Guessed | RoundOver | Tied | MatchOver;

export interface ChickensReview {
  rounds: RoundReview[];
  /** Each seat's mean guess accuracy, from 0 to 1. Null for a seat that made no guess. */
  accuracy: (number | null)[];
  /** The costliest guesses: up to three for each seat, in the order made. */
  moments: CostlyGuess[];
}

/** The board's four options are all present or all missing. Missing options are as published. */
export interface ChickensRules {
  scoring: "standard" | "alternative";
  equal_rounds: boolean;
  places?: number;
  suits?: number;
  guesses?: number;
  repeats?: boolean;
  strict?: boolean;
  target?: number;
  /** Each match is one row, which seat 1 hides for seat 0. A rematch is the next row. */
  solo?: boolean;
}

export interface ChickensView {
  seat: number | null;
  turn: number;
  winner: number | null;
  /** This seat's legal moves. On a board of more than 256 rows, just `set` or `guess`. */
  legal: string[];
  reasons: Record<string, string>;
  phase: "set" | "guess" | "over";
  rules: ChickensRules;
  target: number;
  round: number;
  setter: number;
  guesser: number;
  rows: Clue[];
  guesses_left: number;
  /** The hidden row. Only the setter sees it until the match is over. */
  hidden: string | null;
  scores: number[];
  guesses_used: number[];
  /** Whether `guesses_used` can still decide the match, or did decide a finished match. */
  guesses_decide: boolean;
  /** The match is over, and its loser had one round fewer in which to score. */
  round_short: boolean;
  last_round: Round | null;
  /** In solo play: the guesses that the solver takes on average. */
  par?: number;
  history: ChickensEvent[];
  history_length: number;
}

export interface ChipScores {
  games: GameEntry[];
  chips: number[][];
  totals: number[];
  next_dealer: number;
  champions: number[];
}

export interface Claim {
  id: number;
  seat: number;
  name: string;
  /** The seats that may answer the claim now. The host's token may too, unless only `seat` is listed. */
  answerers: number[];
}

export interface ClaimMade {
  claim: number;
  /** A spectator's token, which holds the seat once the claim is allowed. */
  token: string;
}

/** Asks for a seat whose token was lost. The name tells the host who is asking. */
export interface ClaimRequest {
  name: string;
  seat: number;
}

export interface Clear {
  type: "clear";
}

export interface Clue {
  guess: string;
  red: number;
  blue: number;
}

/** An entry on a helper pad: a guess, and the answer that it got at the table. */
export interface ClueEntry {
  row: string;
  type: "clue";
  red: number;
  blue: number;
}

export type Command = Configure | SetSeat | AddSeat | RemoveSeat | Start | Rename | SetPace | Skip | Ready | StandIn | TakeBack | cowcards___runtime__wire__commands__Undo | Leave | CallOff | Halt | FreeSeat | PassHost | HelpingHand | Release | Dismiss | AnswerClaim | WithdrawClaim;

/** Changes the options that are given, and leaves the rest. Host only, in the lobby. */
export interface Configure {
  type: "configure";
  rules?: Record<string, unknown>;
  games?: number;
  clock?: number | null;
  hints?: boolean;
  undo?: boolean | null;
  first?: number | null;
  pace?: Pace;
}

export interface CostlyGuess {
  /** An index of `rounds`. */
  round: number;
  /** An index of that round's `guesses`. */
  guess: number;
}

export type CowbellEvent = Dealt | Played | Drew | Reshuffled | TookBell | FoundNoBell | HandsPassed | Called | Stopped | Won;

export interface CowbellReview {
  /** The chances of winning, indexed by step and then by seat. */
  chances: number[][];
  /** The seat that held the COWBELL at each step, or null while it was in the deck. */
  bell: (number | null)[];
  decisions: Decision[];
  /** For each seat, the share of the winning chance at stake in its choices that it kept. Null if no choice mattered. */
  accuracy: (number | null)[];
  /** For each seat: its accuracy, however little was at stake, and its weight in a many-game mean. */
  weighed: number[][];
  /** Up to three key moments for each seat, in order: its `decisions`, topped up with its best moves. */
  moments: Moment[];
}

export interface CowbellView {
  seat: number | null;
  turn: number;
  winner: number | null;
  legal: string[];
  reasons: Record<string, string>;
  /** A description of what this seat may do now. Null on another seat's turn. */
  advice: Message | null;
  /** What each playable card would do, by move. A cow that simply ends the turn is left out. */
  effects: Record<string, Message>;
  hand: string[];
  hand_sizes: number[];
  top: string | null;
  pile: string[];
  deck_size: number;
  scene: Scene | null;
  direction: Direction;
  phase: Phase;
  penalty: number;
  combo: number | null;
  rules: Record<string, boolean>;
  /** The seat that is publicly known to hold the COWBELL. */
  bell: number | null;
  /** The seat that this viewer knows to hold the COWBELL. */
  bell_seen: number | null;
  chips: number[] | null;
  history: CowbellEvent[];
  history_length: number;
  /** Always null at a table, where `standings` describes the series. */
  series: null;
}

export interface Created {
  id: string;
  host_token: string;
}

export interface Daily {
  board: BoardSize;
  rows: Clue[];
  /** The review, which includes the hidden row. Null until the puzzle is over. */
  review: RoundReview | null;
  /** The solver's own guesses at this row, once the puzzle is over. */
  solver: Clue[] | null;
  size: "usual" | "bigger";
  day: string;
  /** Today's date in your time zone. */
  today: string;
  /** Your id in a link to this day's result. The id gives access to no other day. */
  player: string;
  streak: number;
  /** Your streak at the end of this row's day. */
  streak_then: number;
  tally: DailyTally;
  /** Whether the row is late, and so counts for neither the streak nor the tally. */
  late: boolean;
  /** Whether a browser dealt the row, so that it is not the server's row. */
  offline: boolean;
  /** Whether this answer is from a browser's own runtime. */
  on_device: boolean;
  /** Whether the row's day is over, but the row can still be played to keep the streak. */
  owed: boolean;
}

/** The guesses so far at a daily row. No guesses means that the row was opened on time. */
export interface DailyFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  day: string;
  type?: "daily";
  size: "usual" | "bigger";
  /** The id of the seed from which the row was dealt: a server's seed, or the public seed. */
  dealer: string;
  guesses?: string[];
  late?: boolean;
  /** The hidden row, set once the puzzle is over, so that another host can score the guesses. */
  hidden?: string | null;
  /** Whether the row was played when one link showed all of a player's days. That link still shows it. */
  by_plain_link?: boolean;
}

export interface DailyGuess {
  day: string;
  number: number;
  row: string;
  size?: "usual" | "bigger";
  zone?: number | null;
  /** Without this, a guess that is too late to count is refused. */
  late?: boolean;
}

export interface DailyHistory {
  zone: number | null;
  /** The earliest day that can be played. */
  first_day: string;
  days: DayResult[];
  /** The rows that have guesses and are not over. */
  begun: BegunDay[];
}

export interface DailyPuzzleRequest {
  /** The date in the player's time zone. */
  day: string;
  /** The player's moves so far. */
  moves: string[];
  /** Whether the solution is being shown. Solving the puzzle afterwards does not count. */
  helped?: boolean;
}

export interface DailyRequest {
  size?: "usual" | "bigger";
  /** Your time zone, in minutes ahead of UTC. By default, the zone that you last sent, or else UTC. */
  zone?: number | null;
  /** Any day that has begun somewhere on Earth. By default, the next day for you to play. */
  day?: string | null;
}

/** Totals for the rows that were played on time. */
export interface DailyTally {
  best_streak: number;
  /** How many rows were found in one guess, in two guesses, and so on. */
  found_in: number[];
  missed: number;
}

/** A daily row's result, from a download that did not have its guesses. */
export interface DayFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  day: string;
  type?: "day";
  size: "usual" | "bigger";
  ending: "found" | "missed" | "excused";
  guesses: number;
  late?: boolean;
  offline?: boolean;
}

export interface DayResult {
  size: "usual" | "bigger";
  day: string;
  /** A day is `excused` if it was lost to travel. Such a day neither ends a streak nor adds to it. */
  ending: "found" | "missed" | "excused";
  guesses: number;
  late: boolean;
  offline: boolean;
}

/** The first event. With no `dealer`, the game began from a position. */
export interface Dealt {
  type: "dealt";
  dealer: number | null;
  hand_sizes: number[];
  hand: string[] | null;
  pile: string[];
  scene: Scene | null;
}

/** A move for which there was a better move, judged on what `seat` knew after `step` moves. A combo is judged by where it ended, and `move` is where it departed from the best line. `lost` is the chance of winning that the move cost, give or take `margin`. `lost` is always more than `margin`, and the move is a `mistake` if `lost` exceeds `margin` by over two percentage points. */
export interface Decision {
  step: number;
  seat: number;
  move: string;
  better: string;
  lost: number;
  margin: number;
  mistake: boolean;
  text: string;
}

/** The part of a table's state that an ordinary move does not change. */
export interface Details {
  id: string;
  game: GameName;
  /** Counts the games dealt at this table. When it changes, the history starts afresh. */
  game_number: number;
  /** The id of the game night that this table is part of. */
  night: string | null;
  you: You;
  seats: Seat[];
  spectators: number;
  settings: Settings;
  /** Whether the view shows a finished game. The series goes on once everyone is `ready`. */
  between_games: boolean;
  paused: boolean;
  /** Whether the host ended the table early, or its game was called off. */
  ended: boolean;
  hints_allowed: boolean;
  undo_allowed: boolean;
  /** The version at which a move was last taken back, or 0. */
  undone: number;
  standings: Standings;
  stakes: Stakes;
  /** The latest announcements, oldest first. */
  notices: Notice[];
  /** The claims to lost seats that have not been answered. */
  claims: Claim[];
  /** The seal of this game, or the seals of this match's last two rows. */
  seals: Seal[];
}

export interface Device {
  id: string;
  label: string | null;
  created_at: number;
  /** When the device was last active, to within an hour. */
  active_at: number;
  yours: boolean;
}

/** A device was added to the player, or removed. A server restored from backup relearns it here. */
export interface DeviceFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  type?: "device";
  device: string;
  how: "added" | "left" | "shut_out";
  /** The digest of the device's token. The digest itself grants no access. */
  token: string;
  label?: string | null;
}

export interface DevicePlayers {
  /** The players in the request's cookies and tokens, oldest first. */
  players: PlayerAccess[];
  journals: JournalNews[];
}

export interface DeviceTokens {
  /** Players' tokens to keep in the browser's cookies. */
  tokens?: string[];
  journals?: JournalRequest[];
}

export interface Devices {
  devices: Device[];
}

export type Direction = "cw" | "ccw";

/** Takes the table off your player's list, until your next move or the next deal. */
export interface Dismiss {
  type: "dismiss";
}

/** A seat drew one card, or in the `milk` phase as much of the penalty as the deck had. */
export interface Drew {
  type: "drew";
  seat: number;
  count: number;
  cards: string[] | null;
  phase: Phase;
}

export interface EnterPad {
  pad: string;
  /** For each name on the pad, a member's id, or null for a guest. By default, the pad's current names are matched to the members' names. */
  players?: (string | null)[] | null;
}

export interface Entered {
  id: string;
  token: string;
}

/** A fatal error, after which the socket closes with code 4000 + `status`. */
export interface ErrorMessage {
  /** A sentence that a player can act on. */
  detail: string;
  type: "error";
  status: number;
}

export interface Exercise {
  result: string;
  step: number;
  /** How many times this exercise has been set before. */
  round: number;
  game: GameName;
  names: string[];
  bots: (string | null)[];
  /** What the player saw at that moment. */
  view: View;
}

export interface ExerciseAnswer {
  result: string;
  step: number;
  round: number;
  /** The move to try. Null asks for the better move, which counts as a miss. */
  move?: string | null;
}

/** The first answer to a mistake's exercise, which had been set `round` times before. */
export interface ExerciseFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  /** The game's id, as in `ResultFact.result`. */
  result: string;
  type?: "exercise";
  step: number;
  round: number;
  how: "solved" | "missed";
}

export interface ExerciseVerdict {
  solved: boolean;
  text: string;
  /** The better move, if it was asked for. */
  better: string | null;
}

export interface Exercises {
  next: Exercise | null;
  /** How many exercises are due, including `next`. */
  due: number;
  /** How many missed exercises will come back after a wait. */
  later: number;
}

export interface FaceFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  /** The fact with the greatest rank wins. A rank is the time, raised if need be above earlier ranks. */
  rank: number;
  type?: "face";
  face: string;
}

export type Fact = NameFact | FaceFact | ZoneFact | ResultFact | DailyFact | DayFact | SkipFact | PuzzleFact | RunFact | ProfileFact | ChallengeFact | SignatureFact | PadFact | DeviceFact | ReviewFact | MovesFact | MistakeFact | ExerciseFact;

export interface Found {
  id: string;
  /** True if the id is a game night's, and not a table's. */
  night?: boolean;
}

/** A magnet took nothing: the COWBELL is in the deck, or `seat` has it already. `held` is true only if everyone had seen the COWBELL go to `seat`, so it gives no secret away. */
export interface FoundNoBell {
  type: "found-no-bell";
  seat: number;
  held: boolean;
}

/** Revokes a seat's tokens and opens the seat. Host only. During play the seat keeps its hand, and everyone is told. */
export interface FreeSeat {
  type: "free_seat";
  seat: number;
}

export type FullMessage = FullState | FullUpdate | ReactionMessage | PongMessage | ErrorMessage;

/** Protocol 1: the whole state. It is sent first, and after any change but an ordinary move. */
export interface FullState {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** Whether the clock ran out, so that a bot is finishing this turn. */
  timed_out: boolean;
  /** Whether the table is drawing cards for you until you have a play. */
  drawing: boolean;
  /** The seat that can take a move back now. */
  undo_seat: number | null;
  /** In a rated game, when the others may end this pause, or give this turn to a bot. */
  overdue_at: number | null;
  version: number;
  status: Status;
  view: View | null;
  /** `view.history` starts at this index: keep that many events of yours, and append it. */
  history_from: number;
  /** A sentence for each event of `view.history`. */
  log: string[];
  now: number;
  id: string;
  game: GameName;
  /** Counts the games dealt at this table. When it changes, the history starts afresh. */
  game_number: number;
  /** The id of the game night that this table is part of. */
  night: string | null;
  you: You;
  seats: Seat[];
  spectators: number;
  settings: Settings;
  /** Whether the view shows a finished game. The series goes on once everyone is `ready`. */
  between_games: boolean;
  paused: boolean;
  /** Whether the host ended the table early, or its game was called off. */
  ended: boolean;
  hints_allowed: boolean;
  undo_allowed: boolean;
  /** The version at which a move was last taken back, or 0. */
  undone: number;
  standings: Standings;
  stakes: Stakes;
  /** The latest announcements, oldest first. */
  notices: Notice[];
  /** The claims to lost seats that have not been answered. */
  claims: Claim[];
  /** The seal of this game, or the seals of this match's last two rows. */
  seals: Seal[];
  type: "state";
}

/** Protocol 1: the fields that an ordinary move changes. Merge them into the last state. */
export interface FullUpdate {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** Whether the clock ran out, so that a bot is finishing this turn. */
  timed_out: boolean;
  /** Whether the table is drawing cards for you until you have a play. */
  drawing: boolean;
  /** The seat that can take a move back now. */
  undo_seat: number | null;
  /** In a rated game, when the others may end this pause, or give this turn to a bot. */
  overdue_at: number | null;
  version: number;
  status: Status;
  view: View | null;
  /** `view.history` starts at this index: keep that many events of yours, and append it. */
  history_from: number;
  /** A sentence for each event of `view.history`. */
  log: string[];
  now: number;
  type: "update";
}

/** A COWBELL game. `hands` has each seat's remaining cards, or their total in cow chips. */
export interface GameEntry {
  type: "game";
  winner: number;
  hands: (CardsLeft | number)[];
}

export type GameEvent = CowbellEvent | ChickensEvent;

export interface GameInProgress {
  table: string;
  game: GameName;
  names: string[];
}

export type GameName = "cowbell" | "chickens";

export interface GameRecord {
  played: number;
  won: number;
  /** The player's rating, which is 1000 until `rated` is more than 0. */
  rating: number;
  rated: number;
}

export interface GroupActivity {
  /** The group's nights, newest first. */
  nights: GroupNight[];
  /** The games in progress in which at least two members play. */
  games: GameInProgress[];
}

export interface GroupDaily {
  day: string;
  /** The members' results, best first. Null until you have finished the day's row yourself. */
  results: MemberDaily[] | null;
  /** The members who finished a different row that day, as offline, and so are not compared. */
  other_row: string[];
}

/** Changes the fields that are given. */
export interface GroupEdit {
  name?: string | null;
  /** Whether an owner must approve each newcomer. */
  approval?: boolean | null;
}

export interface GroupGame {
  id: string;
  game: GameName;
  seats: GroupSeat[];
  winner: number;
  ended_at: number;
  rated: boolean;
  /** The id of the scorepad on which the game was entered, if any. */
  pad: string | null;
  /** Whether you may withdraw the game, because you entered its scorepad or own the group. */
  may_withdraw: boolean;
  has_replay: boolean;
}

export interface GroupGames {
  /** The games, newest first. */
  games: GroupGame[];
  more: boolean;
}

/** An invitation to a group. Its link is `/g/{id}#invite={invite}`. */
export interface GroupLink {
  /** The link's address. Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** Whether this browser is on the server's machine, and may open the server to the home network. */
  can_open_wifi: boolean;
  invite: string;
}

export interface GroupMade {
  /** The link's address. Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** Whether this browser is on the server's machine, and may open the server to the home network. */
  can_open_wifi: boolean;
  invite: string;
  id: string;
}

export interface GroupName {
  id: string;
  name: string;
}

/** A group's name, for making it or renaming it. */
export interface GroupNaming {
  name: string;
}

export interface GroupNight {
  id: string;
  game: GameName;
  name: string | null;
  status: Status;
  created_at: number;
  entrants: number;
  /** The champion's name. */
  champion: string | null;
}

export interface GroupPreview {
  id: string;
  name: string;
  members: number;
  /** Whether an owner must approve each newcomer. */
  approval: boolean;
  /** The name of a member that looks like the name in the request, if any. */
  namesake: string | null;
}

export interface GroupSeat {
  /** The player's id, or null if they are not a member. */
  player: string | null;
  /** Null for a player who has no name, or is not a member. */
  name: string | null;
  level: string | null;
  score: number;
}

export interface GroupState {
  id: string;
  name: string;
  /** The first owner, whom no other owner can remove. */
  owner: string;
  owners: string[];
  approval: boolean;
  /** The newcomers who wait for approval. It is empty unless you are an owner. */
  requests: Person[];
  members: Member[];
  /** Every member's standing in each game. Those who have played come first, by rating. */
  standings: Record<string, Standing[]>;
  /** The month of `month_standings`, such as `2027-01`, in the requested time zone. */
  month: string;
  /** The standings for `month` alone, ordered by wins. */
  month_standings: Record<string, Standing[]>;
  invitations: Invitation[];
}

/** One guess, judged on what the guesser knew. `before` and `after` count the rows still possible. `lost` is the extra guesses that this guess cost on average, and `luck` is the guesses that its answer saved. `ignored` is the index of the first earlier guess whose answer had ruled this row out, unless this guess was a best guess anyway. `possible` is the rows that were possible before the guess, or a sample of 24. `split` and `best_split` are how this guess and `best` divide all the possible rows, with the most reds first. `accuracy` is 1 minus `lost`. With too few guesses left, it is instead this guess's chance of finding the row, divided by the best chance. Unless `exact`, `best` is only the best that the solver found, the figures are estimates, and the grade is never "best". */
export interface GuessReview {
  guess: string;
  red: number;
  blue: number;
  before: number;
  after: number;
  best: string;
  lost: number;
  luck: number;
  ignored: number | null;
  grade: "best" | "good" | "loose" | "wasteful";
  text: string;
  possible?: string[];
  split?: AnswerCount[];
  best_split?: AnswerCount[];
  accuracy?: number;
  exact?: boolean;
}

/** `seat` laid guess `number` of the round, counting from 1, and was answered. */
export interface Guessed {
  type: "guessed";
  seat: number;
  number: number;
  row: string;
  red: number;
  blue: number;
}

/** Pauses play, resumes play, or ends the table for good. Host only. */
export interface Halt {
  type: "pause" | "resume" | "end";
}

/** Every hand moved one seat. `gave` and `got` are the viewer's own. */
export interface HandsPassed {
  type: "hands-passed";
  direction: Direction;
  gave: string[] | null;
  got: string[] | null;
}

export interface HeadToHead {
  player: string;
  /** For each game, the members whom this member has played. */
  rivals: Record<string, Rivalry[]>;
}

/** A socket's first message. Send another to switch to a different seat's view. */
export interface Hello {
  type?: "hello";
  /** Send 2 in the first message to get changes as `change` and `presence` messages. */
  protocol?: unknown;
  token?: string | null;
  /** The last version seen with this token: the history up to it is left out. */
  version?: number | null;
  /** Other tokens on this device, as in pass-and-play: their seats count as present. */
  also?: string[];
  /** A language tag such as `pt-BR`, as a browser can't set a socket's `Accept-Language`. */
  language?: string | null;
  /** Whether the screen is hidden. If so, a player who has enabled notifications gets them. */
  hidden?: boolean;
}

export interface Help {
  clues: Clue[];
  /** How many rows fit the answers. */
  count: number;
  /** The rows that fit the answers. Empty while there are more than 256. */
  possible: string[];
  best: string | null;
  /** Whether `best` is proved best. */
  exact: boolean;
  /** A sentence that explains the problem when no row fits the answers. */
  problem: string | null;
  /** The indexes of the answers that could be the wrong one. */
  suspects: number[];
}

/** Turns a seat's helping hand on or off: a hint that its page asks for on every turn. Only the host may turn it on, but the seat may turn it off. A game dealt with it is not rated. */
export interface HelpingHand {
  type: "helping_hand";
  seat: number;
  on?: boolean;
}

export interface Hint {
  version: number;
  move: string;
  reason: string;
  /** The best few moves, beginning with `move`. Empty for a game with no winning chances to show. */
  options: Option[];
  /** The assumption behind the options' chances, in words. */
  assumed: string;
}

export interface Invitation {
  group: GroupName;
  by: Person;
  table: string;
  game: GameName;
  created_at: number;
  /** Whether you already have a seat at the table. */
  seated: boolean;
}

export interface Invitations {
  invitations: Invitation[];
}

export interface Invite {
  /** The link's address. Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** Whether this browser is on the server's machine, and may open the server to the home network. */
  can_open_wifi: boolean;
  /** A short code to read aloud. A table for one person loses its code at the deal. */
  code: string | null;
}

export interface InviteGroup {
  table: string;
}

/** Takes a seat. If sent with the host's token, it also makes this seat the host's seat. */
export interface Join {
  /** The name to sit under. A guest must give one. If null, the player's own name is used. */
  name?: string | null;
  /** A player's token. The seat is then that player's. */
  player?: string | null;
  /** The face to show. If null, the player's own face is used. */
  face?: string | null;
  /** The seat to take, or null for the first open seat. */
  seat?: number | null;
  /** Whether a program plays this seat. The others' games then count as games against a bot. */
  program?: boolean;
}

export interface JoinGroup {
  invite: string;
}

export interface Joined {
  id: string;
  name: string;
  /** Whether you are not yet a member, as an owner must approve you. */
  waiting: boolean;
}

export interface JournalNews {
  /** The token's status. `unknown` means only that this database has never seen the token. */
  status: "ok" | "left" | "shut_out" | "deleted" | "unknown";
  player: PlayerSummary | null;
  device: string | null;
  /** The facts since `cursor`, and the server's copy of any sent fact that it already had. */
  facts: Fact[];
  cursor: string | null;
  more: boolean;
  /** Whether `facts` start afresh because the cursor was not this journal's, as after a restore. */
  restarted: boolean;
  /** The indexes of the sent facts that are permanently refused. */
  refused: number[];
  /** Whether the sent facts exceeded a limit, so that none was accepted this time. */
  postponed: boolean;
}

export interface JournalRequest {
  token: string;
  /** The last answer's cursor, or empty for the whole journal. If null, no facts are exchanged. */
  cursor?: string | null;
  /** The facts that the device's own runtime made, or that the server has lost. */
  facts?: unknown[];
}

export interface Lean {
  version: number;
  status: Status;
  /** This seat's moves. In Cows & Chickens, just `set` or `guess`. */
  legal: string[];
}

/** Protocol 2: what differs from the last message. A `presence` message has the same version. */
export interface LeanChange {
  version: number;
  status: Status;
  /** This seat's moves. In Cows & Chickens, just `set` or `guess`. */
  legal: string[];
  type: "change" | "presence";
  /** Events to append to the history. Clear the history first if `table` has a `game_number`. */
  events?: GameEvent[];
  story?: Message[];
  /** The view's fields that changed. */
  view?: Record<string, unknown>;
  /** Items to append to lists of the view. */
  extend?: Record<string, unknown[]>;
  /** The state's other fields that changed. `standings.results` holds only the new ones. */
  table?: Record<string, unknown>;
}

export type LeanMessage = LeanState | LeanChange | Moved | Refused | ReactionMessage | PongMessage | ErrorMessage;

/** Protocol 2: the answer to a hello. It also follows an undo, or a new seat or role. */
export interface LeanState {
  version: number;
  status: Status;
  /** This seat's moves. In Cows & Chickens, just `set` or `guess`. */
  legal: string[];
  /** When the turn clock runs out. */
  deadline: number | null;
  /** Whether the clock ran out, so that a bot is finishing this turn. */
  timed_out: boolean;
  /** Whether the table is drawing cards for you until you have a play. */
  drawing: boolean;
  /** The seat that can take a move back now. */
  undo_seat: number | null;
  /** In a rated game, when the others may end this pause, or give this turn to a bot. */
  overdue_at: number | null;
  id: string;
  game: GameName;
  /** Counts the games dealt at this table. When it changes, the history starts afresh. */
  game_number: number;
  /** The id of the game night that this table is part of. */
  night: string | null;
  you: You;
  seats: Seat[];
  spectators: number;
  settings: Settings;
  /** Whether the view shows a finished game. The series goes on once everyone is `ready`. */
  between_games: boolean;
  paused: boolean;
  /** Whether the host ended the table early, or its game was called off. */
  ended: boolean;
  hints_allowed: boolean;
  undo_allowed: boolean;
  /** The version at which a move was last taken back, or 0. */
  undone: number;
  standings: Standings;
  stakes: Stakes;
  /** The latest announcements, oldest first. */
  notices: Notice[];
  /** The claims to lost seats that have not been answered. */
  claims: Claim[];
  /** The seal of this game, or the seals of this match's last two rows. */
  seals: Seal[];
  type: "state";
  now: number;
  /** The view without `legal`, `reasons`, `history` and `history_length`. */
  view: Record<string, unknown> | null;
  /** Keep this many of your events, and of their story, and append those here. */
  history_from: number;
  events: GameEvent[];
  /** A message for each event. */
  story: Message[];
}

/** Leaves the table. In the lobby the seat opens, and in play a stand-in takes it. The host's role passes to someone else. A seat that is in `stakes.bound` resigns by leaving. */
export interface Leave {
  type: "leave";
  /** True to be refused, with 409, if play has started. */
  lobby_only?: boolean;
}

export interface Lesson {
  title: string;
  /** The number of lessons in the tutorial. */
  lessons: number;
  view: View;
  log: string[];
  say: string;
  /** The move to make next, if the lesson accepts only one move. */
  move: string | null;
  done: boolean;
}

export interface LessonRequest {
  number: number;
  /** The learner's moves so far. */
  moves: string[];
}

export type Level = "easy" | "medium" | "hard" | "expert" | "random" | "greedy" | "puddle" | "hopper" | "willow" | "henrietta" | "truffle" | "buzz" | "rufus" | "dobbin" | "gruff" | "nibbles" | "rusty" | "duchess" | "dizzy" | "shelly" | "bubbles" | "sorrel" | "tally" | "scout" | "bramble" | "mittens" | "valentine" | "domino" | "vixen" | "professor";

export interface Link {
  /** The link's address. Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** Whether this browser is on the server's machine, and may open the server to the home network. */
  can_open_wifi: boolean;
}

export interface Loaded {
  /** How many of the file's facts were new. */
  added: number;
  /** How many of the new facts were game results. */
  games: number;
}

/** `seat` won. With level `scores`, it was for having used fewer guesses. */
export interface MatchOver {
  type: "match-over";
  seat: number;
  scores: number[];
  guesses_used: number[];
}

/** `name` is the one that an owner gave them in this group, or else their `own_name`. */
export interface Member {
  id: string;
  name: string | null;
  face: string | null;
  own_name: string | null;
}

export interface MemberDaily {
  player: string;
  guesses: number;
  found: boolean;
  /** An id for `/api/daily/{size}/{day}/{diary}`, which has the member's guesses for this day only. */
  diary: string;
  late: boolean;
}

/** Changes the fields that are given. */
export interface MemberEdit {
  /** The member's name in this group alone. An empty one brings back their own name. */
  name?: string | null;
  owner?: boolean | null;
}

export interface Merge {
  /** The token of the other player in the merge. */
  token: string;
  /** If false, the more recently set name and face are kept. That suits two copies of one player, which a restored backup can leave. */
  keep_name?: boolean;
}

/** A key of the catalog, with its arguments. */
export interface Message {
  key: string;
  args?: Record<string, string | number | Message>;
}

/** After `step` moves of the game, the player made the move `played`. */
export interface MistakeFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  /** The game's id, as in `ResultFact.result`. */
  result: string;
  type?: "mistake";
  game: GameName;
  step: number;
  kind: string;
  /** What the mistake cost. Each game measures that in its own way. */
  cost: number;
  played: string;
  better: string;
}

/** A choice that mattered, which `seat` faced after `step` moves. `verdict` is `mistake`, `doubt` or `best`. `options` are the best few moves, and always include the `move` that was made, with what the seat played next. `facts` say why the first option beat that move or, if that move was the best, why it beat the second option. A mistake always has some facts. */
export interface Moment {
  step: number;
  seat: number;
  move: string;
  verdict: "mistake" | "doubt" | "best";
  text: string;
  facts: string[];
  options: Option[];
  assumed: string;
}

export interface MoveRequest {
  version: number;
  move: string;
  /** With `draw`, makes the table keep drawing at a steady pace until there is a play. */
  until_playable?: boolean;
}

/** Your move is stored, and its change has been sent. */
export interface Moved {
  type: "moved";
  key: string | null;
  version: number;
}

/** A reviewed game's record, with no person's name in it. It outlives the table. */
export interface MovesFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  /** The game's id, as in `ResultFact.result`. */
  result: string;
  type?: "moves";
  seat: number;
  /** The record's JSON, through zlib and then Base64. */
  packed: string;
}

export interface NameFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  /** The fact with the greatest rank wins. A rank is the time, raised if need be above earlier ranks. */
  rank: number;
  type?: "name";
  name: string;
}

export interface NameRequest {
  name: string;
  among?: (string | null)[];
}

export interface NamesToErase {
  names: (string | null)[];
}

export interface Network {
  /** Where other devices reach this server, if they can. */
  url: string | null;
  can_open_wifi: boolean;
  wifi_open: boolean;
}

export interface NewChallenge {
  /** Your name, as the others will see it. A player who has a name uses that name instead. */
  name?: string | null;
  row: string;
  places?: number;
  suits?: number;
  guesses?: number;
  repeats?: boolean;
}

/** Someone who joins the night. If sent with an entrant's token, they share that entrant's phone. */
export interface NewEntrant {
  /** The name to sit under. A guest must give one. If null, the player's own name is used. */
  name?: string | null;
  /** A player's token. The seat is then that player's. */
  player?: string | null;
  /** The face to show. If null, the player's own face is used. */
  face?: string | null;
  /** False for someone who plays only at real decks. */
  phone?: boolean;
}

export interface NewNight {
  game: GameName;
  /** The number of rounds, not counting the final. */
  rounds: number;
  final?: boolean;
  name?: string | null;
  /** The rule options, as for a table. Cows & Chickens always has `equal_rounds`, and by default a `target` of 2. */
  rules?: Record<string, unknown>;
  clock?: number | null;
  /** How many tables play with real cards. Entrants with no phone add more if they need them. */
  decks?: number;
}

export interface NewPad {
  kind: PadKind;
  /** The players' names, clockwise. The first player deals first, or hides the first row. */
  names?: string[];
  /** The length of a COWBELL series. */
  games?: number;
  scoring?: "standard" | "alternative";
  equal_rounds?: boolean;
  places?: number;
  suits?: number;
  guesses?: number;
  repeats?: boolean;
  strict?: boolean;
  target?: number | null;
}

export interface NewPlayer {
  /** This device's label in the player's list of devices, such as "Safari on iPhone". */
  label?: string | null;
  name?: string | null;
  /** The id of one of the page's drawings. */
  face?: string | null;
}

export interface NewTable {
  /** The options of `cowbell.Rules`, or of `chickens.Match` and its `Board`. */
  rules?: Record<string, unknown>;
  /** The length of a COWBELL series. Cows & Chickens plays one match. */
  games?: number;
  /** Seconds for each turn, after which a bot plays that turn. An hour or more makes a slow game, in which nobody is treated as missing for being away. */
  clock?: number | null;
  /** Allows hints among several people. One person against bots always has them. */
  hints?: boolean;
  /** Allows `undo` among several people. If null, it is allowed while they all share one device. One person against bots always has it. */
  undo?: boolean | null;
  /** The seat that plays or guesses first. If null, COWBELL picks any seat. Cows & Chickens picks seat 1, or with `wait_for_host` a person at random. */
  first?: number | null;
  /** How long bots take over each move. `instant` is for programs. */
  pace?: Pace;
  game: GameName;
  seats: Player[];
  /** Play starts on the host's `start`, and not when the last seat fills. */
  wait_for_host?: boolean;
}

/** Seats and deals the next round or the final. Organiser only. */
export interface NextRound {
  type: "next";
}

export type NightCommand = NextRound | StopPlay | PlanNight | Attendance | SetPhone | PassNight | UseDeck | ScoreTable;

export interface NightPassRequest {
  entrant: string;
}

/** One token's roles at a night. */
export interface NightRole {
  host: boolean;
  entrant: string | null;
  /** Null for someone who is at a real deck, or has no table this round. */
  seat: NightSeat | null;
}

export interface NightRoles {
  night: NightState;
  /** The role of each token in the request. */
  roles: NightRole[];
}

export interface NightSeat {
  table: string;
  token: string;
}

export interface NightStanding {
  entrant: string;
  name: string;
  face: string | null;
  /** The total before the final: cow chips, or 1 for each match won and a half for each drawn. */
  score: number | number;
  /** The score of each round before the final. A score is null until it is known. */
  rounds: (number | number | null)[];
  /** The numbers of the rounds that the entrant missed, counting from 1. */
  missed: number[];
  /** The entrant's score in the final, once the final is over. */
  final: number | null;
  /** The tie-break that puts this entrant above the next, if their scores are equal. For finalists, those are their scores in the final. */
  tie_break: TieBreak | null;
  away: boolean;
  phone: boolean;
  /** False for someone who was entered by name alone, until a pass moves them to a phone. */
  has_device: boolean;
}

export interface NightState {
  host: boolean;
  entrant: string | null;
  /** Null for someone who is at a real deck, or has no table this round. */
  seat: NightSeat | null;
  id: string;
  version: number;
  game: GameName;
  name: string | null;
  created_at: number;
  status: Status;
  /** The current round, from 1, or 0 before the first round. The final counts as a round. */
  round: number;
  rounds: number;
  final: boolean;
  decks: number;
  in_final: boolean;
  /** Whether every table of this round is scored. */
  round_over: boolean;
  time_called: boolean;
  tables: NightTable[];
  /** The tables of each earlier round. */
  earlier: NightTable[][];
  bye: string | null;
  /** Sentences that say why people who share a phone are at different tables. */
  notes: string[];
  /** The standings, best first. */
  standings: NightStanding[];
  champion: string | null;
  /** The organiser's entrant id, if they have joined the night. */
  organiser: string | null;
}

export interface NightTable {
  /** A table's id, or with `deck` a scorepad's. */
  id: string;
  deck: boolean;
  entrants: string[];
  /** Each seat's score. Null until the game is scored. */
  scores: number[] | null;
  winners: number[];
  /** Each seat's cards in hand, or points so far, while the table is in play. */
  progress: number[] | null;
  turn: number | null;
}

export interface Notice {
  version: number;
  text: string;
  message: Message;
}

export interface NotificationData {
  title: string;
  body: string;
  language: string;
  /** The id of the table that the notification opens. */
  table: string;
}

/** One of a few moves that the coach lists, best first. */
export interface Option {
  move: string;
  /** The chance of winning after this move, from 0 to 1. */
  chance: number;
  /** Whether the first move's lead over this one is beyond sampling error. */
  worse: boolean;
  /** Sentences that say what the first move achieved more often than this one. */
  facts: string[];
  /** The moves that follow in the same turn, up to its end or its next hidden card. */
  then: string[];
}

export interface OwnGame {
  /** The game's id, which is the `result` of one of the player's facts. */
  result: string;
}

export type Pace = "slow" | "normal" | "fast" | "instant";

export type PadEdit = PutEntry | SetUp | Clear | cowcards___runtime__wire__pads__Undo | Redo;

export interface PadEditRequest {
  version: number;
  edit: PadEdit;
}

export interface PadEntered {
  players: (string | null)[];
  games: number;
  /** Whether the pad's new games count. False once its writer has left; earlier games still count. */
  followed: boolean;
  may_withdraw: boolean;
}

export type PadEntry = GameEntry | RowEntry | ClueEntry;

/** One step in the life of a scorepad: see `pads.journal`. */
export interface PadFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  type?: "pad";
  pad: string;
  /** An id that distinguishes this fact from the pad's other facts. */
  step: string;
  how: "start" | "edit" | "undo" | "redo" | "dismiss";
  /** The pad's version after this step, as far as the writing device knew. */
  version?: number;
  change?: Record<string, unknown>;
}

export type PadKind = "cowbell" | "referee" | "helper";

export interface PadMade {
  id: string;
  /** A token for writing on the pad. Anyone with the pad's id can read it. For a player's pad, the token lasts until the player revokes a device. */
  token: string;
}

export interface PadState {
  id: string;
  version: number;
  setup: NewPad;
  entries: number;
  yours: boolean;
  can_undo: boolean;
  can_redo: boolean;
  /** Whether the latest changes were merged from two unsynced devices. An edit clears this. */
  merged: boolean;
  /** The entries of merged changes that conflicted, and so were not applied. */
  set_aside: PadEntry[];
  cowbell: ChipScores | null;
  referee: Refereed | null;
  helper: Help | null;
}

/** Makes the person in another seat the host. Host only. */
export interface PassHost {
  type: "pass_host";
  seat: number;
}

/** Makes an entrant the organiser, in place of the current one. Organiser only. */
export interface PassNight {
  type: "pass_host";
  entrant: string;
}

export interface Person {
  id: string;
  name: string | null;
  face: string | null;
}

/** What the seat to act is deciding. */
export type Phase = "turn" | "milk" | "cover" | "beef" | "beef-drawn" | "call" | "opening-call" | "over";

export interface Phrase {
  /** The recovery phrase. It can't be shown again. */
  phrase: string;
}

export interface Ping {
  type: "ping";
}

/** Changes the options that are given, for the rounds still to come. Organiser only. */
export interface PlanNight {
  type: "configure";
  rounds?: number | null;
  final?: boolean | null;
  decks?: number | null;
}

/** A card was played in `phase`. `drawn` is true for a drawn wild that played itself (T3, K3). */
export interface Played {
  type: "played";
  seat: number;
  card: string;
  phase: Phase;
  drawn: boolean;
}

export type Player = "human" | "easy" | "medium" | "hard" | "expert" | "random" | "greedy" | "puddle" | "hopper" | "willow" | "henrietta" | "truffle" | "buzz" | "rufus" | "dobbin" | "gruff" | "nibbles" | "rusty" | "duchess" | "dizzy" | "shelly" | "bubbles" | "sorrel" | "tally" | "scout" | "bramble" | "mittens" | "valentine" | "domino" | "vixen" | "professor";

export interface PlayerAccess {
  id: string;
  name: string | null;
  face: string | null;
  /** This device's token for the player. */
  token: string;
}

/** Changes the player's name or face. A field that is left out stays as it is. */
export interface PlayerEdit {
  name?: string | null;
  /** The id of one of the page's drawings. */
  face?: string | null;
}

/** Adds one more device to a player. Its link is `/me#link={secret}`. */
export interface PlayerLink {
  /** The link's address. Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** Whether this browser is on the server's machine, and may open the server to the home network. */
  can_open_wifi: boolean;
  secret: string;
  expires: number;
}

export interface PlayerResult {
  id: string;
  game: GameName;
  won: boolean;
  level: string | null;
  guesses: number[];
  ended_at: number | null;
  /** True if a device reported the game, and false if a table on this server counted it. */
  reported: boolean;
  /** Whether the player took a hint or had a stand-in. */
  aided: boolean;
  /** The player's rating after this game. Null if the game was unrated. */
  rating: number | null;
}

export interface PlayerResults {
  results: PlayerResult[];
  /** The value to send as `since` to get later results. */
  serial: number;
  more: boolean;
}

export interface PlayerSeatRequest {
  table: string;
  /** The token of a guest's seat, which then becomes this player's seat. */
  token?: string | null;
}

export interface PlayerState {
  id: string;
  name: string | null;
  face: string | null;
  games: Record<string, GameRecord>;
  groups: GroupName[];
  has_phrase: boolean;
  /** Values that an earlier release kept for the player. */
  profile: Record<string, number | string>;
  /** A number that grows whenever the player's journal grows. */
  serial: number;
}

export interface PlayerSummary {
  id: string;
  name: string | null;
  face: string | null;
  games: Record<string, GameRecord>;
  groups: GroupName[];
  has_phrase: boolean;
}

export interface PongMessage {
  type: "pong";
  version: number;
}

export interface Practice {
  seat: number;
  token: string;
  /** The new table's id. The seat's token is also the host's token. */
  id: string;
}

/** Play on from a moment of a replay, against bots. */
export interface PracticeRequest {
  /** The name to sit under. A guest must give one. If null, the player's own name is used. */
  name?: string | null;
  /** A player's token. The seat is then that player's. */
  player?: string | null;
  /** The face to show. If null, the player's own face is used. */
  face?: string | null;
  number?: number;
  /** An index into `Replay.steps`. */
  step: number;
  seat: number;
  level?: Level;
  pace?: Pace;
}

export interface PreviewGroup {
  invite: string;
  /** The name under which someone is about to join. */
  name?: string | null;
}

export interface Privacy {
  /** After how many days of disuse things are deleted. Null if they never are. */
  expire_days: number | null;
  /** How to reach whoever runs this server, as plain text. */
  contact: string | null;
}

export interface Problem {
  /** A sentence that a player can act on. */
  detail: string;
}

/** One value of a profile, such as the best run from before runs were kept. */
export interface ProfileFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  type?: "profile";
  name: string;
  value: number | string;
}

/** The part of a table's state that every move changes. */
export interface Progress {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** Whether the clock ran out, so that a bot is finishing this turn. */
  timed_out: boolean;
  /** Whether the table is drawing cards for you until you have a play. */
  drawing: boolean;
  /** The seat that can take a move back now. */
  undo_seat: number | null;
  /** In a rated game, when the others may end this pause, or give this turn to a bot. */
  overdue_at: number | null;
  version: number;
  status: Status;
  view: View | null;
  /** `view.history` starts at this index: keep that many events of yours, and append it. */
  history_from: number;
  /** A sentence for each event of `view.history`. */
  log: string[];
  now: number;
}

/** Corrects the entry at `index`, or adds one past the last. With no `entry`, removes it. */
export interface PutEntry {
  type: "put";
  index: number;
  entry?: PadEntry | null;
}

/** A day's COWBELL puzzle was solved, or its solution was shown. */
export interface PuzzleFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  day: string;
  type?: "puzzle";
  how: "solved" | "shown";
}

export interface PuzzleState {
  grade: number;
  /** The hardest grade. The easiest is 1. */
  grades: number;
  /** Each seat's name. */
  names: string[];
  /** The player's view, which has a `winner` once the puzzle is solved. */
  view: CowbellView;
  /** What the seat knew of the COWBELL as the puzzle began. */
  known: string;
  /** Sentences that describe the moves so far. */
  log: string[];
  /** Why the last move can't win for certain. No move may follow it. */
  mistake: string | null;
  /** Moves that win from here, whatever is hidden. Empty after a mistake. */
  solution: string[];
}

/** A QR code, for `<svg viewBox="0 0 size size"><path d=path/></svg>`. Draw it dark on light. The margin is included. */
export interface QrCode {
  size: number;
  path: string;
}

export type Reaction = "moo" | "nice" | "oops" | "wow" | "thinking" | "good-game";

export interface ReactionMessage {
  type: "reaction";
  version: number;
  seat: number;
  reaction: Reaction;
}

export interface ReactionRequest {
  reaction: Reaction;
}

/** Asks for the next game or a rematch. Play goes on once everyone in a seat is ready. */
export interface Ready {
  type: "ready" | "rematch";
  /** Host only: go on without waiting for the others. */
  now?: boolean;
  /** The options to change for a rematch. Everyone else must then ask for the rematch again. */
  rules?: Record<string, unknown>;
}

export interface Recover {
  /** This device's label in the player's list of devices, such as "Safari on iPhone". */
  label?: string | null;
  /** The recovery phrase. Only its letters matter. */
  phrase: string;
}

export interface RedeemLink {
  /** This device's label in the player's list of devices, such as "Safari on iPhone". */
  label?: string | null;
  secret: string;
}

export interface RedeemPass {
  secret: string;
}

/** Takes back an undo, if nothing has changed since. */
export interface Redo {
  type: "redo";
}

export interface Refereed {
  /** A spectator's view, so that nobody sees a hidden row until its round is over. */
  view: ChickensView;
  rounds: Round[];
}

/** Your move was refused, and changed nothing. The socket stays open. */
export interface Refused {
  /** A sentence that a player can act on. */
  detail: string;
  type: "refused";
  key: string | null;
  status: number;
}

/** Gives up this device's hold on a seat that another device also holds. A pass restores it. */
export interface Release {
  type: "release";
}

/** Removes a seat, and renumbers later seats, including `you.seat`. Host only, in the lobby. */
export interface RemoveSeat {
  type: "remove_seat";
  seat: number;
}

/** Changes your seat's name, at any time. */
export interface Rename {
  name: string;
  type: "rename";
}

export interface Replay {
  id: string;
  game: GameName;
  players: string[];
  bots: (string | null)[];
  /** How many games the record has. */
  games: number;
  /** This game's number in the record, from 1. */
  number: number;
  /** The seat whose views and history these are, or null for a spectator. */
  seat: number | null;
  steps: Step[];
  history: GameEvent[];
  log: string[];
  /** A seal for each game of the record, or for each hidden row. */
  seals: Seal[];
  check: SealCheck;
}

export interface Report {
  results: ReportedResult[];
}

export interface Reported {
  /** How many of the reported results were new. */
  counted: number;
}

export interface ReportedResult {
  /** The result's id, which counts only once. For a game at a table, it is `{table}/{number}`. */
  id: string;
  game: GameName;
  won: boolean;
  /** The strongest opponent's level, if all the opponents were bots. */
  level?: string | null;
  /** The player's guess count in each round. It is also added to a known result that lacks it. */
  guesses?: number[];
  ended_at?: number | null;
}

/** The pile's `count` cards, all but the top one, were shuffled under the rest of the deck. */
export interface Reshuffled {
  type: "reshuffled";
  count: number;
}

/** A finished COWBELL game or Cows & Chickens match. */
export interface Result {
  /** The game's number, from 1 and continuing through rematches. Use it to ask for the replay. */
  number: number;
  winner: number;
  /** Each seat's score: this game's cow chips, this match's points, or solo play's guesses. */
  scores: number[];
  /** Whether the game was resumed from the middle of a replay, or was solo play. */
  practice: boolean;
  match: number;
  /** Each seat's name when the game ended. */
  names: string[];
  /** The seats whose current occupants played the whole game themselves. */
  credited: number[];
}

export interface ResultFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  type?: "result";
  /** The result's id. For a game at a table, it is `{table}/{number}`. */
  result: string;
  game: GameName;
  won: boolean;
  /** The strongest opponent's level, if all the opponents were bots. */
  level?: string | null;
  /** The number of guesses that the player made in each round. */
  guesses?: number[];
  /** The number of guesses in each round in which the player found the row. */
  found_in?: number[];
  aided?: boolean;
  /** The player's rating after this game. Null if the game was unrated. */
  rating?: number | null;
  /** True if a device reported the game, and false if a table on this server counted it. */
  reported?: boolean;
  /** The state of this try at a rung of the ladder. If null, `won` decides. `open` is an unfinished series. `helped` is a try that can't win, as its rung allows no help. */
  rung?: "open" | "won" | "lost" | "helped" | null;
}

export interface Results {
  results: Result[];
}

export type Review = CowbellReview | ChickensReview;

/** The coach's review of the player's moves in a game. `at` is when the game ended. */
export interface ReviewFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  /** The game's id, as in `ResultFact.result`. */
  result: string;
  type?: "review";
  game: GameName;
  /** Null if too little was at stake, or the game could not be reviewed. */
  accuracy?: number | null;
  /** The accuracy, however little was at stake. It is used in the mean over many games. */
  kept?: number;
  /** The game's weight in the mean of `kept`. */
  weight?: number;
  /** The `kind` of each of the game's few worst mistakes. */
  mistakes?: string[];
}

export interface ReviewProgress {
  /** The fraction done, from 0 to 1. Keep polling until `review` is set, or the review is dropped. */
  progress: number;
  review: Review | null;
  /** A partial review with the human players' accuracy and moments, until `review` is set. */
  early?: Review;
}

export interface Reviewed {
  /** Whether the journal has the game's `review` fact. Until it has, ask again. */
  done: boolean;
}

export interface Rivalry {
  player: string;
  played: number;
  won: number;
  /** The number of games that this rival won. A third player won any that are not won or lost. */
  lost: number;
}

export interface Roles {
  /** The role of each token at this table, or null for a token that has none. */
  roles: (You | null)[];
  /** Whether several people have played here on this device, which must then cover each hand. */
  shared: boolean;
}

export interface RolesRequest {
  /** All of one device's tokens: its players' tokens, and its guests' tokens for this table. */
  tokens: string[];
}

/** A finished round, which is public. `number` counts from 1. */
export interface Round {
  number: number;
  guesser: number;
  hidden: string;
  rows: Clue[];
  found: boolean;
}

/** The hidden `row` is shown. `seat` was the guesser; `points` are the round's, by seat. */
export interface RoundOver {
  type: "round-over";
  seat: number;
  row: string;
  found: boolean;
  guesses: number;
  points: number[];
  scores: number[];
}

/** One round. `par` is the solver's average, and `lost` and `luck` are sums over the guesses. `accuracy` is the mean over the guesses. `moments` has the indexes of the costliest guesses: up to three, in the order that they were made. */
export interface RoundReview {
  number: number;
  guesser: number;
  hidden: string;
  found: boolean;
  par: number;
  lost: number;
  luck: number;
  text: string;
  guesses: GuessReview[];
  accuracy?: number;
  moments?: number[];
}

/** An entry on a referee pad: a hidden row, or a guess at that row. */
export interface RowEntry {
  row: string;
  type: "set" | "guess";
}

/** `seat` hid a row. Only that seat's own history holds the `row`. */
export interface RowSet {
  type: "row-set";
  seat: number;
  row: string | null;
}

/** In one puzzle of a run, the player made a wrong move or took help, or finished the puzzle. */
export interface RunFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  type?: "run";
  seed: number;
  number: number;
  how: "missed" | "finished";
}

export interface RunPuzzleRequest {
  /** The seed that chooses the run's puzzles. */
  seed: number;
  number: number;
  moves: string[];
  /** Whether a hint or the solution is being shown, which costs the player a life. */
  helped?: boolean;
}

export type Scene = "barn" | "fence" | "field" | "sky";

/** Enters a table's result directly, when its pad can't give it. The organiser may send it, and so may someone at a real-deck table. */
export interface ScoreTable {
  type: "score";
  table: string;
  /** Each seat's score: the cow chips in hand, or the points of the match. */
  scores: number[];
  /** The winning seat, which breaks a tie between the best scores. */
  winner?: number | null;
}

/** A commitment to a game's shuffles or to a hidden row, and its opening once play is over. */
export interface Seal {
  commitment: string;
  /** The text whose SHA-256 is the commitment. */
  opening: string | null;
}

export interface SealCheck {
  verdict: "sound" | "broken" | "unsealed";
  text: string;
}

export interface Seat {
  kind: "human" | "bot" | "open";
  name: string;
  /** The bot's level, or null if this is not a bot's seat. */
  level: Level | null;
  /** The bot that is playing for a person, or for an open seat. */
  stand_in: Level | null;
  /** Whether the seat's person is connected now. A bot is always present. */
  present: boolean;
  host: boolean;
  /** Whether the seat has asked for the next game, or for a rematch. */
  ready: boolean;
  face?: string;
  /** True if whoever took the seat declared that a program plays it. */
  program?: boolean;
  /** True if the seat has the helping hand. */
  helped?: boolean;
}

/** Gives a seat to one more device. Its link is `/t/{id}#pass={secret}`. */
export interface SeatPass {
  /** The link's address. Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** Whether this browser is on the server's machine, and may open the server to the home network. */
  can_open_wifi: boolean;
  secret: string;
  expires: number;
}

export interface Seated {
  seat: number;
  token: string;
}

export interface ServerKey {
  /** The `applicationServerKey` to subscribe with, in base64url. */
  key: string;
}

/** Sets the bots' pace. Any seat or the host may send it, at any time. */
export interface SetPace {
  type: "set_pace";
  pace: Pace;
}

/** Chooses a phone or real decks, from the next round. The organiser may send it for anyone. */
export interface SetPhone {
  type: "phone";
  entrant: string;
  phone: boolean;
}

/** Gives a seat with no person in it to a bot, or opens the seat. Host only, in the lobby. */
export interface SetSeat {
  type: "set_seat";
  seat: number;
  player: Player;
}

/** Changes the names or the options, and keeps the entries. */
export interface SetUp {
  type: "set_up";
  setup: NewPad;
}

export interface Settings {
  /** Every rule option, except those that `ChickensRules` leaves out. */
  rules: Record<string, boolean | number | string>;
  games: number;
  clock: number | null;
  hints: boolean;
  undo: boolean | null;
  first: number | null;
  pace: Pace;
  wait_for_host: boolean;
}

export interface ShareRequest {
  /** A result's `number`. If null, the finished games of the latest series. */
  number?: number | null;
}

/** A guest's person id in challenges. What that guest did now belongs to the player. */
export interface SignatureFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  type?: "signature";
  person: string;
}

/** Hurries the bots until it is a person's turn. Any seat may send it during a bot's turn. */
export interface Skip {
  type: "skip";
}

/** A day that was lost to travel. Unless it is `excused`, its row has to be played. */
export interface SkipFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  day: string;
  type?: "skip";
  size: "usual" | "bigger";
  excused: boolean;
}

/** A move for the seat of the last hello. It is answered with `moved` or `refused`. */
export interface SocketMove {
  version: number;
  move: string;
  /** With `draw`, makes the table keep drawing at a steady pace until there is a play. */
  until_playable?: boolean;
  type: "move";
  /** An idempotency key, which works like the `Idempotency-Key` header. */
  key?: string | null;
}

export interface Stakes {
  /** Whether a rated game is being played, and is not yet decided. */
  rated: boolean;
  /** The seats that would resign by leaving. If there are any, a host who ends the table resigns. */
  bound: number[];
  /** The seats in `bound` that have asked to call the game off. */
  calling_off: number[];
  /** The seats that have resigned this game, if any. They lose it, however play goes on. */
  resigned?: number[];
  /** With `resigned`, the seats whose players have been given the win. */
  awarded?: number[];
}

/** Lets a bot play your own seat, or one that is away or open, until it is taken back. */
export interface StandIn {
  type: "stand_in";
  seat: number;
  level?: Level;
}

export interface Standing {
  player: string;
  played: number;
  won: number;
  /** The player's overall rating, from all their rated games and not only this group's. */
  rating: number;
}

export interface Standings {
  /** The match's number, which starts at 1 and grows with each rematch. */
  match: number;
  /** The series' finished games, except those that had ended by the version that you have. */
  results: Result[];
  totals: number[];
  /** The seats that won the series. Empty until the series is over. */
  champions: number[];
  /** How many series each seat has won at this table. */
  titles: number[];
}

/** Starts play. Host only, in the lobby. */
export interface Start {
  type: "start";
  /** The bot that takes each seat still open. Without it, an open seat is an error. */
  fill?: Level | null;
}

export type Status = "waiting" | "playing" | "finished";

/** The start of the game, or the moment after `seat` made `move`. */
export interface Step {
  seat: number | null;
  move: string | null;
  /** The view, with an empty history. Use the replay's first `history_length` events for that. */
  view: View;
  /** COWBELL: every hand. */
  hands?: string[][];
  /** Cows & Chickens: the row behind the screen. */
  hidden?: string | null;
}

/** Scores the round's unfinished games as they stand. `end` also ends the night. Organiser only. */
export interface StopPlay {
  type: "time" | "end";
}

/** `done`: the end of a combo, or a pass. */
export interface Stopped {
  type: "stopped";
  seat: number;
  phase: Phase;
}

export interface Subscribe {
  /** An HTTPS address at the push service of Chrome, Firefox, Safari or Edge. */
  endpoint: string;
  p256dh: string;
  /** `p256dh` and `auth` are the subscription's two keys, in base64url. */
  auth: string;
  /** A language tag, such as `pt-BR`. */
  language?: string;
}

export interface Summaries {
  tables: Summary[];
  /** The requested table ids that this server does not know. */
  gone: string[];
}

export interface SummariesRequest {
  tables: TableKey[];
}

export interface Summary {
  id: string;
  game: GameName;
  status: Status;
  names: string[];
  levels: (Level | null)[];
  seat: number | null;
  your_turn: boolean;
  /** The seconds left on the running turn clock, whoever's turn it is. */
  seconds_left: number | null;
  paused: boolean;
  ended: boolean;
  games: number;
  /** Whether the bot only hides rows, and so is no opponent. */
  solo: boolean;
  open_seats?: number[];
  /** The table's rules. Present only for one person's single game against plain bots, with no lobby. */
  quick_rules?: Record<string, boolean | number | string>;
  standings: Standings;
  updated: number;
}

export interface TableKey {
  id: string;
  token?: string | null;
}

export interface TableState {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** Whether the clock ran out, so that a bot is finishing this turn. */
  timed_out: boolean;
  /** Whether the table is drawing cards for you until you have a play. */
  drawing: boolean;
  /** The seat that can take a move back now. */
  undo_seat: number | null;
  /** In a rated game, when the others may end this pause, or give this turn to a bot. */
  overdue_at: number | null;
  version: number;
  status: Status;
  view: View | null;
  /** `view.history` starts at this index: keep that many events of yours, and append it. */
  history_from: number;
  /** A sentence for each event of `view.history`. */
  log: string[];
  now: number;
  id: string;
  game: GameName;
  /** Counts the games dealt at this table. When it changes, the history starts afresh. */
  game_number: number;
  /** The id of the game night that this table is part of. */
  night: string | null;
  you: You;
  seats: Seat[];
  spectators: number;
  settings: Settings;
  /** Whether the view shows a finished game. The series goes on once everyone is `ready`. */
  between_games: boolean;
  paused: boolean;
  /** Whether the host ended the table early, or its game was called off. */
  ended: boolean;
  hints_allowed: boolean;
  undo_allowed: boolean;
  /** The version at which a move was last taken back, or 0. */
  undone: number;
  standings: Standings;
  stakes: Stakes;
  /** The latest announcements, oldest first. */
  notices: Notice[];
  /** The claims to lost seats that have not been answered. */
  claims: Claim[];
  /** The seal of this game, or the seals of this match's last two rows. */
  seals: Seal[];
}

/** Dismisses your stand-in, as making a move also does. The turn's clock keeps running. */
export interface TakeBack {
  type: "take_back";
}

export type TieBreak = "missed" | "wins" | "latest" | "rivals" | "lot" | "guesses" | "led";

/** Under `equal_rounds`, scores and guesses are level at the target: two more rounds follow. */
export interface Tied {
  type: "tied";
}

export interface Timing {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** Whether the clock ran out, so that a bot is finishing this turn. */
  timed_out: boolean;
  /** Whether the table is drawing cards for you until you have a play. */
  drawing: boolean;
  /** The seat that can take a move back now. */
  undo_seat: number | null;
  /** In a rated game, when the others may end this pause, or give this turn to a bot. */
  overdue_at: number | null;
}

/** `seat` took the COWBELL from `giver`. With no `giver`, the COWBELL was the opening card. */
export interface TookBell {
  type: "took-bell";
  seat: number;
  giver: number | null;
}

/** Stops a table's game in this round, to play with real cards instead. Organiser only. */
export interface UseDeck {
  type: "deck";
  table: string;
}

export interface Verdict {
  /** Whether the move is good enough: the coach knows no move that is clearly better. */
  solved: boolean;
  /** The verdict in words. It doesn't name the better move, so the player can keep looking. */
  text: string;
  /** Cows & Chickens: the review of the new guess. */
  guess: GuessReview | null;
}

/** A move to judge in place of the one that was made from a step. */
export interface VerdictRequest {
  number?: number;
  /** An index into `Replay.steps`. */
  step: number;
  move: string;
}

export type View = CowbellView | ChickensView;

export interface WifiRequest {
  open: boolean;
}

/** Withdraws a claim. Send it with the claim's token. */
export interface WithdrawClaim {
  type: "withdraw_claim";
}

/** The game is over, so everyone shows the `hands` that their `chips` are counted from. */
export interface Won {
  type: "won";
  seat: number;
  chips: number[];
  hands: string[][];
  card_chips: Record<string, number>;
}

export interface You {
  seat: number | null;
  host: boolean;
  /** The number of your claim to a lost seat, until the claim is answered. */
  claim: number | null;
}

/** The player's time zone, which decides when their day changes. */
export interface ZoneFact {
  id?: string;
  /** The time, by the clock of the runtime that made the fact. Null for games that predate players. */
  at?: number | null;
  /** The fact with the greatest rank wins. A rank is the time, raised if need be above earlier ranks. */
  rank: number;
  type?: "zone";
  zone: number;
}

/** Returns the game to just before your last move, which counts as help. For the `undo_seat`. */
export interface cowcards___runtime__wire__commands__Undo {
  type: "undo";
  /** The version that you saw. If there has been an undo or a deal since, nothing is undone. */
  version?: number | null;
}

export interface cowcards___runtime__wire__pads__Undo {
  type: "undo";
}

export interface Routes {
  "DELETE /groups/*/members/*": { body: unknown; answer: unknown };
  "DELETE /groups/*/pads/*": { body: unknown; answer: unknown };
  "DELETE /groups/*/requests/*": { body: unknown; answer: unknown };
  "DELETE /players/*": { body: unknown; answer: unknown };
  "DELETE /players/*/devices/*": { body: unknown; answer: unknown };
  "DELETE /players/*/notifications": { body: unknown; answer: unknown };
  "GET /challenges/*": { body: unknown; answer: Challenge };
  "GET /challenges/*/invite": { body: unknown; answer: Link };
  "GET /codes/*": { body: unknown; answer: Found };
  "GET /daily/*/*": { body: unknown; answer: RoundReview };
  "GET /daily/*/*/*": { body: unknown; answer: RoundReview };
  "GET /daily/history": { body: unknown; answer: DailyHistory };
  "GET /groups/*": { body: unknown; answer: GroupState };
  "GET /groups/*/activity": { body: unknown; answer: GroupActivity };
  "GET /groups/*/csv": { body: unknown; answer: import("./transport/interface").TextFile };
  "GET /groups/*/daily": { body: unknown; answer: GroupDaily };
  "GET /groups/*/games": { body: unknown; answer: GroupGames };
  "GET /groups/*/invite": { body: unknown; answer: GroupLink };
  "GET /groups/*/pads/*": { body: unknown; answer: PadEntered };
  "GET /groups/*/requests/*": { body: unknown; answer: GroupName };
  "GET /groups/*/rivals/*": { body: unknown; answer: HeadToHead };
  "GET /network": { body: unknown; answer: Network };
  "GET /nights/*": { body: unknown; answer: NightState };
  "GET /nights/*/invite": { body: unknown; answer: Invite };
  "GET /nights/*/pads/*": { body: unknown; answer: PadState };
  "GET /pads/*": { body: unknown; answer: PadState };
  "GET /pads/*/csv": { body: unknown; answer: import("./transport/interface").TextFile };
  "GET /pads/*/invite": { body: unknown; answer: Link };
  "GET /players/*": { body: unknown; answer: PlayerState };
  "GET /players/*/data": { body: unknown; answer: import("./transport/interface").TextFile };
  "GET /players/*/devices": { body: unknown; answer: Devices };
  "GET /players/*/exercises": { body: unknown; answer: Exercises };
  "GET /players/*/invitations": { body: unknown; answer: Invitations };
  "GET /players/*/notifications": { body: unknown; answer: ServerKey };
  "GET /players/*/results": { body: unknown; answer: PlayerResults };
  "GET /players/*/tables": { body: unknown; answer: Summaries };
  "GET /privacy": { body: unknown; answer: Privacy };
  "GET /replays/*": { body: unknown; answer: Replay };
  "GET /replays/*/invite": { body: unknown; answer: Link };
  "GET /replays/*/record": { body: unknown; answer: import("./transport/interface").TextFile };
  "GET /replays/*/review": { body: unknown; answer: ReviewProgress };
  "GET /tables/*": { body: unknown; answer: TableState };
  "GET /tables/*/invite": { body: unknown; answer: Invite };
  "GET /tables/*/results": { body: unknown; answer: Results };
  "POST /challenges": { body: NewChallenge; answer: Challenge };
  "POST /challenges/*/guesses": { body: ChallengeGuesses; answer: Challenge };
  "POST /daily": { body: unknown; answer: Daily };
  "POST /daily/guesses": { body: DailyGuess; answer: Daily };
  "POST /daily/offline": { body: unknown; answer: unknown };
  "POST /daily/puzzles": { body: DailyRequest; answer: Daily };
  "POST /device/link": { body: RedeemLink; answer: PlayerAccess };
  "POST /device/phrase": { body: Recover; answer: PlayerAccess };
  "POST /device/players": { body: DeviceTokens; answer: DevicePlayers };
  "POST /groups": { body: GroupNaming; answer: GroupMade };
  "POST /groups/*/edits": { body: GroupEdit; answer: unknown };
  "POST /groups/*/games/*/replays": { body: unknown; answer: Found };
  "POST /groups/*/invitations": { body: InviteGroup; answer: unknown };
  "POST /groups/*/invite": { body: unknown; answer: GroupLink };
  "POST /groups/*/members": { body: JoinGroup; answer: Joined };
  "POST /groups/*/members/*/edits": { body: MemberEdit; answer: unknown };
  "POST /groups/*/nights": { body: NewNight; answer: Created };
  "POST /groups/*/pads": { body: EnterPad; answer: PadEntered };
  "POST /groups/*/preview": { body: PreviewGroup; answer: GroupPreview };
  "POST /groups/*/requests/*": { body: unknown; answer: unknown };
  "POST /names": { body: NameRequest; answer: CheckedName };
  "POST /network": { body: WifiRequest; answer: Network };
  "POST /nights": { body: NewNight; answer: Created };
  "POST /nights/*/commands": { body: NightCommand; answer: NightState };
  "POST /nights/*/entrants": { body: NewEntrant; answer: Entered };
  "POST /nights/*/pads/*/edits": { body: PadEditRequest; answer: PadState };
  "POST /nights/*/passes": { body: NightPassRequest; answer: SeatPass };
  "POST /nights/*/passes/redeem": { body: RedeemPass; answer: Entered };
  "POST /nights/*/roles": { body: RolesRequest; answer: NightRoles };
  "POST /pads": { body: NewPad; answer: PadMade };
  "POST /pads/*/dismissals": { body: unknown; answer: unknown };
  "POST /pads/*/edits": { body: PadEditRequest; answer: PadState };
  "POST /players": { body: NewPlayer; answer: PlayerAccess };
  "POST /players/*/adoptions": { body: Adoption; answer: unknown };
  "POST /players/*/data": { body: unknown; answer: Loaded };
  "POST /players/*/diary": { body: unknown; answer: unknown };
  "POST /players/*/edits": { body: PlayerEdit; answer: PlayerState };
  "POST /players/*/exercises": { body: ExerciseAnswer; answer: ExerciseVerdict };
  "POST /players/*/links": { body: unknown; answer: PlayerLink };
  "POST /players/*/merges": { body: Merge; answer: PlayerState };
  "POST /players/*/notifications": { body: Subscribe; answer: unknown };
  "POST /players/*/pad-erasures": { body: NamesToErase; answer: unknown };
  "POST /players/*/phrases": { body: unknown; answer: Phrase };
  "POST /players/*/profile": { body: unknown; answer: unknown };
  "POST /players/*/replays": { body: OwnGame; answer: Found };
  "POST /players/*/results": { body: Report; answer: Reported };
  "POST /players/*/reviews": { body: OwnGame; answer: Reviewed };
  "POST /players/*/seats": { body: PlayerSeatRequest; answer: Seated };
  "POST /puzzles/daily": { body: DailyPuzzleRequest; answer: PuzzleState };
  "POST /puzzles/run": { body: RunPuzzleRequest; answer: PuzzleState };
  "POST /replays": { body: unknown; answer: Found };
  "POST /replays/*/tables": { body: PracticeRequest; answer: Practice };
  "POST /replays/*/verdicts": { body: VerdictRequest; answer: Verdict };
  "POST /summaries": { body: SummariesRequest; answer: Summaries };
  "POST /tables": { body: NewTable; answer: Created };
  "POST /tables/*/claims": { body: ClaimRequest; answer: ClaimMade };
  "POST /tables/*/commands": { body: Command; answer: TableState };
  "POST /tables/*/hints": { body: unknown; answer: Hint };
  "POST /tables/*/moves": { body: MoveRequest; answer: TableState };
  "POST /tables/*/passes": { body: unknown; answer: SeatPass };
  "POST /tables/*/passes/redeem": { body: RedeemPass; answer: Seated };
  "POST /tables/*/reactions": { body: ReactionRequest; answer: unknown };
  "POST /tables/*/replays": { body: ShareRequest; answer: Found };
  "POST /tables/*/roles": { body: RolesRequest; answer: Roles };
  "POST /tables/*/seats": { body: Join; answer: Seated };
  "POST /tutorials/*": { body: LessonRequest; answer: Lesson };
}
