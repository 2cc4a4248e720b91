import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { TileKind } from "../server/protocol";
import { t } from "../text/catalogue";
import type { Plan } from "../tiles/plan";
import { face, Tile, tileName } from "../tiles/Tile";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

interface Props {
  plan: Plan;
  alphabet: TileKind[];
  onSwap(letters: string[]): void;
  onClose(): void;
}

export function SwapDialog({ plan, alphabet, onSwap, onClose }: Props): VNode {
  const [ids, setIds] = useState<number[]>([]);
  const letters = plan.filter(({ id }) => ids.includes(id)).map(({ letter }) => letter);
  const toggle = (id: number): void => setIds(ids.includes(id) ? ids.filter((other) => other !== id) : [...ids, id]);

  return (
    <Dialog title={t("turn-swap-title")} onClose={onClose}>
      <div class="tile-choices">
        {plan.map(({ id, letter }) => (
          <button
            type="button"
            key={id}
            aria-label={tileName(face({ letter }), alphabet)}
            aria-pressed={ids.includes(id)}
            onClick={() => toggle(id)}
          >
            <Tile tile={face({ letter })} alphabet={alphabet} look={ids.includes(id) ? "last" : undefined} />
          </button>
        ))}
      </div>
      <Button look="primary" isDisabled={letters.length === 0} onClick={() => onSwap(letters)}>
        {t("turn-swap-count", { count: letters.length })}
      </Button>
    </Dialog>
  );
}
