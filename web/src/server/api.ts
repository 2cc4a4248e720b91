import type {
  BoardTile,
  Chances,
  Hint,
  LetterTile,
  Level,
  ListedGame,
  Mode,
  Move,
  PlayScores,
  Problem,
  Puzzle,
  ReviewedTurn,
  RowScore,
  Scored,
  Session,
  Snapshot,
} from "./protocol";

export type Result<T> = { ok: true; value: T } | { ok: false; problem: Problem };

const TIMEOUT_MS = 10_000;
/** A review may have to wait for other people's. */
const REVIEW_TIMEOUT_MS = 65_000;

interface RequestOptions {
  body?: object;
  secret?: string;
  timeout?: number;
}

/** Never throws. A network failure, or a proxy's error page, is the problem `unavailable`. */
export async function request<T>(path: string, options: RequestOptions = {}): Promise<Result<T>> {
  const { body, secret, timeout = TIMEOUT_MS } = options;
  try {
    const response = await fetch(`api/${path}`, {
      method: body ? "POST" : "GET",
      headers: { "content-type": "application/json", ...(secret && { authorization: `Bearer ${secret}` }) },
      body: body && JSON.stringify(body),
      signal: AbortSignal.timeout(timeout),
    });
    const json = await response.json();
    return response.ok ? { ok: true, value: json } : { ok: false, problem: json.problem ?? "unavailable" };
  } catch {
    return { ok: false, problem: "unavailable" };
  }
}

/** Whether the same request may work in a moment. */
export function isTemporary(problem: Problem): boolean {
  return problem === "unavailable" || problem === "rate_limited" || problem === "too_many_boards";
}

/** The wait before a retry. It is random, so that the pages of a restarted server do not all come back at once. */
export function retryDelay(failures: number): number {
  return Math.min(400 * 2 ** failures, 8000) * (0.5 + Math.random() / 2);
}

export function sleep(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** The requests that one link may make. */
export class Api {
  readonly secret: string;

  constructor(secret: string) {
    this.secret = secret;
  }

  session(): Promise<Result<Session>> {
    return this.send("session");
  }

  games(): Promise<Result<ListedGame[]>> {
    return this.send("games");
  }

  score(game: string, tiles: BoardTile[]): Promise<Result<Scored<PlayScores>>> {
    return this.send(`games/${game}/score`, { tiles });
  }

  rowScores(game: string, tiles: LetterTile[]): Promise<Result<Scored<RowScore[]>>> {
    return this.send(`games/${game}/row-scores`, { tiles });
  }

  move(game: string, turn: number, move: Move): Promise<Result<Snapshot>> {
    return this.send(`games/${game}/moves`, { turn, move });
  }

  review(game: string): Promise<Result<ReviewedTurn[]>> {
    return request(`games/${game}/review`, { secret: this.secret, timeout: REVIEW_TIMEOUT_MS });
  }

  chances(game: string): Promise<Result<Chances>> {
    return request(`games/${game}/chances`, { secret: this.secret, timeout: REVIEW_TIMEOUT_MS });
  }

  /** Reviews the viewer's last move, in a game that cannot be rated. */
  reviewLastMove(game: string): Promise<Result<ReviewedTurn[]>> {
    return request(`games/${game}/last-move`, { secret: this.secret, timeout: REVIEW_TIMEOUT_MS });
  }

  /** The answer is null if the rack has no play. */
  hint(game: string, turn: number): Promise<Result<Hint | null>> {
    return this.send(`games/${game}/hint`, { turn });
  }

  /** Starts the next game of `sevenrack local --web`, and returns its id. */
  nextGame(game: string, mode: Mode, level?: Level): Promise<Result<string>> {
    return this.send(`games/${game}/next`, { mode, level });
  }

  puzzle(id: string): Promise<Result<Puzzle>> {
    return this.send(`puzzles/${id}`);
  }

  newPuzzle(kind: "today" | "practice"): Promise<Result<Puzzle>> {
    return this.send(`puzzles/${kind}`, {});
  }

  scoreInPuzzle(id: string, tiles: BoardTile[]): Promise<Result<Scored<PlayScores>>> {
    return this.send(`puzzles/${id}/score`, { tiles });
  }

  tryPuzzle(id: string, tiles: BoardTile[]): Promise<Result<Puzzle>> {
    return this.send(`puzzles/${id}/tries`, { tiles });
  }

  /** Gives up a practice puzzle. */
  revealPuzzle(id: string): Promise<Result<Puzzle>> {
    return this.send(`puzzles/${id}/answer`);
  }

  private send<T>(path: string, body?: object): Promise<Result<T>> {
    return request(path, { body, secret: this.secret });
  }
}
