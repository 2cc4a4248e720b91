import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Board } from "../classic/Board";
import { LayingRack, RecallOrShuffle } from "../classic/LayingRack";
import { useLaying } from "../classic/useLaying";
import { useZoom } from "../classic/useZoom";
import { legalScore, Words } from "../classic/Words";
import { ZoomButton } from "../classic/ZoomButton";
import type { Api } from "../server/api";
import type { Puzzle } from "../server/protocol";
import { useScores } from "../server/useScores";
import { t } from "../text/catalogue";
import { describeProblem, describePuzzle, playLabel, puzzleResult, puzzleTitle } from "../text/phrases";
import { toBoardTiles } from "../tiles/plan";
import { FixedRack } from "../tiles/Rack";
import { useTyping } from "../tiles/useTyping";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { Notice } from "../ui/Notice";
import { ShareDialog } from "./ShareDialog";
import { type PuzzleState, usePuzzle } from "./usePuzzle";

export function PuzzleScreen({ api, firstId }: { api: Api; firstId: string }): VNode {
  const state = usePuzzle(api, firstId);
  const { puzzle, problem } = state;
  if (puzzle) return <OpenPuzzle key={puzzle.id} {...{ api, puzzle, state }} />;
  return (
    <Notice message={problem ? describeProblem(problem) : t("opening")}>
      {problem && <Button onClick={() => location.reload()}>{t("try-again")}</Button>}
    </Notice>
  );
}

function OpenPuzzle({ api, puzzle, state }: { api: Api; puzzle: Puzzle; state: PuzzleState }): VNode {
  const { id, alphabet, rack, source, tries, answer } = puzzle;
  const { problem, isSending, send } = state;
  const [isSharing, setSharing] = useState(false);
  const isOpen = puzzle.triesLeft > 0;
  const zoom = useZoom();
  const progress = { canLay: isOpen, turn: 0, moves: tries.length, ownMoves: tries.length };
  const laying = useLaying({ key: `puzzle.${id}`, rack, isSending, ...progress }, puzzle, zoom);
  const tiles = toBoardTiles(laying.plan);
  const scored = useScores({ snapshot: { revision: 0 }, lost: null }, tiles, (laid) => api.scoreInPuzzle(id, laid));
  const canTry = isOpen && !isSending && legalScore(scored) !== null;
  const best = tries.toSorted((one, other) => other.percent - one.percent)[0];

  useTyping(alphabet, { ...laying.typing, onEnter: makeTry });
  useEffect(() => (tries.length > 0 ? laying.recall() : undefined), [tries.length]);
  useEffect(() => (tiles.length > 0 ? state.clearProblem() : undefined), [tiles.length]);

  function makeTry(): void {
    if (canTry) send(() => api.tryPuzzle(id, tiles));
  }

  function status(): VNode | string {
    if (problem) return <span class="warning">{describeProblem(problem)}</span>;
    if (laying.missing) return <span class="warning">{t("tiles-no-such-tile", { letter: laying.missing })}</span>;
    return tiles.length > 0 ? <Words scored={scored} isChecked /> : describePuzzle(puzzle);
  }

  return (
    <main class="game puzzle">
      <div class="bar">
        <h1 class="fact">{puzzleTitle(source)}</h1>
        <ZoomButton zoom={zoom} focused={laying.focused} />
      </div>
      <Tries puzzle={puzzle} />
      <Board
        {...{ laying, zoom, alphabet }}
        stage={puzzle}
        position={{
          tiles: puzzle.board,
          marked: isOpen ? [] : ((answer ?? best)?.play.tiles ?? []),
          look: answer ? "advice" : "last",
        }}
        isEarlier={!isOpen}
        score={legalScore(scored)}
        hinted={[]}
      />
      <div class="controls">
        <p class="meaning muted" title={answer?.meaning ?? undefined}>
          {answer?.meaning ??
            (source.kind === "daily" && source.streak > 0 && t("puzzle-streak", { days: source.streak }))}
        </p>
        <p class="status" role="status">
          {status()}
        </p>
        {isOpen ? (
          <LayingRack {...{ laying, alphabet }} />
        ) : (
          <FixedRack label="tiles-fixed-rack" letters={rack} alphabet={alphabet} />
        )}
        {isOpen ? (
          <div class="actions" key="open">
            <RecallOrShuffle laying={laying} />
            {source.kind !== "daily" && (
              <Button onClick={() => send(() => api.revealPuzzle(id))}>{t("puzzle-give-up")}</Button>
            )}
            <Button look="primary" isDisabled={!canTry} onClick={makeTry}>
              {playLabel(legalScore(scored))}
            </Button>
          </div>
        ) : (
          <div class="actions" key="finished">
            <Button isDisabled={isSending} onClick={() => send(() => api.newPuzzle("practice"))}>
              {source.kind === "daily" ? t("puzzle-practice") : t("puzzle-next")}
            </Button>
            {source.kind === "daily" ? (
              <Button look="primary" onClick={() => setSharing(true)}>
                {t("puzzle-share")}
              </Button>
            ) : (
              <Button onClick={() => send(() => api.newPuzzle("today"))}>{t("puzzle-today")}</Button>
            )}
          </div>
        )}
      </div>
      {isSharing && <ShareDialog result={puzzleResult(puzzle)} onClose={() => setSharing(false)} />}
    </main>
  );
}

function Tries({ puzzle: { tries, triesAllowed, triesLeft } }: { puzzle: Puzzle }): VNode {
  return (
    <ol class="players" aria-label={t("puzzle-tries")}>
      {Array.from({ length: triesAllowed }, (_, index) => {
        const made = tries[index];
        const isMarked = made ? made.percent === 100 : triesLeft > 0 && index === tries.length;
        return (
          <li key={index} class={classes(isMarked && "marked")}>
            <span class="name">{made ? made.play.word : t("puzzle-try-number", { number: index + 1 })}</span>{" "}
            <strong>{made?.play.score ?? "–"}</strong>{" "}
            <small>{made && t("puzzle-percent", { percent: made.percent })}</small>
          </li>
        );
      })}
    </ol>
  );
}
