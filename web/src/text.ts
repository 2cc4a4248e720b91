// Every word that the page shows or that a screen reader says.

import type {
  ChallengePenalty,
  Level,
  Mode,
  PassWord,
  Premium,
  Problem,
  Progress,
  Puzzle,
  Reason,
  RecordedMove,
  Removal,
  ReviewedTurn,
  Theme,
  Who,
} from "./server/protocol";

const count = (number: number, noun: string): string => `${number} ${noun}${Math.abs(number) === 1 ? "" : "s"}`;
const points = (number: number): string => count(number, "point");
const list = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
const signed = (number: number): string => (number < 0 ? `−${-number}` : `+${number}`);

const levels: Record<Level, string> = {
  easy: "Easy",
  normal: "Normal",
  hard: "Hard",
  expert: "Expert",
  smartest: "Smartest",
};

const problems: Record<Problem, string> = {
  bad_request: "The server did not understand that. Reload the page.",
  too_large: "The server did not understand that. Reload the page.",
  link_expired: "This link has expired, or is not complete. For a new one, use /board in Discord.",
  no_game: "This link does not open that game, or the game is gone.",
  rate_limited: "That was too much at once. Try again in a moment.",
  too_many_boards: "You have too many boards open. Close one, and this one will connect.",
  unavailable: "The server did not answer. Try again in a moment.",
  damaged: "This game cannot be read. Tell the bot's operator.",
  sign_in_refused: "Discord did not sign you in. Try again, or press Open board in the channel for a link.",
  stale: "The game had already moved on.",
  game_over: "The game is over.",
  not_playing: "You are not playing in this game.",
  not_your_turn: "It is not your turn.",
  not_now: "That cannot be done now.",
  not_in_line: "Put your tiles in one line, with no gaps.",
  too_short: "A word needs at least two letters.",
  misses_star: "The first word must cover the star.",
  detached: "Your word must touch a tile on the board.",
  square_taken: "That square is taken.",
  not_on_rack: "That tile is not on your rack.",
  not_words: "That is not in the dictionary.",
  blocked: "That forms a word that this server does not allow.",
  too_soon_to_nudge: "You can nudge ten minutes into a turn, and once an hour.",
  bag_too_small: "The bag has too few tiles for a swap.",
  word_length: "A word needs 2 to 5 letters.",
  slur: "That word is not allowed.",
  already_judged: "That word has already been challenged.",
  no_puzzle: "This server's dictionary has too few everyday words to make a puzzle.",
  puzzle_over: "That puzzle's day is over.",
  repeated_try: "You have tried that very play already. That costs no try.",
};

const removals: Record<Removal, string> = {
  silence: "was removed after a long absence",
  timeouts: "was removed after three timeouts",
  moderator: "was removed by a moderator",
  overtime: "lost on time",
  no_show: "forfeited",
  round_time: "had used more time when the round ended",
};

function move(made: RecordedMove): string {
  switch (made.kind) {
    case "played":
      return `played ${made.word} at ${made.at} for ${made.score}`;
    case "swapped":
      return `swapped ${count(made.count, "tile")}`;
    case "passed":
      return "passed";
    case "timed_out":
      return "ran out of time";
    case "resigned":
      return "resigned";
    case "removed":
      return removals[made.why];
    case "withdrawn":
      return `had ${made.word} challenged off`;
    case "upheld":
      return "had a play challenged, and it stands";
    case "lost_challenge":
      return "lost a turn by challenging";
  }
}

function advice(made: RecordedMove): string {
  if (made.kind === "played") return `${made.word} at ${made.at} for ${made.score}`;
  return made.kind === "swapped" ? `swap ${count(made.count, "tile")}` : "pass";
}

function puzzleTitle(source: Puzzle["source"]): string {
  if (source.kind !== "daily") return source.kind === "practice" ? "Practice puzzle" : "A bingo that you missed";
  return `Daily puzzle, ${new Date(source.date).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" })}`;
}

/** Five squares, which only the top score fills. */
function bar(percent: number): string {
  const filled = Math.floor(percent / 20);
  return filled === 5 ? "🟩".repeat(5) : "🟨".repeat(filled) + "⬜".repeat(5 - filled);
}

function reason(why: Reason): string {
  switch (why.kind) {
    case "score":
      return `scores ${why.points} more`;
    case "leave":
      return "keeps better tiles";
    case "defence":
      return "opens less";
    case "goes_out":
      return "ends the game";
    case "ending":
      return "sets up a better finish";
  }
}

export const text = {
  language: "en",
  product: "Sevenrack",
  titleInTurn: "Your turn · Sevenrack",
  opening: "Opening the board…",
  reconnecting: "No connection. Reconnecting…",
  sending: "Sending…",
  tryAgain: "Try again",
  close: "Close",
  cancel: "Cancel",
  // A newer server may know a problem that this page does not.
  problem: (problem: Problem): string => problems[problem] ?? problems.not_now,
  signed,
  levels,
  modes: { classic: "Classic", pass: "Scrabble Pass" } satisfies Record<Mode, string>,

  players: {
    label: "Scores",
    name(who: Who): string {
      if (who.kind === "person") return who.name;
      if (who.kind === "forgotten") return "A former player";
      // Several computers have one level, and a phone has room only for what tells them apart.
      return who.letter ? `Computer ${who.letter}` : `Computer (${levels[who.level]})`;
    },
    you: "you",
    toPlay: "to play",
    resigned: "resigned",
    winner: "winner",
    progress: { thinking: "thinking", ready: "ready", placed: "locked", skipped: "skipped" } satisfies Record<
      Progress,
      string
    >,
  },

  clock: {
    label: "Time left",
    paused: "paused",
    hours: (hours: number, minutes: number): string => `${hours}h ${minutes}m`,
    days: (days: number, hours: number): string => `${days}d ${hours}h`,
  },

  tiles: {
    rack: "Rack",
    blank: "Blank",
    name: (letter: string, value: number): string => `${letter}, ${points(value)}`,
    blankAs: (letter: string): string => `${letter}, blank, ${points(0)}`,
    chooseLetter: "Choose the blank's letter",
    takeBack: "Return to rack",
    shuffle: "Shuffle",
    recall: "Recall",
    noSuchTile: (letter: string): string => `You have no ${letter} to place.`,
  },

  board: {
    label: "Board",
    premiumLabels: { ".": "", d: "DL", t: "TL", D: "DW", T: "TW" } satisfies Record<Premium, string>,
    premiumNames: {
      ".": "",
      d: "double letter",
      t: "triple letter",
      D: "double word",
      T: "triple word",
    } satisfies Record<Premium, string>,
    empty: "empty",
    laid: "not played yet",
    typing: { across: "typing across", down: "typing down" },
    zoom: "Zoom",
  },

  turn: {
    play: (score: number | null): string => (score === null ? "Play" : `Play ${score}`),
    swap: "Swap",
    pass: "Pass",
    yours: "Your turn.",
    first: "Drag or tap tiles to make a word on the star.",
    waitingFor: (names: string[]): string => `Waiting for ${list(names)}.`,
    watching: "You are watching this game.",
    move: (name: string, made: RecordedMove): string => `${name} ${move(made)}.`,
    nudged: "They have been nudged in the channel.",
    absent: (name: string): string => `${name} has timed out three times running. You can remove them in the menu.`,
    illegal: "not a word",
    bingo: "Bingo",
    swapTitle: "Choose tiles to swap",
    swapCount: (tiles: number): string => `Swap ${count(tiles, "tile")}`,
    passTitle: "Pass your turn?",
    passWarning: "You score nothing, and keep your tiles.",
    lastPassWarning: "This ends the game, after too many turns in a row without a score.",
    passConfirm: "Pass my turn",
  },

  club: {
    challenge: "Challenge",
    accept: "Accept",
    goesOut: "That goes out.",
    overtime: "overtime",
    challengeTitle: "Challenge the last play?",
    challengeWarnings: {
      double: "If any of its words is illegal, it comes off. If all are legal, you lose your turn.",
      five: "If any of its words is illegal, it comes off. If all are legal, your opponent gains 5 points.",
      single: "If any of its words is illegal, it comes off. If all are legal, nothing happens.",
    } satisfies Record<ChallengePenalty, string>,
    challengeConfirm: "Challenge the play",
  },

  puzzle: {
    title: puzzleTitle,
    tries: "Tries",
    tryNumber: (number: number): string => `Try ${number}`,
    state({ tries, triesLeft, answer }: Puzzle): string {
      const last = tries.at(-1);
      if (last?.percent === 100) return "Solved! No play scores more.";
      if (answer) return `The answer is ${advice(answer.play)}.`;
      if (!last) return "Find the play that scores most. An illegal play costs no try.";
      const next = triesLeft > 0 ? "There is a better play." : "The answer comes with the next puzzle.";
      return `${last.play.word} makes ${last.percent}% of the top score. ${next}`;
    },
    streak: (days: number): string => `Your streak is ${count(days, "day")}.`,
    result: ({ source, tries }: Puzzle): string =>
      [`Sevenrack · ${puzzleTitle(source)}`, ...tries.map(({ percent }) => `${bar(percent)} ${percent}%`)].join("\n"),
    giveUp: "Give up",
    share: "Share",
    copy: "Copy",
    copied: "Copied",
    practice: "Practice",
    next: "Next puzzle",
    today: "Today's puzzle",
  },

  hint: {
    button: "Hint",
    row: (row: number): string => `across row ${row}`,
    column: (column: string): string => `down column ${column}`,
    line: (line: string, score: number): string => `Look ${line}, for ${points(score)}. Press the bulb again for more.`,
    outline: (line: string, length: number, first: string): string =>
      `Look ${line}: ${length} letters, starting with ${first}. Press the bulb again to see it.`,
    none: (canSwap: boolean): string => `No word fits these tiles. Try ${canSwap ? "Swap" : "Pass"}.`,
  },

  history: {
    title: "History",
    none: "Nobody has moved yet.",
    move: (made: RecordedMove): string => (made.kind === "played" ? `${made.word} ${made.at}` : move(made)),
    leftover: (tiles: string[]): string => (tiles.length > 0 ? `left ${tiles.join("")}` : "went out"),
    position: (number: number, total: number): string => `Move ${number} of ${total}:`,
    previous: "Previous",
    next: "Next",
    back: "Back to the game",
  },

  unseen: {
    title: "Unseen tiles",
    bag: (tiles: number): string => `Bag ${tiles}`,
    summary: (unseen: number, bag: number): string =>
      `${count(unseen, "tile")}: ${bag} in the bag and ${unseen - bag} on racks.`,
  },

  review: {
    open: "Review",
    loading: "Reviewing…",
    rack: "Your rack then",
    wasBest: "That was the best move.",
    best: (made: RecordedMove, loss: number): string =>
      `Best: ${advice(made)}, about ${loss} better over the whole game`,
    bingo: (made: RecordedMove): string => `Missed bingo: ${advice(made)}`,
    everyday: (made: RecordedMove): string => `Everyday: ${advice(made)}`,
    why: ({ reasons, chances }: ReviewedTurn): string =>
      [
        reasons.length > 0 ? `It ${new Intl.ListFormat("en-GB").format(reasons.map(reason))}.` : "",
        chances ? `It wins ${chances[1]}% of the time, against ${chances[0]}%.` : "",
      ].join(" "),
  },

  pass: {
    round: (round: number, rounds: number): string => `Round ${round} of ${rounds}`,
    ownCard: "Your card",
    emptyRow: (row: number, premiums: string[]): string => [`Row ${row}`, "empty", ...premiums].join(", "),
    premiumAt: (premium: string, position: number): string => `${premium} on letter ${position}`,
    filledRow: (row: number, word: string, score: number | null): string =>
      `Row ${row}, ${word}${score === null ? "" : `, ${points(score)}`}`,
    rowWould: (score: number): string => `would score ${score}`,
    lock: (score: number | null): string => (score === null ? "Lock" : `Lock ${score}`),
    skip: "Skip",
    skipTitle: "Skip this round?",
    skipWarning: "You place no word, and cannot take that back.",
    skipConfirm: "Skip the round",
    ready: "Ready",
    challenge: (word: string): string => `Challenge ${word}`,
    challengeTitle: (word: string): string => `Challenge ${word}?`,
    challengeWarning: "If it is not a word, it scores nothing. If it is, your own word scores nothing.",
    challengeConfirm: "Challenge",
    beforeRound: "Press Ready. These tiles go to the next player.",
    afterRound: "Challenge a word that you doubt, or press Ready.",
    build: "Tap or type a word. The first to lock gets a bonus.",
    hurry: (name: string): string => `${name} has locked. Be quick!`,
    unchecked: "Words are checked only if someone challenges them.",
    verdict(word: string, { status, score, lock }: PassWord): string {
      if (status === "illegal") return `${word}: not a word`;
      if (status === "forfeited") return `${word}: lost by a challenge`;
      return `${word} ${signed(score)}${lock ? ", locked first" : ""}${status === "upheld" ? ", a word" : ""}`;
    },
  },

  end: {
    won: (names: string[]): string => (names.length > 1 ? `${list(names)} share the win.` : `${list(names)} wins.`),
    youWon: "You win!",
    abandoned: "This game was ended with no result.",
    newGame: "New game",
    joinNext: "Go to the new game",
    mode: "Game",
    level: "Computer",
    start: "Start",
  },

  lobby: (taken: number, seats: number): string =>
    `This game has not started: ${taken} of ${seats} seats are taken. Join it or start it in the channel.`,

  games: {
    title: "Your games",
    button: (waiting: number): string => (waiting > 0 ? `Your games, ${waiting} waiting for you` : "Your games"),
    none: "You have no game going. Start one in a channel with /game new.",
    noneLocal: "You have no game going.",
    against: (names: string[]): string => (names.length > 0 ? `With ${list(names)}` : "On your own"),
    scores: (own: number, others: number[]): string => [`You ${own}`, ...others].join(" – "),
    notStarted: "Not started.",
  },

  menu: {
    title: "Menu",
    theme: "Theme",
    themes: { dark: "Dark", light: "Light", "colour-blind": "Colour-blind" } satisfies Record<Theme, string>,
    dictionary: (name: string): string =>
      `Dictionary: ${name}${name === "OPEN" ? " (a free English word list, not Collins)" : ""}`,
    undo: "Undo my last move",
    howGood: "How good was my last move?",
    nudge: "Nudge the player to move",
    remove: (name: string): string => `Remove ${name}, after three timeouts`,
    keysTitle: "Keyboard",
    keys: [
      ["Arrows", "Move on the board"],
      ["Space", "Turn the arrow"],
      ["Letters", "Place tiles. Type ? first to use a blank"],
      ["Backspace", "Take a tile back"],
      ["Escape", "Recall all tiles"],
      ["Enter", "Play the tiles"],
      ["Shift + arrows", "Move a tile along the rack"],
    ],
    resign: "Resign",
    resignTitle: "Resign this game?",
    resignWarning: "You leave the game for good, and cannot win it.",
  },
};
