import { useEffect, useRef, useState } from "preact/hooks";
import { waitsForViewer } from "../game/standing";
import { BLANK, type LetterTile, type PassStage, type RowScore, type Scored } from "../server/protocol";
import type { Game } from "../server/useGame";
import { useScores } from "../server/useScores";
import type { TypedTile } from "../tiles/keys";
import * as plans from "../tiles/plan";
import { type Drag, type StartDrag, useDrag } from "../tiles/useDrag";
import { type ChangePlan, planSourceOf, usePlan } from "../tiles/usePlan";
import { emptyRows } from "./cards";
import { insert, remove } from "./word";

export interface Word {
  /** Whether the viewer may still place a word in this round. */
  canPlace: boolean;
  plan: plans.Plan;
  changePlan: ChangePlan;
  drag: Drag | null;
  startDrag: StartDrag;
  tiles: LetterTile[];
  scored: Scored<RowScore[]> | null;
  /** The row that the viewer chose, or else the one where the word scores most. */
  row: number;
  chooseRow(row: number): void;
  /** The blank whose letter is being chosen. */
  choosing: plans.PlanTile | undefined;
  /** With no letter, the blank goes back to the rack. */
  chooseLetter(letter: string | null): void;
  append(id: number): void;
  type(tiles: TypedTile[]): void;
  tapLaid(tile: plans.PlanTile): void;
}

/** The word that the viewer is putting together in a round of Scrabble Pass. */
export function useWord(game: Game, stage: PassStage): Word {
  const { api, snapshot } = game;
  const longest = stage.premiums[0]?.length ?? 0;
  const canPlace = stage.isRoundOpen && waitsForViewer(snapshot);
  const [plan, changePlan] = usePlan(planSourceOf(game), () => canPlace, stage.round);
  const [chosenRow, chooseRow] = useState<number | null>(null);
  const [bestRow, setBestRow] = useState<number | null>(null);
  const [tappedBlank, setTappedBlank] = useState<number | null>(null);
  const lastTyped = useRef<plans.PlanTile | undefined>(undefined);
  const tiles = plans.toBoardTiles(plan).map(({ letter, blank }) => ({ letter, blank }));
  const scored = useScores(game, tiles, (word) => api.rowScores(snapshot.id, word));
  const choosing = plans.unchosenBlank(plan) ?? plans.laid(plan).find((tile) => tile.id === tappedBlank);
  const best = [...(scored?.scores ?? [])].sort((first, second) => second.score - first.score)[0]?.row;
  const rows = emptyRows(stage, snapshot.seat);

  // The word stays on its row while the next scores are on their way.
  useEffect(() => {
    if (best !== undefined) setBestRow(best);
  }, [best]);
  useEffect(() => chooseRow(null), [stage.round]);

  const [drag, startDrag] = useDrag((id, target) => {
    if (target.kind === "rack") {
      changePlan((old) =>
        target.index === null ? remove(old, id) : plans.putOnRack(remove(old, id), id, target.index),
      );
      return;
    }
    chooseRow(Math.floor(target.square / longest) + 1);
    changePlan((old) => insert(old, id, target.square % longest, longest));
  });

  return {
    ...{ canPlace, plan, changePlan, drag, startDrag, tiles, scored, chooseRow, choosing },
    row: [chosenRow, best, bestRow].find((row) => row && rows.includes(row)) ?? rows[0] ?? 1,
    chooseLetter(letter) {
      setTappedBlank(null);
      if (choosing) changePlan((old) => (letter ? plans.choose(old, choosing.id, letter) : remove(old, choosing.id)));
    },
    append(id) {
      if (canPlace) changePlan((old) => insert(old, id, longest, longest));
    },
    type(typed) {
      if (!canPlace) return;
      let next = plan;
      for (const { letter, wantsBlank, replaces } of typed) {
        if (replaces && lastTyped.current) next = remove(next, lastTyped.current.id);
        const tile = plans.laid(next).length < longest ? plans.tileFor(next, letter, wantsBlank) : undefined;
        if (tile) next = insert(plans.choose(next, tile.id, letter), tile.id, longest, longest);
        lastTyped.current = tile;
      }
      changePlan(() => next);
    },
    tapLaid({ id, letter }) {
      if (letter === BLANK) setTappedBlank(id);
      else changePlan((old) => remove(old, id));
    },
  };
}
