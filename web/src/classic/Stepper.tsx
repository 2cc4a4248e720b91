import type { VNode } from "preact";
import { nameAt, waitsForViewer } from "../game/standing";
import type { ClassicStage, RecordedMove, Snapshot } from "../server/protocol";
import { text } from "../text";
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

export function StepperStatus({ snapshot, stage: { history }, replay, shown: { index } }: Props): VNode | null {
  const entry = history[index];
  if (!entry) return null;
  return (
    <span>
      <span class="muted">{text.history.position(index + 1, history.length)}</span>{" "}
      {text.turn.move(nameAt(snapshot, entry.seat), entry.move)}{" "}
      {replay.review.turns.some((turn) => turn.index === index && turn.loss === 0) && (
        <span class="accent">{text.review.wasBest}</span>
      )}
      {waitsForViewer(snapshot) && <span class="accent">{text.turn.yours}</span>}
    </span>
  );
}

/** Steps through a game's moves. In a review, each of the viewer's turns has its rack and any better move. */
export function Stepper({ snapshot: { alphabet }, stage, replay, shown }: Props): VNode {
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
            <p class="why">{text.review.why(reviewed)}</p>
          ) : (
            reviewed && <FixedRack label={text.review.rack} letters={reviewed.rack} alphabet={alphabet} />
          )}
          <div class="actions">
            {reviewed &&
              reviewed.loss > 0 &&
              adviceButton(reviewed.best, text.review.best(reviewed.best, reviewed.loss))}
            {reviewed?.missedBingo &&
              !isBestABingo &&
              !reviewed.everyday &&
              adviceButton(reviewed.missedBingo, text.review.bingo(reviewed.missedBingo))}
            {reviewed?.everyday && adviceButton(reviewed.everyday, text.review.everyday(reviewed.everyday))}
          </div>
        </div>
      )}
      <div class="actions">
        <Button label={text.history.previous} isDisabled={!canStep(-1)} onClick={() => step(-1)}>
          <Icon name="previous" />
        </Button>
        <Button label={text.history.next} isDisabled={!canStep(1)} onClick={() => step(1)}>
          <Icon name="next" />
        </Button>
        <Button look="primary" onClick={() => replay.show(null)}>
          {text.history.back}
        </Button>
      </div>
    </>
  );
}
