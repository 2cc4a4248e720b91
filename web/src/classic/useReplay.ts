import { useState } from "preact/hooks";
import type { ClassicStage, Problem, RecordedMove, ReviewedTurn } from "../server/protocol";
import type { Game } from "../server/useGame";
import type { Position } from "./Board";
import { boardAfter, tilesOf } from "./position";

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
  review: { turns: ReviewedTurn[]; isLoading: boolean; problem: Problem | null };
  openReview(): void;
}

export function useReplay({ api, snapshot }: Game, stage: ClassicStage): Replay {
  const [[shown, changedAt], setShown] = useState<[Shown | null, number]>([null, -Infinity]);
  const show = (next: Shown | null): void => setShown([next, performance.now()]);
  const [review, setReview] = useState<Replay["review"]>({ turns: [], isLoading: false, problem: null });

  async function openReview(): Promise<void> {
    setReview({ ...review, isLoading: true, problem: null });
    const result = await api.review(snapshot.id);
    setReview({ turns: result.ok ? result.value : [], isLoading: false, problem: result.ok ? null : result.problem });
    if (result.ok) show({ index: result.value[0]?.index ?? 0 });
  }

  const position: Position = shown
    ? {
        tiles: boardAfter(stage, shown.index),
        marked: tilesOf(shown.advice ?? stage.history[shown.index]?.move),
        look: shown.advice ? "advice" : "last",
      }
    : {
        tiles: stage.board,
        marked: tilesOf(stage.history.findLast(({ move }) => move.kind === "played")?.move),
        look: "last",
      };
  return { shown, show, changedAt, position, review, openReview };
}
