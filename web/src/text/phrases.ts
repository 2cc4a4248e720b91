// Chooses the message for what the server sends, where that takes more than a look-up.

import type { PassWord, Play, Problem, Puzzle, Reason, RecordedMove, ReviewedTurn, Who } from "../server/protocol";
import { formatDay, formatList, hasMessage, t } from "./catalogue";

export const PRODUCT = "Sevenrack";

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

export function describeProblem(problem: Problem): string {
  // A newer server may know a problem that this page does not.
  return t(hasMessage(`problem-${problem}`) ? `problem-${problem}` : "problem-not_now");
}

export function playerName(who: Who): string {
  if (who.kind === "person") return who.name;
  if (who.kind === "forgotten") return t("players-forgotten");
  // Several computers have one level, and a phone has room only for what tells them apart.
  if (who.letter) return t("players-lettered-computer", { letter: who.letter });
  return t("players-computer", { level: t(`level-${who.level}`) });
}

export function playLabel(score: number | null): string {
  return score === null ? t("turn-play") : t("turn-play-for", { score });
}

export function describeMove(name: string, move: RecordedMove): string {
  switch (move.kind) {
    case "played":
      return t("move-played", { name, word: move.word, at: move.at, score: move.score });
    case "swapped":
      return t("move-swapped", { name, count: move.count });
    case "withdrawn":
      return t("move-withdrawn", { name, word: move.word });
    case "removed":
      return t(`move-removed-${move.why}`, { name });
    default:
      return t(`move-${move.kind}`, { name });
  }
}

export function historyLine(move: RecordedMove): string {
  switch (move.kind) {
    case "played":
      return t("history-played", { word: move.word, at: move.at });
    case "swapped":
      return t("history-swapped", { count: move.count });
    case "withdrawn":
      return t("history-withdrawn", { word: move.word });
    case "removed":
      return t(`history-removed-${move.why}`);
    default:
      return t(`history-${move.kind}`);
  }
}

export function describeLeftover(tiles: string[]): string {
  if (tiles.length === 0) return t("history-went-out");
  // Spaces tell the tile CH from a C and an H.
  return t("history-leftover", { tiles: tiles.join(tiles.some((letter) => letter.length > 1) ? " " : "") });
}

export function describePlay(id: "review-bingo" | "review-everyday" | "puzzle-answer", play: Play): string {
  return t(id, { word: play.word, at: play.at, score: play.score });
}

export function describeBest({ best, loss }: ReviewedTurn): string {
  if (best.kind === "played") return t("review-best-play", { word: best.word, at: best.at, score: best.score, loss });
  return best.kind === "swapped" ? t("review-best-swap", { count: best.count, loss }) : t("review-best-pass", { loss });
}

function describeReason(reason: Reason): string {
  return reason.kind === "score" ? t("reason-score", { points: reason.points }) : t(`reason-${reason.kind}`);
}

/** Why the best move is better than the one that was made. */
export function explainBest({ reasons, chances }: ReviewedTurn): string {
  const odds = chances && { own: chances[0], best: chances[1] };
  if (reasons.length === 0) return odds ? t("review-chances-alone", odds) : "";
  const why = t("review-why", { reasons: formatList(reasons.map(describeReason)) });
  return odds ? `${why} ${t("review-chances", odds)}` : why;
}

export function describeVerdict(word: string, { status, score, lock }: PassWord): string {
  if (status === "illegal" || status === "forfeited") return t(`verdict-${status}`, { word });
  return t(lock ? `verdict-${status}-first` : `verdict-${status}`, { word, score: signed(score) });
}

export function puzzleTitle(source: Puzzle["source"]): string {
  if (source.kind === "daily") return t("puzzle-title-daily", { date: formatDay(source.date) });
  return t(`puzzle-title-${source.kind}`);
}

export function describePuzzle({ tries, triesLeft, answer }: Puzzle): string {
  const last = tries.at(-1);
  if (last?.percent === 100) return t("puzzle-solved");
  if (answer) return describePlay("puzzle-answer", answer.play);
  if (!last) return t("puzzle-task");
  return t(triesLeft > 0 ? "puzzle-try" : "puzzle-last-try", { word: last.play.word, percent: last.percent });
}

/** Five squares, which only the top score fills. */
function bar(percent: number): string {
  const filled = Math.floor(percent / 20);
  return filled === 5 ? "🟩".repeat(5) : "🟨".repeat(filled) + "⬜".repeat(5 - filled);
}

export function puzzleResult({ source, tries }: Puzzle): string {
  const lines = tries.map(({ percent }) => `${bar(percent)} ${t("puzzle-percent", { percent })}`);
  return [`${PRODUCT} · ${puzzleTitle(source)}`, ...lines].join("\n");
}
