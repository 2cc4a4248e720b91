import { useEffect, useRef, useState } from "preact/hooks";
import { type Api, isTemporary, retryDelay, sleep } from "./api";
import { follow } from "./live";
import type { Move, Problem, Snapshot } from "./protocol";

const MOVE_TRIES = 5;
const OUTCOME_SHOWN_MS = 6000;

export interface Game {
  api: Api;
  snapshot: Snapshot;
  /** When the snapshot arrived, by `performance.now()`. */
  receivedAt: number;
  /** Why there is no live connection, while there is none. */
  lost: Problem | null;
  isSending: boolean;
  /** Why the last move was not made. It is cleared after a few seconds. */
  refusal: Problem | null;
  /** Whether the viewer has just nudged someone, which changes nothing else on the screen. */
  hasNudged: boolean;
  send(move: Move): void;
}

export type GameState =
  { kind: "opening"; lost: Problem | null } | { kind: "refused"; problem: Problem } | { kind: "open"; game: Game };

/** Follows one game, and sends the viewer's moves. */
export function useGame(api: Api, id: string): GameState {
  const [received, setReceived] = useState<Pick<Game, "snapshot" | "receivedAt"> | null>(null);
  const [lost, setLost] = useState<Problem | null>(null);
  const [closedBy, setClosedBy] = useState<Problem | null>(null);
  const [isSending, setSending] = useState(false);
  const [refusal, setRefusal] = useState<Problem | null>(null);
  const [hasNudged, setNudged] = useState(false);
  // State changes only at the next render, which a second tap can precede.
  const isBusy = useRef(false);

  function accept(snapshot: Snapshot, isFirst = false): void {
    const next = { snapshot, receivedAt: performance.now() };
    setReceived((old) => (old && !isFirst && old.snapshot.revision > snapshot.revision ? old : next));
  }

  useEffect(
    () =>
      follow(api.secret, id, {
        onSnapshot(snapshot, isFirst) {
          accept(snapshot, isFirst);
          setLost(null);
        },
        onLost: setLost,
        onRefused: setClosedBy,
      }),
    [api, id],
  );

  useEffect(() => {
    const timer = setTimeout(clearOutcome, OUTCOME_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [refusal, hasNudged]);

  function clearOutcome(): void {
    setRefusal(null);
    setNudged(false);
  }

  /** Every try names the same turn, so the move is made once at most. */
  async function deliver(turn: number, move: Move): Promise<Problem | null> {
    for (let tries = 1; ; tries++) {
      const result = await api.move(id, turn, move);
      if (result.ok) {
        accept(result.value);
        return null;
      }
      // An earlier try may have arrived although its answer did not. The board then shows the move.
      if (tries > 1 && ["stale", "game_over", "not_playing", "already_judged"].includes(result.problem)) return null;
      if (!isTemporary(result.problem) || tries === MOVE_TRIES) return result.problem;
      await sleep(retryDelay(tries));
    }
  }

  async function send(move: Move): Promise<void> {
    if (!received || isBusy.current) return;
    isBusy.current = true;
    setSending(true);
    clearOutcome();
    const problem = await deliver(received.snapshot.turn, move);
    isBusy.current = false;
    setSending(false);
    setNudged(move.kind === "nudge" && !problem);
    if (problem === "link_expired") setClosedBy(problem);
    else setRefusal(problem);
  }

  if (closedBy) return { kind: "refused", problem: closedBy };
  if (!received) return { kind: "opening", lost };
  return { kind: "open", game: { api, ...received, lost, isSending, refusal, hasNudged, send } };
}
