import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nameAt } from "../game/standing";
import type { ClassicStage, Snapshot } from "../server/protocol";
import { text } from "../text";

interface Props {
  snapshot: Snapshot;
  stage: ClassicStage;
  /** The move that the board shows, if it is an earlier position. */
  shown: number | undefined;
  onShow(index: number): void;
}

export function History({ snapshot, stage: { history, adjustments }, shown, onShow }: Props): VNode {
  const element = useRef<HTMLOListElement>(null);

  useEffect(() => {
    const lines = element.current?.children;
    lines?.[shown ?? lines.length - 1]?.scrollIntoView({ block: "nearest" });
  }, [shown, history.length, adjustments.length]);

  if (history.length === 0) return <p class="history muted">{text.history.none}</p>;
  return (
    <ol class="history" ref={element}>
      {history.map(({ seat, move, total, meaning }, index) => (
        <li key={index}>
          <button type="button" class="line" aria-current={index === shown} onClick={() => onShow(index)}>
            <span class="muted">{index + 1}</span> <bdi>{nameAt(snapshot, seat)}</bdi>{" "}
            <span>{text.history.move(move)}</span> <strong>{move.kind === "played" && text.signed(move.score)}</strong>{" "}
            <span class="muted">{total}</span>
          </button>
          {meaning && <p class="muted">{meaning}</p>}
        </li>
      ))}
      {adjustments.map(
        ({ tiles, change }, seat) =>
          change !== 0 && (
            <li key={`seat ${seat}`} class="line">
              <span /> <bdi>{nameAt(snapshot, seat)}</bdi> <span>{text.history.leftover(tiles)}</span>{" "}
              <strong>{text.signed(change)}</strong> <span class="muted">{snapshot.players[seat]?.score}</span>
            </li>
          ),
      )}
    </ol>
  );
}
