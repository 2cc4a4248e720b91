import { useLayoutEffect, useState } from "preact/hooks";
import type { Game } from "../server/useGame";
import { load, save } from "../storage";
import { fit, type Plan, recall } from "./plan";

export type ChangePlan = (change: (plan: Plan) => Plan) => void;

/** The rack that a plan is made from, in a game or in a puzzle. */
export interface PlanSource {
  /** It names the stored plan. */
  key: string;
  rack: string[];
  isSending: boolean;
}

export function planSourceOf({ snapshot, isSending }: Game): PlanSource {
  return { key: `${snapshot.id}.${snapshot.seat}`, rack: snapshot.rack, isSending };
}

interface Stored {
  plan: Plan;
  round: number;
}

/**
 * The viewer's plan for this game. It lasts through a reload, and through a visit to another game. In Scrabble Pass,
 * tiles stay laid for one round only. It cannot be changed while a move is on its way, which may still be made.
 */
export function usePlan(source: PlanSource, isFree: (square: number) => boolean, round = 0): [Plan, ChangePlan] {
  const key = `plan.${source.key}`;
  const [stored, setStored] = useState(() => load<Stored>("tab", key) ?? { plan: [], round });
  const current = (old: Stored): Plan => fit(old.round === round ? old.plan : recall(old.plan), source.rack, isFree);
  const changePlan: ChangePlan = (change) => setStored((old) => ({ plan: change(current(old)), round }));
  const plan = current(stored);

  useLayoutEffect(() => {
    if (plan !== stored.plan) changePlan((fitted) => fitted);
    save("tab", key, { plan, round });
  }, [plan]);

  return [plan, (change) => source.isSending || changePlan(change)];
}
