import type { VNode } from "preact";
import { nameAt } from "../game/standing";
import type { Chances, ClassicStage, Snapshot } from "../server/protocol";
import { t } from "../text/catalogue";
import { describeMove } from "../text/phrases";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

// The plot's size, and the room around it for labels, in the chart's own units.
const WIDTH = 280;
const HEIGHT = 150;
const LEFT = 42;
const MARGIN = 10;

interface Props {
  snapshot: Snapshot;
  stage: ClassicStage;
  chances: Chances;
  onShow(index: number): void;
  onClose(): void;
}

/** The viewer's chance of winning through a finished game, and the move that decided it. */
export function ChancesDialog({ snapshot, stage, chances, onShow, onClose }: Props): VNode {
  const { percents, decidingTurn: index } = chances;
  const deciding = index === null ? undefined : stage.history[index];
  return (
    <Dialog title={t("chances-title")} onClose={onClose}>
      <Chart {...chances} />
      {index !== null && deciding ? (
        <>
          <p>
            {t("chances-decided", { number: index + 1 })} {describeMove(nameAt(snapshot, deciding.seat), deciding.move)}{" "}
            {t("chances-change", { before: percents[index] ?? 0, after: percents[index + 1] ?? 0 })}
          </p>
          <Button look="primary" onClick={() => onShow(index)}>
            {t("chances-show")}
          </Button>
        </>
      ) : (
        <p>{t("chances-undecided")}</p>
      )}
    </Dialog>
  );
}

function Chart({ percents, decidingTurn }: Chances): VNode {
  const y = (percent: number): number => HEIGHT * (1 - percent / 100);
  const points = percents.map((percent, turn) => `${(WIDTH * turn) / Math.max(percents.length - 1, 1)},${y(percent)}`);
  return (
    <svg
      class="chances"
      viewBox={`${-LEFT} ${-MARGIN} ${LEFT + WIDTH + MARGIN} ${HEIGHT + 2 * MARGIN}`}
      role="img"
      aria-label={t("chances-chart")}
    >
      {[0, 50, 100].map((percent) => (
        <g key={percent}>
          <line x2={WIDTH} y1={y(percent)} y2={y(percent)} />
          <text x={-6} y={y(percent)}>
            {percent}%
          </text>
        </g>
      ))}
      <polyline points={points.join(" ")} />
      {decidingTurn !== null && (
        <polyline class="deciding" points={points.slice(decidingTurn, decidingTurn + 2).join(" ")} />
      )}
    </svg>
  );
}
