import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../server/useGame";
import { load, save } from "../storage";
import { fit, type Plan, recall } from "./plan";

export type ChangePlan = (change: (plan: Plan) => Plan) => void;

interface Stored {
  plan: Plan;
  round: number;
}

/**
 * The viewer's plan for this game. It lasts through a reload, and through a visit to another game. In Scrabble Pass,
 * tiles stay laid for one round only. It cannot be changed while a move is on its way, which may still be made.
 */
export function usePlan(game: Game, isFree: (square: number) => boolean, round = 0): [Plan, ChangePlan] {
  const { snapshot } = game;
  const key = `plan.${snapshot.id}.${snapshot.seat}`;
  const [stored, setStored] = useState(() => load<Stored>("tab", key) ?? { plan: [], round });
  const current = (old: Stored): Plan => fit(old.round === round ? old.plan : recall(old.plan), snapshot.rack, isFree);
  const changePlan: ChangePlan = (change) => setStored((old) => ({ plan: change(current(old)), round }));
  const plan = current(stored);

  useLayoutEffect(() => {
    if (plan !== stored.plan) changePlan((fitted) => fitted);
    save("tab", key, { plan, round });
  }, [plan]);

  return [plan, (change) => game.isSending || changePlan(change)];
}
