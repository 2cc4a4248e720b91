// The JSON that the server sends and takes. The Rust side is in src/web.

export const BLANK = "?";
export const THEMES = ["dark", "light", "colour-blind"] as const;
export const MODES = ["classic", "pass"] as const;
export const LEVELS = ["easy", "normal", "hard", "expert", "smartest"] as const;

export type Theme = (typeof THEMES)[number];
export type Mode = (typeof MODES)[number];
export type Level = (typeof LEVELS)[number];
export type Status = "lobby" | "running" | "finished" | "closed";
/** A double or triple letter square in lower case, and a word square in upper case. */
export type Premium = "." | "d" | "t" | "D" | "T";

export type Problem =
  | "bad_request"
  | "too_large"
  | "link_expired"
  | "no_game"
  | "rate_limited"
  | "too_many_boards"
  | "unavailable"
  | "damaged"
  | "sign_in_refused"
  | "stale"
  | "game_over"
  | "not_playing"
  | "not_your_turn"
  | "not_now"
  | "not_in_line"
  | "too_short"
  | "misses_star"
  | "detached"
  | "square_taken"
  | "not_on_rack"
  | "tile_in_parts"
  | "not_words"
  | "blocked"
  | "bag_too_small"
  | "too_soon_to_nudge"
  | "word_length"
  | "slur"
  | "already_judged"
  | "no_puzzle"
  | "puzzle_over"
  | "repeated_try";

export interface Session {
  game: string | null;
  /** A link to a puzzle opens puzzles alone. */
  puzzle: string | null;
  opensOwnGames: boolean;
  theme: Theme;
  isLocal: boolean;
  /** A code such as `fr`. Without one, the page follows the browser. */
  language?: string | null;
}

export interface TileKind {
  /** It can have several characters, as CH and L·L do. */
  letter: string;
  value: number;
  /** It is 0 for a letter that only a blank can stand for. */
  count: number;
}

export interface LetterTile {
  letter: string;
  blank: boolean;
}

export interface BoardTile extends LetterTile {
  /** The squares are numbered row by row, from 0. */
  square: number;
}

export type Who =
  { kind: "person"; name: string } | { kind: "computer"; level: Level; letter: string | null } | { kind: "forgotten" };

export interface Player {
  who: Who;
  score: number;
  rank: number;
  hasResigned: boolean;
  isAwaited: boolean;
}

export interface Play {
  kind: "played";
  at: string;
  word: string;
  score: number;
  bingo: boolean;
  tiles: BoardTile[];
}

export type Removal = "silence" | "timeouts" | "moderator" | "overtime" | "no_show" | "round_time";

export type RecordedMove =
  | Play
  | { kind: "swapped"; count: number }
  | { kind: "removed"; why: Removal }
  | { kind: "withdrawn"; word: string; score: number }
  | { kind: "upheld"; score: number }
  | { kind: "passed" | "timed_out" | "resigned" | "lost_challenge" };

export interface HistoryEntry {
  seat: number;
  move: RecordedMove;
  total: number;
  /** The meaning of an uncommon word that the move formed, starting with that word. */
  meaning: string | null;
}

/** What the viewer may do besides making a move. */
export interface Offers {
  hint: boolean;
  undo: boolean;
  howGood: boolean;
  swap: boolean;
  challenge: boolean;
  /** The seats that they may remove, after three timeouts in a row. */
  remove: number[];
}

export interface BoardLayout {
  /** One string of `Premium` marks for each row. */
  premiums: string[];
  star: number;
  board: BoardTile[];
}

export type ChallengePenalty = "double" | "five" | "single";

/** What a game under club rules shows besides. */
export interface Club {
  /** The seconds that each seat had left when the turn began. They are negative in overtime. */
  clocks: number[];
  /** The snapshot's clock counts down to the loss of the game, this many seconds after the mover's own runs out. */
  overtime: number;
  penalty: ChallengePenalty;
  /** Whether a player has gone out. The snapshot's clock is then the time left to challenge that play. */
  awaitsAcceptance: boolean;
}

export interface ClassicStage extends BoardLayout {
  kind: "classic";
  bag: number;
  history: HistoryEntry[];
  scoreless: number;
  scorelessLimit: number;
  /** In seat order, once the game is over. */
  adjustments: { tiles: string[]; change: number; timePenalty: number }[];
  offers: Offers;
  club: Club | null;
}

export interface PassWord {
  seat: number;
  round: number;
  /** The rows are numbered from 1. */
  row: number;
  tiles: LetterTile[];
  score: number;
  lock: boolean;
  status: "unchallenged" | "upheld" | "illegal" | "forfeited";
}

export type Progress = "thinking" | "ready" | "placed" | "skipped";

export interface PassStage {
  kind: "pass";
  premiums: string[];
  /** It is 0 before the first round. */
  round: number;
  isRoundOpen: boolean;
  progress: Progress[];
  lock: number | null;
  words: PassWord[];
  /** The seats whose word the viewer may challenge. */
  challenges: number[];
}

export interface Clock {
  state: "running" | "paused" | "stopped";
  milliseconds: number;
}

export interface ListedGame {
  id: string;
  status: Status;
  mode: Mode;
  players: Player[];
  /** The viewer's seat. A spectator has none. */
  seat: number | null;
}

export interface Snapshot extends ListedGame {
  revision: number;
  turn: number;
  dictionary: string;
  alphabet: TileKind[];
  rack: string[];
  clock: Clock | null;
  stage: { kind: "lobby"; seats: number } | ClassicStage | PassStage;
}

export type Update = { snapshot: Snapshot } | { heartbeat: null } | { problem: Problem };

export type Move =
  | { kind: "play"; tiles: BoardTile[] }
  | { kind: "swap"; tiles: string[] }
  | { kind: "lock"; tiles: LetterTile[]; row: number }
  | { kind: "challenge" | "remove"; seat: number }
  | { kind: "pass" | "resign" | "skip" | "ready" | "undo" | "nudge" | "challenge_play" };

/** It holds only for the revision that it names. */
export interface Scored<Scores> {
  revision: number;
  problem: Problem | null;
  scores: Scores | null;
}

export interface PlayScores {
  total: number;
  bonus: number;
  words: { word: string; score: number; legal: boolean }[];
}

export interface RowScore {
  row: number;
  score: number;
}

export interface ReviewedTurn {
  /** The turn's place in the history. */
  index: number;
  rack: string[];
  best: RecordedMove;
  loss: number;
  missedBingo: Play | null;
  /** The best play of everyday words, if the best of all forms a rarer one. */
  everyday: Play | null;
  /** The chances of winning after the move that was made and after the best, in percent. */
  chances: [number, number] | null;
  reasons: Reason[];
}

export interface Chances {
  /** The viewer's chance of winning before each move of the history, and then at the end. */
  percents: number[];
  /** The place in the history of the move that raised the winner's chance most. */
  decidingTurn: number | null;
}

/** A way in which the best move is better than the one that was made. */
export type Reason = { kind: "score" | "leave" | "defence"; points: number } | { kind: "goes_out" | "ending" };

/** Each hint in a turn says more than the one before. */
export interface Hint {
  score: number;
  /** At first a whole row or column, and then the word's own squares. */
  squares: number[];
  firstLetter: string | null;
  /** It is empty until the last step. */
  tiles: BoardTile[];
}

export interface Puzzle extends BoardLayout {
  id: string;
  /** The date is written as 2026-12-29. */
  source: { kind: "daily"; date: string; streak: number } | { kind: "practice" | "missed_bingo" };
  alphabet: TileKind[];
  rack: string[];
  /** Each with its share of the top score. */
  tries: { play: Play; percent: number }[];
  triesLeft: number;
  triesAllowed: number;
  /** Only a practice puzzle has it, once it is finished or given up. */
  answer: { play: Play; meaning: string | null } | null;
}
