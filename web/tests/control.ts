// The client of the control server in tests/it/browser, which runs the real binary on a real Postgres.

export interface LetterTile {
  letter: string;
  blank: boolean;
}

export interface Play {
  /** The new tiles, in reading order. Squares are numbered row by row, from 0. */
  tiles: (LetterTile & { square: number })[];
  word: string;
  /** Such as `8H` for across, or `H8` for down. */
  at: string;
  score: number;
  /** The word as `/play` takes it, with its blanks marked. */
  typed: string;
}

export interface PassWord {
  tiles: LetterTile[];
  word: string;
  /** An empty row for it, from 1. */
  row: number;
}

/** What the database holds. The lists are in seat order, and a blank is `?`. */
export interface Truth {
  id: string;
  /** A computer has no name. */
  players: (string | null)[];
  racks: string[];
  bag: string;
  scores: number[];
  turn: number;
  /** The seat to move in a classic game that is not over. */
  toMove: number | null;
  /** The turns of a classic game, or the words placed in Pass. */
  moves: number;
  round: number;
  isRoundOpen: boolean;
  isOver: boolean;
}

export interface ActivitySeat {
  applicationId: string;
  instance: string;
  /** It works once. */
  code: string;
}

/** A slash command's options, such as `{ mode: "pass", timer: "5" }`. */
export type Options = Record<string, string>;

async function send<T>(method: string, path: string, body?: object): Promise<T> {
  const origin = process.env.SEVENRACK_TEST_CONTROL;
  if (!origin) throw new Error("Run these tests with: cargo test --test it -- --ignored browser::");
  const headers = { "content-type": "application/json" };
  const response = await fetch(`${origin}/${path}`, { method, headers, body: JSON.stringify(body ?? null) });
  if (!response.ok) throw new Error(`${JSON.stringify(body ?? method)} failed: ${await response.text()}`);
  return (await response.json()) as T;
}

function act<T>(setup: number, request: object): Promise<T> {
  return send("POST", String(setup), request);
}

interface Started {
  id: number;
  addresses: string[];
}

/** Runs `sevenrack local --web` with these further flags, on a database of its own. */
export async function startLocal(...flags: string[]): Promise<LocalSetup> {
  return new LocalSetup(await send("POST", "", { kind: "local", flags }));
}

/** Runs the bot against a stand-in for Discord, on a database of its own. Process 0 answers every command. */
export async function startBot({ processes = 1, activity = false } = {}): Promise<BotSetup> {
  return new BotSetup(await send("POST", "", { kind: "bot", processes, activity }));
}

export class Setup {
  protected readonly id: number;

  constructor(id: number) {
    this.id = id;
  }

  /** Sends SIGKILL, and waits for the process to end. */
  async kill(process = 0): Promise<void> {
    await act(this.id, { kind: "kill", process });
  }

  /** Starts the process again at the same address, and waits until it serves. */
  async restart(process = 0): Promise<void> {
    await act(this.id, { kind: "restart", process });
  }

  /** An open board finds out at its next request or heartbeat, and a player's also at the game's next change. */
  async expireLinks(): Promise<void> {
    await act(this.id, { kind: "expireLinks" });
  }

  /** All that the processes have written, at trace level. A local game's links are part of it. */
  log(): Promise<string> {
    return act(this.id, { kind: "log" });
  }

  /** Frees everything. It fails if the bot broke one of Discord's rules. */
  async end(): Promise<void> {
    await send("DELETE", String(this.id));
  }
}

export class LocalSetup extends Setup {
  /** One for each person, in the order of `--names`. */
  readonly links: string[];
  /** Always the newest game. */
  readonly game: Game;

  constructor({ id, addresses }: Started) {
    super(id);
    this.links = addresses;
    this.game = new Game(id, 0);
  }
}

/** People are known by name, and exist from the first time that they are named. Ada has Manage Server. */
export class BotSetup extends Setup {
  /** Each process's `http://127.0.0.1:PORT`. */
  readonly origins: string[];

  constructor({ id, addresses }: Started) {
    super(id);
    this.origins = addresses;
  }

  /** Starts a game in a new channel, with the options of `/game new`. The seats are dealt at random. */
  async startGame(people: string[], options: Options = {}): Promise<ChannelGame> {
    return new ChannelGame(this.id, await act(this.id, { kind: "startGame", people, options }));
  }

  /** Sends `/game new` in a new channel, and leaves the lobby open. */
  async openLobby(host: string, options: Options = {}): Promise<ChannelGame> {
    return new ChannelGame(this.id, await act(this.id, { kind: "openLobby", host, options }));
  }

  /** Sends `/puzzle today`, and returns the reply's link with the puzzle's answer. */
  openPuzzle(person: string): Promise<{ link: string; best: Play }> {
    return act(this.id, { kind: "openPuzzle", person });
  }

  latestDm(person: string): Promise<string | null> {
    return act(this.id, { kind: "latestDm", person });
  }

  /** Puts the person in the Activity in a channel that has no game. */
  joinEmptyActivity(person: string): Promise<ActivitySeat> {
    return act(this.id, { kind: "joinActivity", game: null, person });
  }
}

export class Game {
  private readonly setup: number;
  private readonly game: number;

  constructor(setup: number, game: number) {
    this.setup = setup;
    this.game = game;
  }

  truth(): Promise<Truth> {
    return this.stored({ kind: "truth" });
  }

  /** The seat's highest-scoring legal play in a classic game, in its turn or not. */
  bestPlay(seat: number): Promise<Play | null> {
    return this.stored({ kind: "bestPlay", seat });
  }

  /** A legal word from the seat's rack in an open round of Pass. */
  passWord(seat: number): Promise<PassWord | null> {
    return this.stored({ kind: "passWord", seat });
  }

  /** Overwrites the racks of all seats, the bag, or both. Nothing keeps the tiles to a true set. */
  async rig(fields: { racks?: string[]; bag?: string }): Promise<void> {
    await this.stored({ kind: "rig", fields });
  }

  /** Runs down the clock that the players see. The timeout follows a moment after this returns. */
  async runOutClock(): Promise<void> {
    await this.stored({ kind: "runOutClock" });
  }

  /** Lets time pass for this game, without waiting. */
  async wait(seconds: number): Promise<void> {
    await this.stored({ kind: "wait", seconds });
  }

  /** Ends a computer's wait before its move, if one is waiting. */
  async skipWait(): Promise<void> {
    await this.stored({ kind: "skipWait" });
  }

  protected act<T>(request: object): Promise<T> {
    return act(this.setup, { ...request, game: this.game });
  }

  private stored<T>(request: object): Promise<T> {
    return this.act({ kind: "stored", request });
  }
}

/** The newest game in one channel. */
export class ChannelGame extends Game {
  /** Returns the person's Open board link, with this process's address. Anyone without a seat is a spectator. */
  link(person: string, process = 0): Promise<string> {
    return this.act({ kind: "link", person, process });
  }

  /** Sends a slash command, such as `"game pause"`, and returns the reply's text. */
  command(person: string, command: string, options: Options = {}): Promise<string> {
    return this.act({ kind: "command", person, command, options });
  }

  /** Presses a button on the newest public message that has it, and returns the reply's text. */
  press(person: string, label: string): Promise<string> {
    return this.act({ kind: "press", person, label });
  }

  /** The text of the channel's messages, oldest first, once all that are queued have been sent. */
  messages(): Promise<string[]> {
    return this.act({ kind: "messages" });
  }

  joinActivity(person: string): Promise<ActivitySeat> {
    return this.act({ kind: "joinActivity", person });
  }
}
