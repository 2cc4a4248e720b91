import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { nameAt } from "../game/standing";
import type { ClassicStage, Snapshot } from "../server/protocol";
import { t } from "../text/catalogue";
import { describeLeftover, historyLine, signed } from "../text/phrases";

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

  if (history.length === 0) return <p class="history muted">{t("history-none")}</p>;
  return (
    <ol class="history" ref={element}>
      {history.map(({ seat, move, total, meaning }, index) => (
        <li key={index}>
          <button type="button" class="line" aria-current={index === shown} onClick={() => onShow(index)}>
            <span class="muted">{index + 1}</span> <bdi>{nameAt(snapshot, seat)}</bdi> <span>{historyLine(move)}</span>{" "}
            <strong>{"score" in move && signed(move.score)}</strong> <span class="muted">{total}</span>
          </button>
          {meaning && <p class="muted">{meaning}</p>}
        </li>
      ))}
      {adjustments.flatMap(({ tiles, change, timePenalty }, seat) => {
        const final = snapshot.players[seat]?.score ?? 0;
        const lines = [
          { what: describeLeftover(tiles), points: change, total: final + timePenalty },
          { what: t("club-overtime"), points: -timePenalty, total: final },
        ];
        return lines
          .filter(({ points }) => points !== 0)
          .map(({ what, points, total }) => (
            <li key={`${seat} ${what}`} class="line">
              <span />
              <bdi>{nameAt(snapshot, seat)}</bdi> <span>{what}</span> <strong>{signed(points)}</strong>{" "}
              <span class="muted">{total}</span>
            </li>
          ));
      })}
    </ol>
  );
}
