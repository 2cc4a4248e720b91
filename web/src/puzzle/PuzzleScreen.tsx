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
import { text } from "../text";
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
    <Notice message={problem ? text.problem(problem) : text.opening}>
      {problem && <Button onClick={() => location.reload()}>{text.tryAgain}</Button>}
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
    if (problem) return <span class="warning">{text.problem(problem)}</span>;
    if (laying.missing) return <span class="warning">{text.tiles.noSuchTile(laying.missing)}</span>;
    return tiles.length > 0 ? <Words scored={scored} isChecked /> : text.puzzle.state(puzzle);
  }

  return (
    <main class="game puzzle">
      <div class="bar">
        <h1 class="fact">{text.puzzle.title(source)}</h1>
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
          {answer?.meaning ?? (source.kind === "daily" && source.streak > 0 && text.puzzle.streak(source.streak))}
        </p>
        <p class="status" role="status">
          {status()}
        </p>
        {isOpen ? (
          <LayingRack {...{ laying, alphabet }} />
        ) : (
          <FixedRack label={text.tiles.rack} letters={rack} alphabet={alphabet} />
        )}
        {isOpen ? (
          <div class="actions" key="open">
            <RecallOrShuffle laying={laying} />
            {source.kind !== "daily" && (
              <Button onClick={() => send(() => api.revealPuzzle(id))}>{text.puzzle.giveUp}</Button>
            )}
            <Button look="primary" isDisabled={!canTry} onClick={makeTry}>
              {text.turn.play(legalScore(scored))}
            </Button>
          </div>
        ) : (
          <div class="actions" key="finished">
            <Button isDisabled={isSending} onClick={() => send(() => api.newPuzzle("practice"))}>
              {source.kind === "daily" ? text.puzzle.practice : text.puzzle.next}
            </Button>
            {source.kind === "daily" ? (
              <Button look="primary" onClick={() => setSharing(true)}>
                {text.puzzle.share}
              </Button>
            ) : (
              <Button onClick={() => send(() => api.newPuzzle("today"))}>{text.puzzle.today}</Button>
            )}
          </div>
        )}
      </div>
      {isSharing && <ShareDialog result={text.puzzle.result(puzzle)} onClose={() => setSharing(false)} />}
    </main>
  );
}

function Tries({ puzzle: { tries, triesAllowed, triesLeft } }: { puzzle: Puzzle }): VNode {
  return (
    <ol class="players" aria-label={text.puzzle.tries}>
      {Array.from({ length: triesAllowed }, (_, index) => {
        const made = tries[index];
        const isMarked = made ? made.percent === 100 : triesLeft > 0 && index === tries.length;
        return (
          <li key={index} class={classes(isMarked && "marked")}>
            <span class="name">{made ? made.play.word : text.puzzle.tryNumber(index + 1)}</span>{" "}
            <strong>{made?.play.score ?? "–"}</strong> <small>{made && `${made.percent}%`}</small>
          </li>
        );
      })}
    </ol>
  );
}
