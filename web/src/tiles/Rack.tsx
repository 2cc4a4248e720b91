import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { TileKind } from "../server/protocol";
import { t } from "../text/catalogue";
import { type Plan, putOnRack } from "./plan";
import { face, Tile, tileName } from "./Tile";
import type { Drag, StartDrag } from "./useDrag";
import type { ChangePlan } from "./usePlan";
import { ARROWS } from "./useTyping";

interface Props {
  plan: Plan;
  changePlan: ChangePlan;
  alphabet: TileKind[];
  drag: Drag | null;
  startDrag: StartDrag;
  selected?: number | null;
  onTap(id: number): void;
}

export function Rack({ plan, changePlan, alphabet, drag, startDrag, selected, onTap }: Props): VNode {
  const element = useRef<HTMLDivElement>(null);
  const movedByKey = useRef<number | null>(null);
  // The other tiles make room for one that is held over the rack.
  const shown =
    drag?.target.kind === "rack" && drag.target.index !== null ? putOnRack(plan, drag.id, drag.target.index) : plan;

  // An element that is moved in the document loses the focus.
  useLayoutEffect(() => {
    element.current?.querySelector<HTMLElement>(`[data-tile="${movedByKey.current}"]`)?.focus();
    movedByKey.current = null;
  });

  function onKeyDown(event: KeyboardEvent, id: number, index: number): void {
    const step = ARROWS[event.key]?.[0];
    if (!step || !event.shiftKey) return;
    event.preventDefault();
    movedByKey.current = id;
    changePlan((old) => putOnRack(old, id, Math.max(0, index + step)));
  }

  return (
    <div class="rack" role="group" aria-label={t("tiles-rack")} ref={element} style={{ "--count": plan.length }}>
      {plan.map((_, index) => (
        <span class="slot" key={`slot ${index}`} data-slot={index} style={{ "--index": index }} />
      ))}
      {plan.map(
        (tile, index) =>
          tile.square === null && (
            <button
              type="button"
              key={tile.id}
              class="rack-tile"
              data-tile={tile.id}
              style={{ "--index": shown.findIndex(({ id }) => id === tile.id) }}
              aria-label={tileName(face(tile), alphabet)}
              aria-pressed={selected === undefined ? undefined : selected === tile.id}
              onPointerDown={(event) => startDrag(event, tile.id)}
              onClick={() => onTap(tile.id)}
              onKeyDown={(event) => onKeyDown(event, tile.id, index)}
            >
              <Tile tile={face(tile)} alphabet={alphabet} isLifted={drag?.id === tile.id} />
            </button>
          ),
      )}
    </div>
  );
}

/** A rack that can only be looked at. Its label is the message that names it. */
export function FixedRack(props: {
  label: "tiles-fixed-rack" | "review-rack";
  letters: string[];
  alphabet: TileKind[];
}): VNode {
  const { label, letters, alphabet } = props;
  return (
    <div
      class="rack"
      role="img"
      aria-label={t(label, { letters: letters.join(" ") })}
      style={{ "--count": letters.length }}
    >
      {letters.map((letter, index) => (
        <span class="slot" key={index} style={{ "--index": index }}>
          <Tile tile={face({ letter })} alphabet={alphabet} />
        </span>
      ))}
    </div>
  );
}
