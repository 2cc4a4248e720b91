import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { describeState, isOver, nameAt, waitsForViewer } from "../game/standing";
import type { PassStage } from "../server/protocol";
import type { Game } from "../server/useGame";
import { text } from "../text";
import { BlankDialog } from "../tiles/BlankDialog";
import { laid, recall, shuffle, tileFor } from "../tiles/plan";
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

  function commit(): void {
    if (canLock) game.send({ kind: "lock", tiles, row });
    else if (canAct && !stage.isRoundOpen) game.send({ kind: "ready" });
  }

  useTyping(alphabet, {
    onLetter(letter, wantsBlank) {
      const tile = tileFor(plan, letter, wantsBlank);
      if (tile) word.append(tile.id, letter);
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
          <Button onClick={() => changePlan(recall)}>{text.tiles.recall}</Button>
        ) : (
          <Button onClick={() => changePlan(shuffle)}>{text.tiles.shuffle}</Button>
        )}
        <Button isDisabled={!canAct || !canPlace} onClick={() => setSkipAskedAt(snapshot.turn)}>
          {text.pass.skip}
        </Button>
        <Button
          look="primary"
          element={mainButton}
          isDisabled={stage.isRoundOpen ? !canLock : !canAct}
          onClick={commit}
        >
          {stage.isRoundOpen
            ? text.pass.lock(scored?.scores?.find((score) => score.row === row)?.score ?? null)
            : text.pass.ready}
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
          title={text.pass.skipTitle}
          warning={text.pass.skipWarning}
          action={text.pass.skipConfirm}
          onConfirm={() => game.send({ kind: "skip" })}
          onClose={() => setSkipAskedAt(null)}
        />
      )}
    </>
  );
}

export function RoundStatus({ game: { snapshot, refusal, isSending }, stage, word }: Props): VNode {
  if (refusal) return <span class="warning">{text.problem(refusal)}</span>;
  if (isSending) return <span class="muted">{text.sending}</span>;
  if (isOver(snapshot)) return <span class="accent">{describeState(snapshot)}</span>;
  if (!waitsForViewer(snapshot)) return <span class="muted">{describeState(snapshot)}</span>;
  if (!stage.isRoundOpen) return <span>{stage.round === 0 ? text.pass.beforeRound : text.pass.afterRound}</span>;
  if (word.scored?.problem) return <span class="muted">{text.problem(word.scored.problem)}</span>;
  if (stage.lock !== null) return <span class="accent">{text.pass.hurry(nameAt(snapshot, stage.lock))}</span>;
  return <span>{word.tiles.length > 0 ? text.pass.unchecked : text.pass.build}</span>;
}
