import { useEffect, useState } from "preact/hooks";
import { isOver } from "../game/standing";
import type { Chances, ClassicStage, Problem, RecordedMove, ReviewedTurn } from "../server/protocol";
import type { Game } from "../server/useGame";
import type { Position } from "./Board";
import { boardAfter, lastPlay, tilesOf } from "./position";

/** An earlier move on the board, or the move that the review suggests in its place. */
export interface Shown {
  index: number;
  advice?: RecordedMove;
}

export interface Replay {
  /** It is null while the board shows the game as it is now. */
  shown: Shown | null;
  show(shown: Shown | null): void;
  /** When `show` was last called, by `performance.now()`. */
  changedAt: number;
  position: Position;
  review: { turns: ReviewedTurn[]; chances: Chances | null; isLoading: boolean; problem: Problem | null };
  /** Reviews a finished game, or the viewer's last move in a running one. */
  openReview(): void;
}

const NO_REVIEW: Replay["review"] = { turns: [], chances: null, isLoading: false, problem: null };

export function useReplay({ api, snapshot }: Game, stage: ClassicStage): Replay {
  const [[shown, changedAt], setShown] = useState<[Shown | null, number]>([null, -Infinity]);
  const [review, setReview] = useState(NO_REVIEW);

  function show(next: Shown | null): void {
    setShown([next, performance.now()]);
    // In a running game, the reviewed move can be taken back.
    if (!next && !isOver(snapshot)) setReview(NO_REVIEW);
  }

  async function openReview(): Promise<void> {
    setReview({ ...NO_REVIEW, isLoading: true });
    const result = await (isOver(snapshot) ? api.review(snapshot.id) : api.reviewLastMove(snapshot.id));
    if (!result.ok) return setReview({ ...NO_REVIEW, problem: result.problem });
    const chances = isOver(snapshot) ? await api.chances(snapshot.id) : null;
    setReview({ ...NO_REVIEW, turns: result.value, chances: chances?.ok ? chances.value : null });
    show({ index: result.value[0]?.index ?? 0 });
  }

  // A failed review is forgotten at the next turn, so that it does not hide the status line for good.
  useEffect(() => setReview((old) => ({ ...old, problem: null })), [snapshot.turn]);

  const position: Position = shown
    ? {
        tiles: boardAfter(stage, shown.index),
        marked: tilesOf(shown.advice ?? stage.history[shown.index]?.move),
        look: shown.advice ? "advice" : "last",
      }
    : {
        tiles: stage.board,
        marked: tilesOf(lastPlay(stage)),
        look: "last",
      };
  return { shown, show, changedAt, position, review, openReview };
}
