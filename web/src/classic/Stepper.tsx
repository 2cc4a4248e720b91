import type { VNode } from "preact";
import { nameAt, waitsForViewer } from "../game/standing";
import type { ClassicStage, RecordedMove, Snapshot } from "../server/protocol";
import { t } from "../text/catalogue";
import { describeBest, describeMove, describePlay, explainBest } from "../text/phrases";
import { FixedRack } from "../tiles/Rack";
import { useTyping } from "../tiles/useTyping";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Replay, Shown } from "./useReplay";

interface Props {
  snapshot: Snapshot;
  stage: ClassicStage;
  replay: Replay;
  shown: Shown;
}

interface StepperProps extends Props {
  onOpenChances(): void;
}

export function StepperStatus({ snapshot, stage: { history }, replay, shown: { index } }: Props): VNode | null {
  const entry = history[index];
  if (!entry) return null;
  return (
    <span>
      <span class="muted">{t("history-position", { number: index + 1, total: history.length })}</span>{" "}
      {describeMove(nameAt(snapshot, entry.seat), entry.move)}{" "}
      {replay.review.turns.some((turn) => turn.index === index && turn.loss === 0) && (
        <span class="accent">{t("review-was-best")}</span>
      )}
      {waitsForViewer(snapshot) && <span class="accent">{t("turn-yours")}</span>}
    </span>
  );
}

/** Steps through a game's moves. In a review, each of the viewer's turns has its rack and any better move. */
export function Stepper({ snapshot: { alphabet }, stage, replay, shown, onOpenChances }: StepperProps): VNode {
  const { index } = shown;
  const reviewed = replay.review.turns.find((turn) => turn.index === index);
  const canStep = (moves: number): boolean => moves !== 0 && stage.history[index + moves] !== undefined;

  function step(moves: number): void {
    if (canStep(moves)) replay.show({ index: index + moves });
  }

  useTyping(alphabet, { onArrow: step, onEscape: () => replay.show(null) });

  function adviceButton(advice: RecordedMove, label: string): VNode {
    const isShown = shown.advice === advice;
    return (
      <Button isPressed={isShown} onClick={() => replay.show(isShown ? { index } : { index, advice })}>
        {label}
      </Button>
    );
  }

  const isBestABingo = reviewed?.best.kind === "played" && reviewed.best.bingo && reviewed.loss > 0;
  return (
    <>
      {replay.review.turns.length > 0 && (
        <div class="review">
          {reviewed && shown.advice === reviewed.best ? (
            <p class="why">{explainBest(reviewed)}</p>
          ) : (
            reviewed && <FixedRack label="review-rack" letters={reviewed.rack} alphabet={alphabet} />
          )}
          <div class="actions">
            {reviewed && reviewed.loss > 0 && adviceButton(reviewed.best, describeBest(reviewed))}
            {reviewed?.missedBingo &&
              !isBestABingo &&
              !reviewed.everyday &&
              adviceButton(reviewed.missedBingo, describePlay("review-bingo", reviewed.missedBingo))}
            {reviewed?.everyday && adviceButton(reviewed.everyday, describePlay("review-everyday", reviewed.everyday))}
          </div>
        </div>
      )}
      <div class="actions">
        <Button label={t("history-previous")} isDisabled={!canStep(-1)} onClick={() => step(-1)}>
          <Icon name="previous" />
        </Button>
        <Button label={t("history-next")} isDisabled={!canStep(1)} onClick={() => step(1)}>
          <Icon name="next" />
        </Button>
        {replay.review.chances && (
          <Button label={t("chances-title")} onClick={onOpenChances}>
            <Icon name="chart" />
          </Button>
        )}
        <Button look="primary" onClick={() => replay.show(null)}>
          {t("history-back")}
        </Button>
      </div>
    </>
  );
}
