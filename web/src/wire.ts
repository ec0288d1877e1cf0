// Generated from the server's models by `python scripts/wire.py`. Do not edit.

/** Host, in the lobby. */
export interface AddSeat {
  type: "add_seat";
  player: Player;
}

/** What a guest's token holds, which is to be the player's. */
export interface Adoption {
  kind: "pad" | "daily" | "challenges";
  token: string;
  pad?: string;
}

/** One of the claim's `answerers`: gives the seat, or refuses. A guest's old tokens end. */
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
  /** With the hidden row, once the puzzle is over. */
  review: RoundReview | null;
  /** The solver's own guesses at this row, once the puzzle is over. */
  solver: Clue[] | null;
}

/** For yourself, or as the organiser for anyone. A bot finishes the game of one who leaves. */
export interface Attendance {
  type: "leave" | "return";
  /** Yourself if null. */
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
  /** False refuses, or takes the request back. Your next move also takes it back. */
  agree?: boolean;
}

export interface Called {
  type: "called";
  seat: number;
  scene: Scene;
}

export interface CardsLeft {
  cows?: number;
  /** Magnets and Milk Its. */
  actions?: number;
  wilds?: number;
}

export interface Challenge {
  board: BoardSize;
  rows: Clue[];
  /** With the hidden row, once the puzzle is over. */
  review: RoundReview | null;
  /** The solver's own guesses at this row, once the puzzle is over. */
  solver: Clue[] | null;
  /** One that begins `in-` carries the row, scrambled, and opens with no server. */
  id: string;
  /** Their name. */
  maker: string | null;
  yours: boolean;
  /** For the maker, and for those who have finished. */
  hidden: string | null;
  /** Likewise, best first. Null from a browser's own runtime, which hears of nobody else. */
  results: ChallengeResult[] | null;
}

/** The player hid a challenge's row on `board`, or made these guesses at it. */
export interface ChallengeFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  type?: "challenge";
  challenge: string;
  /** Who the challenge knows them as. If null, one of their signatures. */
  person?: string | null;
  board?: Record<string, number | boolean> | null;
  guesses?: string[];
}

export interface ChallengeGuesses {
  /** Yours, as the others will see it. A player who has a name goes by that. */
  name?: string | null;
  /** All of yours so far, with the new one last. */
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
  /** With its spacing tidied. */
  name: string;
  /** The places in `among` of the names that a reader would take for this one. */
  alike: number[];
}

export type ChickensEvent = RowSet | Guessed | RoundOver | Tied | MatchOver;

export interface ChickensReview {
  rounds: RoundReview[];
  /** By seat: the mean accuracy of its guesses, from 0 to 1. Null if it made none. */
  accuracy: (number | null)[];
  /** The guesses that gave most away: up to three for each seat, in the order made. */
  moments: CostlyGuess[];
}

/** The board's four options come together. What is left out is as published. */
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
  /** On a board of more than 256 rows, just `set` or `guess`. */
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
  /** Known to the setter, and to all once the match is over. */
  hidden: string | null;
  scores: number[];
  guesses_used: number[];
  /** `guesses_used` can still decide the match or, once it is over, did. */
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
  /** The seats that may answer it now. The host's own token may too, unless it is only `seat`. */
  answerers: number[];
}

export interface ClaimMade {
  claim: number;
  /** Watches for now, and holds the seat once the host allows it. */
  token: string;
}

/** The name is for the host to see who is asking. */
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

/** For the helper: a guess, and the answer that it got at the table. */
export interface ClueEntry {
  row: string;
  type: "clue";
  red: number;
  blue: number;
}

export type Command = Configure | SetSeat | AddSeat | RemoveSeat | Start | Rename | SetPace | Skip | Ready | StandIn | TakeBack | Leave | CallOff | Halt | FreeSeat | PassHost | Release | Dismiss | AnswerClaim | WithdrawClaim;

/** Host, in the lobby: changes the options that are given, and leaves the rest. */
export interface Configure {
  type: "configure";
  rules?: Record<string, unknown>;
  games?: number;
  clock?: number | null;
  hints?: boolean;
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
  /** By step, then by seat. */
  chances: number[][];
  /** By step: who held the COWBELL, or null while it was in the deck. */
  bell: (number | null)[];
  decisions: Decision[];
  /** By seat: the share kept of all the chance that its choices put at stake. Null if none did. */
  accuracy: (number | null)[];
  /** Up to three for each seat, in order: its `decisions`, made up with its best moves. */
  moments: Moment[];
}

export interface CowbellView {
  seat: number | null;
  turn: number;
  winner: number | null;
  legal: string[];
  reasons: Record<string, string>;
  /** What this seat may do now. Null off turn. */
  advice: Message | null;
  /** By move, what a playable card would do. A cow that simply ends the turn is left out. */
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
  /** The seat that everyone has seen the COWBELL go to. */
  bell: number | null;
  /** The seat that this seat has seen it go to. */
  bell_seen: number | null;
  chips: number[] | null;
  history: CowbellEvent[];
  history_length: number;
  /** At a table, `standings` tells of the series. */
  series: null;
}

export interface Created {
  id: string;
  host_token: string;
}

export interface Daily {
  board: BoardSize;
  rows: Clue[];
  /** With the hidden row, once the puzzle is over. */
  review: RoundReview | null;
  /** The solver's own guesses at this row, once the puzzle is over. */
  solver: Clue[] | null;
  size: "usual" | "bigger";
  day: string;
  /** In your zone. */
  today: string;
  /** Names you in a link to this day's result. It shows no other day. */
  player: string;
  streak: number;
  /** The streak as this row's day left it. */
  streak_then: number;
  tally: DailyTally;
  /** It doesn't count for the streak or the tally. */
  late: boolean;
  /** The row was dealt by a browser, and is not the server's. */
  offline: boolean;
  /** This answer is from a browser's own runtime. */
  on_device: boolean;
  /** Its day is over, but the streak is waiting for it. */
  owed: boolean;
}

/** The guesses so far at a daily row. With none, the row was opened on time. */
export interface DailyFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  day: string;
  type?: "daily";
  size: "usual" | "bigger";
  /** Names the secret from which the row was dealt: a server's, or the public one. */
  dealer: string;
  guesses?: string[];
  late?: boolean;
  /** Given once the row is over, so that another host can score it. */
  hidden?: string | null;
  /** It was played when one link showed all of a player's days, and that link still shows it. */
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
  /** The earliest that can be played. */
  first_day: string;
  days: DayResult[];
  /** The rows that have guesses and are not over. */
  begun: BegunDay[];
}

export interface DailyPuzzleRequest {
  /** The player's own date. */
  day: string;
  /** The player's, so far. */
  moves: string[];
  /** The solution is being shown, so a player's later solving of it won't count. */
  helped?: boolean;
}

export interface DailyRequest {
  size?: "usual" | "bigger";
  /** Minutes ahead of UTC. By default the one that you last gave, or else UTC. */
  zone?: number | null;
  /** Any day that has begun somewhere on Earth. By default, the one to play next. */
  day?: string | null;
}

/** Of the rows that were played on time. */
export interface DailyTally {
  best_streak: number;
  /** How many were found in one guess, in two, and so on. */
  found_in: number[];
  missed: number;
}

/** A daily row's result, from a download that did not have its guesses. */
export interface DayFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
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
  /** A day is `excused` if travel took it away. It neither ends a streak nor adds to it. */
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

/** A move that had a better one, judged on what `seat` knew after `step` moves. A combo is judged by where it ended, and `move` is where it left the best way. `lost` is the chance of winning that it gave away, give or take `margin`. It is always more than `margin`, and the move is a `mistake` if it is over two points more. */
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

/** The part of a table's state that an ordinary move leaves as it was. */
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
  /** The view shows a finished game, and the series goes on once everyone is `ready`. */
  between_games: boolean;
  paused: boolean;
  /** The host ended the table early, or its game was called off. */
  ended: boolean;
  hints_allowed: boolean;
  standings: Standings;
  stakes: Stakes;
  /** The latest announcements, oldest first. */
  notices: Notice[];
  /** Requests for lost seats that wait for the host. */
  claims: Claim[];
  /** This game's, or those of this match's last two rows. */
  seals: Seal[];
}

export interface Device {
  id: string;
  label: string | null;
  created_at: number;
  /** To within an hour. */
  active_at: number;
  yours: boolean;
}

/** A device got the player, or lost them. A server that went back to a backup learns it here. */
export interface DeviceFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  type?: "device";
  device: string;
  how: "added" | "left" | "shut_out";
  /** A digest, which opens nothing. */
  token: string;
  label?: string | null;
}

export interface DevicePlayers {
  /** Those of the request's cookies and tokens, oldest first. */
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

/** One card, or in the `milk` phase as much of the penalty as there was. */
export interface Drew {
  type: "drew";
  seat: number;
  count: number;
  cards: string[] | null;
  phase: Phase;
}

export interface EnterPad {
  pad: string;
  /** For each name on the pad, a member's id, or null for a guest. By default, the members whose names are on it now. */
  players?: (string | null)[] | null;
}

export interface Entered {
  id: string;
  token: string;
}

/** The socket then closes with code 4000 + `status`. */
export interface ErrorMessage {
  /** A sentence that a player can act on. */
  detail: string;
  type: "error";
  status: number;
}

export interface FaceFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  /** The greatest wins. It is the time, or more if a clock is behind an earlier fact's. */
  rank: number;
  type?: "face";
  face: string;
}

export type Fact = NameFact | FaceFact | ZoneFact | ResultFact | DailyFact | DayFact | SkipFact | PuzzleFact | RunFact | ProfileFact | ChallengeFact | SignatureFact | PadFact | DeviceFact;

export interface Found {
  id: string;
  /** True if the id is a game night's, and not a table's. */
  night?: boolean;
}

/** A magnet took nothing: the COWBELL is in the deck, or `seat` has it already. `held` is true only if everyone had seen it go to `seat`, so it gives no secret away. */
export interface FoundNoBell {
  type: "found-no-bell";
  seat: number;
  held: boolean;
}

/** Host: revokes the seat's tokens and opens it. In play it keeps its hand, and all are told. */
export interface FreeSeat {
  type: "free_seat";
  seat: number;
}

export type FullMessage = FullState | FullUpdate | ReactionMessage | PongMessage | ErrorMessage;

/** Protocol 1: it comes first, and after anything but an ordinary move. */
export interface FullState {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** A bot is finishing this turn. */
  timed_out: boolean;
  /** The table is drawing for you until you have a play. */
  drawing: boolean;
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
  /** The view shows a finished game, and the series goes on once everyone is `ready`. */
  between_games: boolean;
  paused: boolean;
  /** The host ended the table early, or its game was called off. */
  ended: boolean;
  hints_allowed: boolean;
  standings: Standings;
  stakes: Stakes;
  /** The latest announcements, oldest first. */
  notices: Notice[];
  /** Requests for lost seats that wait for the host. */
  claims: Claim[];
  /** This game's, or those of this match's last two rows. */
  seals: Seal[];
  type: "state";
}

/** Protocol 1: an ordinary move. Lay it over the last state. */
export interface FullUpdate {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** A bot is finishing this turn. */
  timed_out: boolean;
  /** The table is drawing for you until you have a play. */
  drawing: boolean;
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

/** A COWBELL game: by seat, the cards left or their total in cow chips. */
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
  /** 1000 until `rated` is more than 0. */
  rating: number;
  rated: number;
}

export interface GroupActivity {
  /** Newest first. */
  nights: GroupNight[];
  /** Those in which at least two members play. */
  games: GameInProgress[];
}

export interface GroupDaily {
  day: string;
  /** Best first. Null until you have finished the day's row yourself. */
  results: MemberDaily[] | null;
  /** The members who finished a different row that day, as offline, and so are not compared. */
  other_row: string[];
}

export interface GroupGame {
  id: string;
  game: GameName;
  seats: GroupSeat[];
  winner: number;
  ended_at: number;
  rated: boolean;
  /** The scorepad on which it was entered. */
  pad: string | null;
  /** You entered that scorepad, or own the group. */
  may_withdraw: boolean;
  has_replay: boolean;
}

export interface GroupGames {
  /** Newest first. */
  games: GroupGame[];
  more: boolean;
}

/** Its link is `/g/{id}#invite={invite}`. */
export interface GroupLink {
  /** Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** This browser is on the server's own machine, and may open it to the home network. */
  can_open_wifi: boolean;
  invite: string;
}

export interface GroupMade {
  /** Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** This browser is on the server's own machine, and may open it to the home network. */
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
  /** Their name. */
  champion: string | null;
}

export interface GroupPreview {
  id: string;
  name: string;
  members: number;
  /** A member's name that looks like the one given. */
  namesake: string | null;
}

export interface GroupSeat {
  /** Null unless they are a member. */
  player: string | null;
  /** Null for a player who has no name, or is not a member. */
  name: string | null;
  level: string | null;
  score: number;
}

export interface GroupState {
  id: string;
  name: string;
  owner: string;
  members: Person[];
  /** For each game, every member. Those who have played come first, by rating. */
  standings: Record<string, Standing[]>;
  /** Such as `2027-01`, in the zone that was asked for. */
  month: string;
  /** The same for `month`, by wins. */
  month_standings: Record<string, Standing[]>;
  invitations: Invitation[];
}

/** One guess, judged on what the guesser knew. `before` and `after` count the rows still possible. `lost` is the guesses that it gave away on average, and `luck` is those that its answer saved. `ignored` is the index of the first earlier guess whose answer had ruled this row out, unless it was a best guess all the same. `possible` is the rows that were possible before it, or a sample of 24. `split` and `best_split` are how it and `best` divide all of those, with the most reds first. `accuracy` is the share of the guess that was put to use: 1 less `lost`, or with too few guesses left, its chance of finding the row over the best chance. Unless `exact`, `best` is only the best that the solver found, the figures are estimates, and the grade is never "best". */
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

/** Host: stops play for a while, lets it go on, or ends the table for good. */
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
  /** For each game, the members whom they have met. */
  rivals: Record<string, Rivalry[]>;
}

/** A socket's first message. Send another to switch to a different seat's view. */
export interface Hello {
  type?: "hello";
  /** With 2 in the first message, changes come as `change` and `presence`. */
  protocol?: unknown;
  token?: string | null;
  /** The last version seen with this token: the history up to it is left out. */
  version?: number | null;
  /** Other tokens on this device, as in pass-and-play: their seats count as present. */
  also?: string[];
  /** A tag such as `pt-BR`, for a browser, which can't set a socket's `Accept-Language`. */
  language?: string | null;
  /** The screen is out of sight, so a player who has asked for notifications gets them. */
  hidden?: boolean;
}

export interface Help {
  clues: Clue[];
  /** How many rows fit the answers. */
  count: number;
  /** Those rows, or none while there are more than 256. */
  possible: string[];
  best: string | null;
  /** Whether `best` is proved best. */
  exact: boolean;
  /** Says so, when no row fits the answers. */
  problem: string | null;
  /** The indexes of the answers that could be the wrong one. */
  suspects: number[];
}

export interface Hint {
  version: number;
  move: string;
  reason: string;
  /** The best few moves, beginning with `move`. Empty in a game that has no chances to give. */
  options: Option[];
  /** What their chances take for granted. */
  assumed: string;
}

export interface Invitation {
  group: GroupName;
  by: Person;
  table: string;
  game: GameName;
  created_at: number;
  /** You have a seat there already. */
  seated: boolean;
}

export interface Invitations {
  invitations: Invitation[];
}

export interface Invite {
  /** Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** This browser is on the server's own machine, and may open it to the home network. */
  can_open_wifi: boolean;
  /** To read aloud. A table for one person loses it at the deal. */
  code: string | null;
}

export interface InviteGroup {
  table: string;
}

/** Sent with the host's token, it also makes this seat the host's. */
export interface Join {
  /** A guest needs one. The player's own if null. */
  name?: string | null;
  /** A player's token. The seat is then that player's. */
  player?: string | null;
  /** The player's own if null. */
  face?: string | null;
  /** The first open seat if null. */
  seat?: number | null;
  /** A program plays this seat. The others' games count as games against a bot. */
  program?: boolean;
}

export interface JoinGroup {
  invite: string;
}

export interface JournalNews {
  /** `unknown` is a token that this database has never seen, which says nothing of its player. */
  status: "ok" | "left" | "shut_out" | "deleted" | "unknown";
  player: PlayerSummary | null;
  device: string | null;
  /** Those since `cursor`, and the server's own copy of any that it was sent and had already. */
  facts: Fact[];
  cursor: string | null;
  more: boolean;
  /** The cursor was not this journal's, as after a restored backup, so `facts` start afresh. */
  restarted: boolean;
  /** The places of the sent facts that can never be taken. */
  refused: number[];
  /** The sent facts were past a limit, so none was taken. */
  postponed: boolean;
}

export interface JournalRequest {
  token: string;
  /** The last answer's, or empty for the whole journal. If null, no facts go either way. */
  cursor?: string | null;
  /** Those that the device's own runtime made, or that the server has lost. */
  facts?: unknown[];
}

export interface Lean {
  version: number;
  status: Status;
  /** This seat's moves. In Cows & Chickens, just `set` or `guess`. */
  legal: string[];
}

/** Protocol 2: what differs from the last message. `presence` keeps the version. */
export interface LeanChange {
  version: number;
  status: Status;
  /** This seat's moves. In Cows & Chickens, just `set` or `guess`. */
  legal: string[];
  type: "change" | "presence";
  /** To append to the history, which starts afresh if `table` has a `game_number`. */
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

/** Protocol 2: the answer to a hello. It also comes when the token's seat or role changes. */
export interface LeanState {
  version: number;
  status: Status;
  /** This seat's moves. In Cows & Chickens, just `set` or `guess`. */
  legal: string[];
  /** When the turn clock runs out. */
  deadline: number | null;
  /** A bot is finishing this turn. */
  timed_out: boolean;
  /** The table is drawing for you until you have a play. */
  drawing: boolean;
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
  /** The view shows a finished game, and the series goes on once everyone is `ready`. */
  between_games: boolean;
  paused: boolean;
  /** The host ended the table early, or its game was called off. */
  ended: boolean;
  hints_allowed: boolean;
  standings: Standings;
  stakes: Stakes;
  /** The latest announcements, oldest first. */
  notices: Notice[];
  /** Requests for lost seats that wait for the host. */
  claims: Claim[];
  /** This game's, or those of this match's last two rows. */
  seals: Seal[];
  type: "state";
  now: number;
  /** The view without `legal`, `reasons`, `history` and `history_length`. */
  view: Record<string, unknown> | null;
  /** Keep this many of your events, and of their story, and append those here. */
  history_from: number;
  events: GameEvent[];
  /** One for each event. */
  story: Message[];
}

/** In the lobby, gives up the seat. In play, a stand-in keeps it. A host's role passes on. A seat that is in `stakes.bound` resigns by leaving. */
export interface Leave {
  type: "leave";
}

export interface Lesson {
  title: string;
  /** How many the tutorial has. */
  lessons: number;
  view: View;
  log: string[];
  say: string;
  /** The move to make next, if only one will do. */
  move: string | null;
  done: boolean;
}

export interface LessonRequest {
  number: number;
  /** The learner's, so far. */
  moves: string[];
}

export type Level = "easy" | "medium" | "hard" | "expert" | "random" | "greedy" | "puddle" | "hopper" | "willow" | "henrietta" | "truffle" | "buzz" | "rufus" | "dobbin" | "gruff" | "nibbles" | "rusty" | "duchess" | "dizzy" | "shelly" | "bubbles" | "sorrel" | "tally" | "scout" | "bramble" | "mittens" | "valentine" | "domino" | "vixen" | "professor";

export interface Link {
  /** Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** This browser is on the server's own machine, and may open it to the home network. */
  can_open_wifi: boolean;
}

export interface Loaded {
  /** How many of the file's facts were new. */
  added: number;
  /** How many of those were games. */
  games: number;
}

/** `seat` won. With level `scores`, it was for having used fewer guesses. */
export interface MatchOver {
  type: "match-over";
  seat: number;
  scores: number[];
  guesses_used: number[];
}

export interface MemberDaily {
  player: string;
  guesses: number;
  found: boolean;
  /** `/api/daily/{size}/{day}/{diary}` has their guesses, for this day only. */
  diary: string;
  late: boolean;
}

export interface Merge {
  /** Another player's. */
  token: string;
  /** If false, the later of the two names stands, and of the faces. That suits two copies of one player, as a restored backup can leave. */
  keep_name?: boolean;
}

/** A key of the catalog, with its arguments. */
export interface Message {
  key: string;
  args?: Record<string, string | number | Message>;
}

/** A choice that mattered, which `seat` faced after `step` moves. `verdict` is `mistake`, `doubt` or `best`. `options` are the best few moves, and always include the `move` that was made, with what the seat played next. `facts` say why the first beat that move, or if it is that move, why it beat the second. A mistake always has some. */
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
  /** With `draw`: the table goes on drawing, at one pace, until there is a play. */
  until_playable?: boolean;
}

/** Your move is stored, and its change has been sent. */
export interface Moved {
  type: "moved";
  key: string | null;
  version: number;
}

export interface NameFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  /** The greatest wins. It is the time, or more if a clock is behind an earlier fact's. */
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
  /** Yours, as the others will see it. A player who has a name goes by that. */
  name?: string | null;
  row: string;
  places?: number;
  suits?: number;
  guesses?: number;
  repeats?: boolean;
}

/** Sent with an entrant's token, it adds someone who shares that entrant's phone. */
export interface NewEntrant {
  /** A guest needs one. The player's own if null. */
  name?: string | null;
  /** A player's token. The seat is then that player's. */
  player?: string | null;
  /** The player's own if null. */
  face?: string | null;
  /** False for someone who plays only at real decks. */
  phone?: boolean;
}

export interface NewNight {
  game: GameName;
  /** Not counting the final. */
  rounds: number;
  final?: boolean;
  name?: string | null;
  /** As for a table. Cows & Chickens always has `equal_rounds`, and by default a `target` of 2. */
  rules?: Record<string, unknown>;
  clock?: number | null;
  /** How many tables play with real cards. Entrants with no phone add more if they need them. */
  decks?: number;
}

export interface NewPad {
  kind: PadKind;
  /** Clockwise. The first deals first, or hides the first row. */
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
  /** What the list of the player's devices calls this one, such as "Safari on iPhone". */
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
  /** Who plays or guesses first. If null: anyone in COWBELL. In Cows & Chickens it is seat 1, or with `wait_for_host` a person at random. */
  first?: number | null;
  /** How long bots take over each move. `instant` is for programs. */
  pace?: Pace;
  game: GameName;
  seats: Player[];
  /** Play starts on the host's `start`, and not when the last seat fills. */
  wait_for_host?: boolean;
}

/** Organiser: seats the next round or the final, and deals it. */
export interface NextRound {
  type: "next";
}

export type NightCommand = NextRound | StopPlay | PlanNight | Attendance | SetPhone | PassNight | UseDeck | ScoreTable;

export interface NightPassRequest {
  entrant: string;
}

/** What one token holds. */
export interface NightRole {
  host: boolean;
  entrant: string | null;
  /** Null for someone who is at a real deck, or has no table this round. */
  seat: NightSeat | null;
}

export interface NightRoles {
  night: NightState;
  /** For each of the tokens. */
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
  /** Over the rounds before the final: cow chips, or 1 for each match won and a half if drawn. */
  score: number | number;
  /** The score of each of those rounds. Null while it is not known. */
  rounds: (number | number | null)[];
  /** The rounds that they missed, from 1. */
  missed: number[];
  /** Their score in the final, once it is over. */
  final: number | null;
  /** What puts them above the next entrant, who has the same score. */
  tie_break: TieBreak | null;
  away: boolean;
  phone: boolean;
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
  status: Status;
  /** From 1, or 0 before the first. The final counts as one. */
  round: number;
  rounds: number;
  final: boolean;
  decks: number;
  in_final: boolean;
  /** Every table of this round is scored. */
  round_over: boolean;
  time_called: boolean;
  tables: NightTable[];
  /** The tables of each earlier round. */
  earlier: NightTable[][];
  bye: string | null;
  /** Sentences that say why people who share a phone are at different tables. */
  notes: string[];
  /** Best first. */
  standings: NightStanding[];
  champion: string | null;
  /** The entrant to whom the job was handed. */
  organiser: string | null;
}

export interface NightTable {
  /** A table's id, or with `deck` a scorepad's. */
  id: string;
  deck: boolean;
  entrants: string[];
  /** By seat, once the game is scored. */
  scores: number[] | null;
  winners: number[];
  /** By seat, while a table is in play: the cards in hand, or the points so far. */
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
  /** The id of the table that it opens. */
  table: string;
}

/** One of a few moves that the coach lists, best first. */
export interface Option {
  move: string;
  /** Of winning, from 0 to 1. */
  chance: number;
  /** Whether the first move's lead over this one is beyond sampling error. */
  worse: boolean;
  /** Sentences that say what the first move achieved more often than this one. */
  facts: string[];
  /** The moves that follow in the same turn, up to its end or its next hidden card. */
  then: string[];
}

export type Pace = "slow" | "normal" | "fast" | "instant";

export type PadEdit = PutEntry | SetUp | Clear | Undo | Redo;

export interface PadEditRequest {
  version: number;
  edit: PadEdit;
}

export interface PadEntered {
  players: (string | null)[];
  games: number;
  /** False once the pad's writer has left the group. Its games so far still count. */
  followed: boolean;
  may_withdraw: boolean;
}

export type PadEntry = GameEntry | RowEntry | ClueEntry;

/** One step in the life of a scorepad: see `pads.journal`. */
export interface PadFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  type?: "pad";
  pad: string;
  /** Tells it from the pad's other facts. */
  step: string;
  how: "start" | "edit" | "undo" | "redo" | "dismiss";
  /** The pad's version after it, as far as its writer knew. */
  version?: number;
  change?: Record<string, unknown>;
}

export type PadKind = "cowbell" | "referee" | "helper";

export interface PadMade {
  id: string;
  /** Lets its holder write on the pad. The id alone lets anyone follow it. For a player's pad, it lasts until the player shuts out a device. */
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
  /** Its latest changes were made on two devices that were apart. The next edit clears this. */
  merged: boolean;
  /** The entries of those changes that did not fit. */
  set_aside: PadEntry[];
  cowbell: ChipScores | null;
  referee: Refereed | null;
  helper: Help | null;
}

/** Host: hands the role to the person in another seat. */
export interface PassHost {
  type: "pass_host";
  seat: number;
}

/** Organiser: hands the job to an entrant. The earlier organiser's tokens lose it. */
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
  /** It can't be shown again. */
  phrase: string;
}

export interface Ping {
  type: "ping";
}

/** Organiser: changes the options that are given, for the rounds still to come. */
export interface PlanNight {
  type: "configure";
  rounds?: number | null;
  final?: boolean | null;
  decks?: number | null;
}

/** `phase` is the one that the move was made in. A `drawn` wild played itself (T3, K3). */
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
  /** This device's own. */
  token: string;
}

/** Changes what is given, and leaves the rest. */
export interface PlayerEdit {
  name?: string | null;
  /** The id of one of the page's drawings. */
  face?: string | null;
}

/** Brings a player to one more device. Its link is `/me#link={secret}`. */
export interface PlayerLink {
  /** Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** This browser is on the server's own machine, and may open it to the home network. */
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
  /** A device reported it. Otherwise a table on this server counted it. */
  reported: boolean;
  /** The table saw a hint or a stand-in. */
  aided: boolean;
  /** The player's rating after this game. Null if the game was unrated. */
  rating: number | null;
}

export interface PlayerResults {
  results: PlayerResult[];
  /** The `since` with which to ask for what follows. */
  serial: number;
  more: boolean;
}

export interface PlayerSeatRequest {
  table: string;
  /** That of a seat with no player, which becomes this player's. */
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
  /** It grows whenever their journal does. */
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
  /** The new table, of which the seat's token is also the host's. */
  id: string;
}

/** Play on from a moment of a replay, against bots. */
export interface PracticeRequest {
  /** A guest needs one. The player's own if null. */
  name?: string | null;
  /** A player's token. The seat is then that player's. */
  player?: string | null;
  /** The player's own if null. */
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

export interface Problem {
  /** A sentence that a player can act on. */
  detail: string;
}

/** One value of a profile, such as the best run from before runs were kept. */
export interface ProfileFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  type?: "profile";
  name: string;
  value: number | string;
}

/** The part of a table's state that every move changes. */
export interface Progress {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** A bot is finishing this turn. */
  timed_out: boolean;
  /** The table is drawing for you until you have a play. */
  drawing: boolean;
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
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  day: string;
  type?: "puzzle";
  how: "solved" | "shown";
}

export interface PuzzleState {
  grade: number;
  /** The hardest grade. The easiest is 1. */
  grades: number;
  /** By seat. */
  names: string[];
  /** It has a `winner` once the puzzle is solved. */
  view: CowbellView;
  /** What the seat knew of the COWBELL as the puzzle began. */
  known: string;
  /** The story of the moves so far. */
  log: string[];
  /** Why the last move can't win for certain. No move may follow it. */
  mistake: string | null;
  /** Moves that win from here, whatever is hidden. Empty after a mistake. */
  solution: string[];
}

/** For `<svg viewBox="0 0 size size"><path d=path/></svg>`, dark on light, margin included. */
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

/** Between games, or for a rematch. Play goes on once everyone in a seat is ready. */
export interface Ready {
  type: "ready" | "rematch";
  /** Host only: go on without waiting for the others. */
  now?: boolean;
  /** For a rematch: the options to change. Everyone else is then asked again. */
  rules?: Record<string, unknown>;
}

export interface Recover {
  /** What the list of the player's devices calls this one, such as "Safari on iPhone". */
  label?: string | null;
  /** Only its letters matter. */
  phrase: string;
}

export interface RedeemLink {
  /** What the list of the player's devices calls this one, such as "Safari on iPhone". */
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
  /** A spectator's: a hidden row reaches nobody until its round is over. */
  view: ChickensView;
  rounds: Round[];
}

/** Your move changed nothing. The socket stays open. */
export interface Refused {
  /** A sentence that a player can act on. */
  detail: string;
  type: "refused";
  key: string | null;
  status: number;
}

/** This device gives up a seat that another device also holds. A pass brings it back. */
export interface Release {
  type: "release";
}

/** Host, in the lobby. Later seats move down by one: `you.seat` follows. */
export interface RemoveSeat {
  type: "remove_seat";
  seat: number;
}

/** Any seat, at any time. */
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
  /** Which of them this is, from 1. */
  number: number;
  /** The seat whose views and history these are, or null for a spectator. */
  seat: number | null;
  steps: Step[];
  history: GameEvent[];
  log: string[];
  /** One for each game of the record, or for each row. */
  seals: Seal[];
  check: SealCheck;
}

export interface Report {
  results: ReportedResult[];
}

export interface Reported {
  /** How many of them were new. */
  counted: number;
}

export interface ReportedResult {
  /** For a game at a table, `{table}/{number}`. Each id counts once. */
  id: string;
  game: GameName;
  won: boolean;
  /** The strongest rival, if all of them were bots. */
  level?: string | null;
  /** The player's guesses in each round. They are also added to a known result that has none. */
  guesses?: number[];
  ended_at?: number | null;
}

/** The pile less its top card, `count` cards, went under what was left of the deck. */
export interface Reshuffled {
  type: "reshuffled";
  count: number;
}

/** A finished COWBELL game or Cows & Chickens match. */
export interface Result {
  /** From 1, counting on through rematches. It names the game when asking for its replay. */
  number: number;
  winner: number;
  /** By seat: the cow chips of this game, the points of this match, or solo play's guesses. */
  scores: number[];
  /** It was taken up from the middle of a replay, or was solo play. */
  practice: boolean;
  match: number;
  /** By seat, as they were when it ended. */
  names: string[];
  /** The seats whose present occupants played all of it themselves. */
  credited: number[];
}

export interface ResultFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  type?: "result";
  /** For a game at a table, `{table}/{number}`. */
  result: string;
  game: GameName;
  won: boolean;
  /** The strongest rival, if all of them were bots. */
  level?: string | null;
  /** The player's guesses in each round. */
  guesses?: number[];
  /** The same, for only the rounds in which they found the row. */
  found_in?: number[];
  aided?: boolean;
  /** The player's rating after this game. Null if the game was unrated. */
  rating?: number | null;
  /** False if a table on this server counted it. */
  reported?: boolean;
}

export interface Results {
  results: Result[];
}

export type Review = CowbellReview | ChickensReview;

export interface ReviewProgress {
  /** From 0 to 1. Keep asking until `review` is set: a review that nobody asks for is dropped. */
  progress: number;
  review: Review | null;
  /** Until then, a review with the people's accuracy and moments, once they are known. */
  early?: Review;
}

export interface Rivalry {
  player: string;
  played: number;
  won: number;
  /** The games that this rival won. Someone else won the rest. */
  lost: number;
}

export interface Roles {
  /** For each token, what it holds at this table, if anything. */
  roles: (You | null)[];
  /** Several people have played here on this device, so it must cover each hand. */
  shared: boolean;
}

export interface RolesRequest {
  /** All that one device holds: its players' tokens, and its guests' for this table. */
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

/** One round. `par` is the solver's average, and `lost` and `luck` sum the guesses' own. `accuracy` is the mean of the guesses' own. `moments` indexes the guesses that gave most away: up to three, in the order that they were made. */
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

/** For the referee: a row that is hidden, or a guess at it. */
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

/** One of a run's puzzles took a wrong move or help, or was finished. */
export interface RunFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  type?: "run";
  seed: number;
  number: number;
  how: "missed" | "finished";
}

export interface RunPuzzleRequest {
  /** It chooses the run's puzzles. */
  seed: number;
  number: number;
  moves: string[];
  /** A hint or the solution is being shown, which costs a player a life. */
  helped?: boolean;
}

export type Scene = "barn" | "fence" | "field" | "sky";

/** The organiser, or someone at a real-deck table: its result, when the pad can't give it. */
export interface ScoreTable {
  type: "score";
  table: string;
  /** By seat: the cow chips in hand, or the points of the match. */
  scores: number[];
  /** Decides between equal best scores. */
  winner?: number | null;
}

/** A commitment to a game's shuffles or a hidden row, and what opens it once that is over. */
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
  /** A bot's level. */
  level: Level | null;
  /** The bot that is playing for a person, or for an open seat. */
  stand_in: Level | null;
  /** Connected now. Bots always are. */
  present: boolean;
  host: boolean;
  /** Has asked for the next game, or for a rematch. */
  ready: boolean;
  face?: string;
  /** Whoever took the seat said that a program plays it. */
  program?: boolean;
}

/** Gives a seat to one more device. Its link is `/t/{id}#pass={secret}`. */
export interface SeatPass {
  /** Null while no other device can reach this server. */
  url: string | null;
  qr: QrCode | null;
  /** This browser is on the server's own machine, and may open it to the home network. */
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

/** Any seat or the host, at any time. */
export interface SetPace {
  type: "set_pace";
  pace: Pace;
}

/** For yourself, or as the organiser for anyone: from the next round, phone or real decks. */
export interface SetPhone {
  type: "phone";
  entrant: string;
  phone: boolean;
}

/** Host, in the lobby: gives a seat that nobody sits in to a bot, or opens it. */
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
  /** Every option, less those that `ChickensRules` leaves out. */
  rules: Record<string, boolean | number | string>;
  games: number;
  clock: number | null;
  hints: boolean;
  first: number | null;
  pace: Pace;
  wait_for_host: boolean;
}

export interface ShareRequest {
  /** A result's `number`. If null, the finished games of the latest series. */
  number?: number | null;
}

/** Who challenges know a guest's token as. What that guest did is now the player's. */
export interface SignatureFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  type?: "signature";
  person: string;
}

/** Any seat, while a bot is to move: the bots hurry until it is a person's turn. */
export interface Skip {
  type: "skip";
}

/** Travel took the day away. Unless it is `excused`, its row has to be played. */
export interface SkipFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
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
  /** With `draw`: the table goes on drawing, at one pace, until there is a play. */
  until_playable?: boolean;
  type: "move";
  /** Works as an Idempotency-Key does. */
  key?: string | null;
}

export interface Stakes {
  /** A rated game is being played, and is not yet decided. */
  rated: boolean;
  /** The seats that would resign by leaving. While there are any, the host would by ending. */
  bound: number[];
  /** Those of them who have asked to call the game off. */
  calling_off: number[];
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
  /** The player's own, from all their rated games. */
  rating: number;
}

export interface Standings {
  /** 1, and one more for each rematch. */
  match: number;
  /** The finished games of this series, less those that ended by the version that you have. */
  results: Result[];
  totals: number[];
  /** Empty until the series is over. */
  champions: number[];
  /** By seat: the series won at this table. */
  titles: number[];
}

/** Host, in the lobby. */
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
  /** Its history is empty here: take the first `history_length` events of the replay's. */
  view: View;
  /** COWBELL: every hand. */
  hands?: string[][];
  /** Cows & Chickens: the row behind the screen. */
  hidden?: string | null;
}

/** Organiser: scores this round's unfinished games as they stand. `end` also ends the night. */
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
  /** The subscription's two keys, in base64url. */
  auth: string;
  /** A language tag, such as `pt-BR`. */
  language?: string;
}

export interface Summaries {
  tables: Summary[];
  /** Ids that this server does not know. */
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
  /** On the clock that is running, whoever's it is. */
  seconds_left: number | null;
  paused: boolean;
  ended: boolean;
  games: number;
  /** Whether the bot only hides rows, and so is no opponent. */
  solo: boolean;
  /** Its rules, only if it is one game of one person against plain bots, begun with no lobby. */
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
  /** A bot is finishing this turn. */
  timed_out: boolean;
  /** The table is drawing for you until you have a play. */
  drawing: boolean;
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
  /** The view shows a finished game, and the series goes on once everyone is `ready`. */
  between_games: boolean;
  paused: boolean;
  /** The host ended the table early, or its game was called off. */
  ended: boolean;
  hints_allowed: boolean;
  standings: Standings;
  stakes: Stakes;
  /** The latest announcements, oldest first. */
  notices: Notice[];
  /** Requests for lost seats that wait for the host. */
  claims: Claim[];
  /** This game's, or those of this match's last two rows. */
  seals: Seal[];
}

/** Dismisses your stand-in. Making a move does so too. The turn's clock runs on. */
export interface TakeBack {
  type: "take_back";
}

export type TieBreak = "missed" | "wins" | "latest" | "rivals" | "lot";

/** Under `equal_rounds`, scores and guesses are level at the target: two more rounds follow. */
export interface Tied {
  type: "tied";
}

export interface Timing {
  /** When the turn clock runs out. */
  deadline: number | null;
  /** A bot is finishing this turn. */
  timed_out: boolean;
  /** The table is drawing for you until you have a play. */
  drawing: boolean;
}

/** With no `giver`, the COWBELL was the opening card. */
export interface TookBell {
  type: "took-bell";
  seat: number;
  giver: number | null;
}

export interface Undo {
  type: "undo";
}

/** Organiser: a table of this round stops its game, and plays with real cards instead. */
export interface UseDeck {
  type: "deck";
  table: string;
}

export interface Verdict {
  /** The coach knows no move that is clearly better. */
  solved: boolean;
  /** It doesn't name the better move, so that the player can go on looking. */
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

/** With a claim's token: takes the request back. */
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
  /** Your request for a lost seat, while the host has not answered it. */
  claim: number | null;
}

/** Where the player's days turn over. */
export interface ZoneFact {
  id?: string;
  /** By the clock of whichever runtime made it. A game from before there were players has none. */
  at?: number | null;
  /** The greatest wins. It is the time, or more if a clock is behind an earlier fact's. */
  rank: number;
  type?: "zone";
  zone: number;
}

export interface Routes {
  "DELETE /groups/*/members/*": { body: unknown; answer: unknown };
  "DELETE /groups/*/pads/*": { body: unknown; answer: unknown };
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
  "GET /groups/*/daily": { body: unknown; answer: GroupDaily };
  "GET /groups/*/games": { body: unknown; answer: GroupGames };
  "GET /groups/*/invite": { body: unknown; answer: GroupLink };
  "GET /groups/*/pads/*": { body: unknown; answer: PadEntered };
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
  "GET /players/*/invitations": { body: unknown; answer: Invitations };
  "GET /players/*/notifications": { body: unknown; answer: ServerKey };
  "GET /players/*/results": { body: unknown; answer: PlayerResults };
  "GET /players/*/tables": { body: unknown; answer: Summaries };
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
  "POST /groups/*/edits": { body: GroupNaming; answer: unknown };
  "POST /groups/*/games/*/replays": { body: unknown; answer: Found };
  "POST /groups/*/invitations": { body: InviteGroup; answer: unknown };
  "POST /groups/*/invite": { body: unknown; answer: GroupLink };
  "POST /groups/*/members": { body: JoinGroup; answer: GroupName };
  "POST /groups/*/nights": { body: NewNight; answer: Created };
  "POST /groups/*/pads": { body: EnterPad; answer: PadEntered };
  "POST /groups/*/preview": { body: PreviewGroup; answer: GroupPreview };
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
  "POST /players/*/links": { body: unknown; answer: PlayerLink };
  "POST /players/*/merges": { body: Merge; answer: PlayerState };
  "POST /players/*/notifications": { body: Subscribe; answer: unknown };
  "POST /players/*/pad-erasures": { body: NamesToErase; answer: unknown };
  "POST /players/*/phrases": { body: unknown; answer: Phrase };
  "POST /players/*/profile": { body: unknown; answer: unknown };
  "POST /players/*/results": { body: Report; answer: Reported };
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
