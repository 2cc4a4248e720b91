import { useState } from "preact/hooks";
import type { Hint, Problem } from "../server/protocol";
import type { Game } from "../server/useGame";
import { layOut } from "../tiles/plan";
import type { Laying } from "./useLaying";

/** A hint, or null if the rack has no play. */
export type HintAnswer = { hint: Hint | null } | { problem: Problem };

export interface Hints {
  /** The latest answer in this turn. */
  answer: HintAnswer | null;
  /** The squares to mark on the board. */
  squares: number[];
  isLoading: boolean;
  ask(): void;
}

/** Asks for this turn's next hint. The last one lays its tiles on the board, for the player to play or take back. */
export function useHint({ api, snapshot: { id, turn } }: Game, laying: Laying): Hints {
  const [answered, setAnswered] = useState<{ turn: number; answer: HintAnswer } | null>(null);
  const [isLoading, setLoading] = useState(false);

  async function ask(): Promise<void> {
    setLoading(true);
    const result = await api.hint(id, turn);
    setLoading(false);
    setAnswered({ turn, answer: result.ok ? { hint: result.value } : { problem: result.problem } });
    if (!result.ok) return;
    laying.recall();
    laying.changePlan((plan) => layOut(plan, result.value?.tiles ?? []));
  }

  const answer = answered?.turn === turn ? answered.answer : null;
  return { answer, squares: answer && "hint" in answer ? (answer.hint?.squares ?? []) : [], isLoading, ask };
}
