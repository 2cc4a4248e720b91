import { useEffect, useRef, useState } from "preact/hooks";
import type { Api, Result } from "../server/api";
import type { Problem, Puzzle } from "../server/protocol";
import { load, save } from "../storage";

export interface PuzzleState {
  puzzle: Puzzle | null;
  /** Why the last request failed. */
  problem: Problem | null;
  isSending: boolean;
  /** Sends a request that answers with a puzzle, and shows that puzzle. */
  send(request: () => Promise<Result<Puzzle>>): void;
  clearProblem(): void;
}

/** Opens the puzzle that this tab had open, or else the link's own. If its day is over, it opens today's. */
export function usePuzzle(api: Api, firstId: string): PuzzleState {
  const [puzzle, setPuzzle] = useState<Puzzle | null>(null);
  const [problem, setProblem] = useState<Problem | null>(null);
  const [isSending, setSending] = useState(false);
  // State changes only at the next render, which a second tap can precede.
  const isBusy = useRef(false);

  async function send(request: () => Promise<Result<Puzzle>>): Promise<void> {
    if (isBusy.current) return;
    isBusy.current = true;
    setSending(true);
    const first = await request();
    const result = await recover(first);
    isBusy.current = false;
    setSending(false);
    setProblem(first.ok || (result.ok && !puzzle) ? null : first.problem);
    if (!result.ok) return;
    save("tab", "puzzle", result.value.id);
    setPuzzle(result.value);
  }

  /** After a refusal, the puzzle may have ended, or have had a try from Discord or one whose answer was lost. */
  async function recover(result: Result<Puzzle>): Promise<Result<Puzzle>> {
    if (result.ok) return result;
    if (result.problem === "puzzle_over") return api.newPuzzle("today");
    return puzzle ? api.puzzle(puzzle.id) : result;
  }

  useEffect(() => void send(() => api.puzzle(load<string>("tab", "puzzle") ?? firstId)), [api]);

  return { puzzle, problem, isSending, send, clearProblem: () => setProblem(null) };
}
