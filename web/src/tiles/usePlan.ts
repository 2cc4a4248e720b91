import { useLayoutEffect, useState } from "preact/hooks";
import type { Snapshot } from "../server/protocol";
import { load, save } from "../storage";
import { fit, type Plan } from "./plan";

export type ChangePlan = (change: (plan: Plan) => Plan) => void;

/** The viewer's plan for this game. It lasts through a reload, and through a visit to another game. */
export function usePlan({ id, seat, rack }: Snapshot, isFree: (square: number) => boolean): [Plan, ChangePlan] {
  const key = `plan.${id}.${seat}`;
  const [stored, setStored] = useState<Plan>(() => load<Plan>("tab", key) ?? []);
  const plan = fit(stored, rack, isFree);

  useLayoutEffect(() => {
    setStored((old) => fit(old, rack, isFree));
    save("tab", key, plan);
  }, [plan]);

  return [plan, (change) => setStored((old) => change(fit(old, rack, isFree)))];
}
