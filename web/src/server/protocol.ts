// The JSON that the server sends and takes. The Rust side is in src/web.

export const BLANK = "?";

export type Theme = "dark" | "light" | "colour-blind";
export type Mode = "classic" | "pass";
export type Level = "easy" | "normal" | "hard" | "expert" | "smartest";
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
  | "not_words"
  | "blocked"
  | "bag_too_small"
  | "too_soon_to_nudge"
  | "word_length"
  | "slur"
  | "already_judged";

export interface Session {
  game: string | null;
  opensOwnGames: boolean;
  theme: Theme;
  isLocal: boolean;
}

export interface TileKind {
  letter: string;
  value: number;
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

export type Removal = "silence" | "timeouts" | "moderator";

export type RecordedMove =
  | Play
  | { kind: "swapped"; count: number }
  | { kind: "removed"; why: Removal }
  | { kind: "passed" | "timed_out" | "resigned" };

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
  /** The seats that they may remove, after three timeouts in a row. */
  remove: number[];
}

export interface ClassicStage {
  kind: "classic";
  /** One string of `Premium` marks for each row. */
  premiums: string[];
  star: number;
  board: BoardTile[];
  bag: number;
  history: HistoryEntry[];
  scoreless: number;
  scorelessLimit: number;
  /** In seat order, once the game is over. */
  adjustments: { tiles: string[]; change: number }[];
  offers: Offers;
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
  | { kind: "pass" | "resign" | "skip" | "ready" | "undo" | "nudge" };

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
  missedBingo: RecordedMove | null;
}

/** Each hint in a turn says more than the one before. */
export interface Hint {
  score: number;
  /** At first a whole row or column, and then the word's own squares. */
  squares: number[];
  firstLetter: string | null;
  /** It is empty until the last step. */
  tiles: BoardTile[];
}
