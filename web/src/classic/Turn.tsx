import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeState, isOver, nameAt, waitsForViewer } from "../game/standing";
import type { ClassicStage, Move, PlayScores, Scored } from "../server/protocol";
import type { Game } from "../server/useGame";
import { t } from "../text/catalogue";
import { describeMove, describeProblem, playLabel } from "../text/phrases";
import { laid, toBoardTiles } from "../tiles/plan";
import { useTyping } from "../tiles/useTyping";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { LayingRack, RecallOrShuffle } from "./LayingRack";
import { columnName } from "./position";
import { SwapDialog } from "./SwapDialog";
import type { HintAnswer } from "./useHint";
import type { Laying } from "./useLaying";
import { legalScore, Words } from "./Words";

/** Play takes the place of "Back to the game", so for this long a press on it is the second half of a double tap. */
const DOUBLE_TAP_MS = 400;

interface Props {
  game: Game;
  stage: ClassicStage;
  laying: Laying;
  scored: Scored<PlayScores> | null;
}

/** The rack and the buttons of someone who is playing. Out of turn, only the buttons that make a move are off. */
export function Turn({ game, stage, laying, scored, shownAt }: Props & { shownAt: number }): VNode {
  const { snapshot } = game;
  const { alphabet } = snapshot;
  const { plan } = laying;
  const [dialog, setDialog] = useState<"swap" | "pass" | "challenge" | null>(null);
  const close = (): void => setDialog(null);
  const tiles = toBoardTiles(plan);
  const canMove = waitsForViewer(snapshot) && !game.isSending && !game.lost;
  const canPlay = canMove && !stage.club?.awaitsAcceptance && tiles.length > 0 && !scored?.problem;

  // A dialog is about one turn, which the clock may end.
  useEffect(close, [snapshot.turn]);
  useTyping(alphabet, { ...laying.typing, onEnter: play });

  function play(): void {
    if (canPlay && performance.now() - shownAt > DOUBLE_TAP_MS) game.send({ kind: "play", tiles });
  }

  function giveUpTurn(move: Move): void {
    close();
    laying.recall();
    game.send(move);
  }

  const challenge = (
    <Button look="danger" isDisabled={!canMove} onClick={() => setDialog("challenge")}>
      {t("club-challenge")}
    </Button>
  );

  return (
    <>
      <LayingRack {...{ laying, alphabet }} />
      {stage.offers.challenge && stage.club?.awaitsAcceptance ? (
        <div class="actions">
          <Button isDisabled={!canMove} onClick={() => giveUpTurn({ kind: "pass" })}>
            {t("club-accept")}
          </Button>
          {challenge}
        </div>
      ) : (
        <div class="actions">
          <RecallOrShuffle laying={laying} />
          <Button isDisabled={!canMove || !stage.offers.swap} onClick={() => setDialog("swap")}>
            {t("turn-swap")}
          </Button>
          <Button isDisabled={!canMove} onClick={() => setDialog("pass")}>
            {t("turn-pass")}
          </Button>
          {stage.offers.challenge && tiles.length === 0 ? (
            challenge
          ) : (
            <Button look="primary" isDisabled={!canPlay} onClick={play}>
              {playLabel(legalScore(scored))}
            </Button>
          )}
        </div>
      )}
      {dialog === "challenge" && stage.club && (
        <ConfirmDialog
          title={t("club-challenge-title")}
          warning={t(`club-warning-${stage.club.penalty}`)}
          action={t("club-challenge-confirm")}
          onConfirm={() => giveUpTurn({ kind: "challenge_play" })}
          onClose={close}
        />
      )}
      {dialog === "swap" && (
        <SwapDialog {...{ plan, alphabet }} onSwap={(tiles) => giveUpTurn({ kind: "swap", tiles })} onClose={close} />
      )}
      {dialog === "pass" && (
        <ConfirmDialog
          title={t("turn-pass-title")}
          warning={stage.scoreless + 1 >= stage.scorelessLimit ? t("turn-last-pass-warning") : t("turn-pass-warning")}
          action={t("turn-pass-confirm")}
          onConfirm={() => giveUpTurn({ kind: "pass" })}
          onClose={close}
        />
      )}
    </>
  );
}

/**
 * The line under the board: what is wrong, or else the plan's words, or else a hint, or else the last move and whose
 * turn it is.
 */
export function TurnStatus({ game, stage, laying, scored, hint }: Props & { hint: HintAnswer | null }): VNode | null {
  const { snapshot, refusal, isSending } = game;
  if (refusal) return <span class="warning">{describeProblem(refusal)}</span>;
  if (game.hasNudged) return <span>{t("turn-nudged")}</span>;
  if (laying.missing) return <span class="warning">{t("tiles-no-such-tile", { letter: laying.missing })}</span>;
  if (isSending) return <span class="muted">{t("sending")}</span>;
  if (laid(laying.plan).length > 0 && !laying.isBehind) return <Words scored={scored} isChecked={!stage.club} />;
  if (hint) return <span>{describeHint(hint, stage)}</span>;
  const [last, absent] = [stage.history.at(-1), stage.offers.remove[0]];
  if (absent !== undefined && last?.seat === absent)
    return <span>{t("turn-absent", { name: nameAt(snapshot, absent) })}</span>;
  return (
    <span>
      {last && `${describeMove(nameAt(snapshot, last.seat), last.move)} `}
      <span class={waitsForViewer(snapshot) || isOver(snapshot) ? "accent" : "muted"}>
        {stage.offers.challenge && stage.club?.awaitsAcceptance ? t("club-goes-out") : describeState(snapshot)}
      </span>
      {!last && waitsForViewer(snapshot) && ` ${t("turn-first")}`}
    </span>
  );
}

function describeHint(answer: HintAnswer, { premiums, bag }: ClassicStage): string {
  if ("problem" in answer) return describeProblem(answer.problem);
  if (!answer.hint) return t(bag > 0 ? "hint-swap" : "hint-pass");
  const { squares, firstLetter, score } = answer.hint;
  const [first = 0, second = 0] = squares;
  const way = second === first + 1 ? "row" : "column";
  const line = way === "row" ? Math.floor(first / premiums.length) + 1 : columnName(first % premiums.length);
  if (!firstLetter) return t(`hint-${way}`, { line, score });
  return t(`hint-word-in-${way}`, { line, length: squares.length, first: firstLetter });
}
