import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { describeState, isOver, nameAt, waitsForViewer } from "../game/standing";
import type { PassStage } from "../server/protocol";
import type { Game } from "../server/useGame";
import { t } from "../text/catalogue";
import { describeProblem } from "../text/phrases";
import { BlankDialog } from "../tiles/BlankDialog";
import { laid, recall, shuffle } from "../tiles/plan";
import { Rack } from "../tiles/Rack";
import { DraggedTile } from "../tiles/Tile";
import { useTyping } from "../tiles/useTyping";
import { Button } from "../ui/Button";
import { ConfirmDialog } from "../ui/Dialog";
import { emptyRows } from "./cards";
import type { Word } from "./useWord";
import { remove } from "./word";

interface Props {
  game: Game;
  stage: PassStage;
  word: Word;
}

/** The rack and the buttons of someone who is playing Scrabble Pass. */
export function Round({ game, stage, word }: Props): VNode {
  const { snapshot } = game;
  const { alphabet } = snapshot;
  const { plan, changePlan, drag, tiles, row, scored, canPlace } = word;
  const [skipAskedAt, setSkipAskedAt] = useState<number | null>(null);
  const mainButton = useRef<HTMLButtonElement>(null);
  const canAct = waitsForViewer(snapshot) && !game.isSending && !game.lost;
  const canLock = canAct && canPlace && tiles.length > 0 && !scored?.problem;
  const score = scored?.scores?.find((other) => other.row === row)?.score;
  const lockLabel = score === undefined ? t("pass-lock") : t("pass-lock-for", { score });

  function commit(): void {
    if (canLock) game.send({ kind: "lock", tiles, row });
    else if (canAct && !stage.isRoundOpen) game.send({ kind: "ready" });
  }

  useTyping(alphabet, {
    onTiles(typed) {
      word.type(typed);
      // Enter must then lock the word, and not press some other button.
      mainButton.current?.focus();
    },
    onBackspace() {
      const last = laid(plan).at(-1);
      if (last) changePlan((old) => remove(old, last.id));
    },
    onEscape: () => changePlan(recall),
    onEnter: commit,
    onArrow(_, step) {
      const rows = emptyRows(stage, snapshot.seat);
      word.chooseRow(rows[rows.indexOf(row) + step] ?? row);
    },
  });

  return (
    <>
      <Rack {...{ plan, changePlan, alphabet, drag }} startDrag={word.startDrag} onTap={word.append} />
      <div class="actions">
        {laid(plan).length > 0 ? (
          <Button onClick={() => changePlan(recall)}>{t("tiles-recall")}</Button>
        ) : (
          <Button onClick={() => changePlan(shuffle)}>{t("tiles-shuffle")}</Button>
        )}
        <Button isDisabled={!canAct || !canPlace} onClick={() => setSkipAskedAt(snapshot.turn)}>
          {t("pass-skip")}
        </Button>
        <Button
          look="primary"
          element={mainButton}
          isDisabled={stage.isRoundOpen ? !canLock : !canAct}
          onClick={commit}
        >
          {stage.isRoundOpen ? lockLabel : t("pass-ready")}
        </Button>
      </div>
      <DraggedTile {...{ drag, plan, alphabet }} />
      {word.choosing && (
        <BlankDialog
          alphabet={alphabet}
          onChoose={word.chooseLetter}
          onTakeBack={() => word.chooseLetter(null)}
          onClose={() => word.chooseLetter(word.choosing?.chosen ?? null)}
        />
      )}
      {skipAskedAt === snapshot.turn && (
        <ConfirmDialog
          title={t("pass-skip-title")}
          warning={t("pass-skip-warning")}
          action={t("pass-skip-confirm")}
          onConfirm={() => game.send({ kind: "skip" })}
          onClose={() => setSkipAskedAt(null)}
        />
      )}
    </>
  );
}

export function RoundStatus({ game: { snapshot, refusal, isSending }, stage, word }: Props): VNode {
  if (refusal) return <span class="warning">{describeProblem(refusal)}</span>;
  if (isSending) return <span class="muted">{t("sending")}</span>;
  if (isOver(snapshot)) return <span class="accent">{describeState(snapshot)}</span>;
  if (!waitsForViewer(snapshot)) return <span class="muted">{describeState(snapshot)}</span>;
  if (!stage.isRoundOpen) return <span>{stage.round === 0 ? t("pass-before-round") : t("pass-after-round")}</span>;
  if (word.scored?.problem) return <span class="muted">{describeProblem(word.scored.problem)}</span>;
  if (stage.lock !== null) return <span class="accent">{t("pass-hurry", { name: nameAt(snapshot, stage.lock) })}</span>;
  return <span>{word.tiles.length > 0 ? t("pass-unchecked") : t("pass-build")}</span>;
}
