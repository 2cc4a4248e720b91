import { useEffect, useRef, useState } from "preact/hooks";
import { BLANK, type BoardLayout } from "../server/protocol";
import type { TypedTile } from "../tiles/keys";
import * as plans from "../tiles/plan";
import { type Drag, type StartDrag, useDrag } from "../tiles/useDrag";
import { type ChangePlan, type PlanSource, usePlan } from "../tiles/usePlan";
import type { TypingHandlers } from "../tiles/useTyping";
import { type Direction, offset, seek } from "./position";
import type { Zoom } from "./useZoom";

/** The arrow on the board, where the next typed or tapped tile goes. */
export interface Cursor {
  square: number;
  direction: Direction;
}

export interface Laying {
  plan: plans.Plan;
  changePlan: ChangePlan;
  drag: Drag | null;
  startDrag: StartDrag;
  /** The tile on the rack that was tapped, and waits for a square. */
  selected: number | null;
  cursor: Cursor | null;
  /** The square that has the board's keyboard focus. */
  focused: number;
  /** The laid blank whose letter is being chosen. */
  choosing: plans.PlanTile | undefined;
  /** A letter that was just typed, and is not on the rack. */
  missing: string | null;
  /** Whether someone has moved since the viewer last touched the plan. */
  isBehind: boolean;
  /** With no letter, the blank goes back to the rack. */
  chooseLetter(letter: string | null): void;
  tapTile(id: number): void;
  tapSquare(square: number): void;
  recall(): void;
  typing: TypingHandlers;
}

/** The game or the puzzle in which tiles are laid. */
export interface LayingSource extends PlanSource {
  canLay: boolean;
  turn: number;
  /** How many moves there have been in all, and how many of them are the viewer's. */
  moves: number;
  ownMoves: number;
}

/** The three ways to lay tiles on the board: dragging, tapping and typing. */
export function useLaying(source: LayingSource, stage: BoardLayout, zoom: Zoom): Laying {
  const { canLay, turn, moves, ownMoves } = source;
  const size = stage.premiums.length;
  const filled = new Set(stage.board.map((tile) => tile.square));
  const [plan, storePlan] = usePlan(source, (square) => canLay && !filled.has(square));
  const [plannedAtTurn, setPlannedAtTurn] = useState(turn);
  const [selected, setSelected] = useState<number | null>(null);
  const [arrow, setCursor] = useState<Cursor | null>(null);
  const [focused, setFocused] = useState(stage.star);
  const [tappedBlank, setTappedBlank] = useState<number | null>(null);
  const [lacked, setLacked] = useState<{ letter: string; plan: plans.Plan } | null>(null);
  const lastTyped = useRef<{ id: number; square: number } | null>(null);
  const missing = lacked?.plan === plan ? lacked.letter : null;
  const laid = plans.laid(plan);
  const laidAt = (square: number) => laid.find((tile) => tile.square === square);
  const cursor = canLay ? arrow : null;
  const choosing = plans.unchosenBlank(plan) ?? laid.find((tile) => tile.id === tappedBlank);

  useEffect(putDown, [ownMoves]);

  const changePlan: ChangePlan = (change) => {
    setPlannedAtTurn(turn);
    storePlan(change);
  };

  const [drag, startDrag] = useDrag((id, target) => {
    putDown();
    if (target.kind === "square") layOn(id, target.square);
    else
      changePlan((old) => (target.index === null ? plans.takeBack(old, id) : plans.putOnRack(old, id, target.index)));
  });

  // A new move is shown on the whole board, unless a tile is in the air.
  useEffect(() => {
    if (!drag) zoom.reset();
  }, [moves]);

  function putDown(): void {
    setSelected(null);
    setCursor(null);
  }

  function layOn(id: number, square: number): void {
    changePlan((old) => plans.lay(old, id, square));
    setFocused(square);
    zoom.zoomTo(square);
  }

  function moveCursor(square: number, direction: Direction): void {
    setCursor({ square, direction });
    focus(square);
  }

  function focus(square: number): void {
    setFocused(square);
    zoom.viewport.current?.querySelector<HTMLElement>(`[data-square="${square}"]`)?.focus({ preventScroll: true });
    zoom.reveal(square);
  }

  /** The first empty square from the cursor on, and where the cursor goes once a tile is laid there. */
  function placeAt({ square: from, direction }: Cursor, tiles: plans.Plan): { square: number; next: Cursor } | null {
    const isEmpty = (square: number): boolean => !filled.has(square) && !tiles.some((tile) => tile.square === square);
    const square = isEmpty(from) ? from : seek(from, direction, 1, size, isEmpty);
    if (square === null) return null;
    return { square, next: { square: seek(square, direction, 1, size, isEmpty) ?? square, direction } };
  }

  function tapTile(id: number): void {
    const place = cursor && placeAt(cursor, plan);
    if (!place) {
      setSelected(selected === id ? null : id);
      return;
    }
    changePlan((old) => plans.lay(old, id, place.square));
    setCursor(place.next);
    setFocused(place.next.square);
    zoom.zoomTo(place.next.square);
  }

  function typeTiles(typed: TypedTile[]): void {
    if (!canLay) return;
    let next = plan;
    let at: Cursor = cursor ?? { square: focused, direction: "across" };
    let lacking: string | null = null;
    for (const { letter, wantsBlank, replaces } of typed) {
      if (replaces && lastTyped.current) {
        next = plans.takeBack(next, lastTyped.current.id);
        at = { ...at, square: lastTyped.current.square };
      }
      lastTyped.current = null;
      const tile = plans.tileFor(next, letter, wantsBlank);
      if (!tile) lacking = letter;
      const place = placeAt(at, next);
      if (!tile || !place) break;
      next = plans.choose(plans.lay(next, tile.id, place.square), tile.id, letter);
      at = place.next;
      lastTyped.current = { id: tile.id, square: place.square };
    }
    setLacked(lacking ? { letter: lacking, plan: next } : null);
    if (next === plan) return;
    changePlan(() => next);
    setSelected(null);
    moveCursor(at.square, at.direction);
  }

  /** Typing skips the tiles on the board, so R R may be the two ends of R(A)R. The rack decides which is meant. */
  function standsAlone(letter: string, longer: string): boolean {
    if (!cursor || !lastTyped.current) return false;
    const hasSkipped = seek(lastTyped.current.square, cursor.direction, 1, size, () => true) !== cursor.square;
    const holds = (wanted: string): boolean => plans.tileFor(plan, wanted, false)?.letter === wanted;
    return hasSkipped && holds(letter) && !holds(longer);
  }

  function tapSquare(square: number): void {
    setFocused(square);
    const tile = laidAt(square);
    if (!canLay || filled.has(square)) return;
    if (selected !== null) {
      layOn(selected, square);
      putDown();
    } else if (tile?.letter === BLANK) {
      setTappedBlank(tile.id);
    } else if (tile) {
      changePlan((old) => plans.takeBack(old, tile.id));
      setCursor(cursor && { ...cursor, square });
    } else if (cursor?.square !== square) {
      setCursor({ square, direction: "across" });
    } else {
      setCursor(cursor.direction === "across" ? { square, direction: "down" } : null);
    }
  }

  function chooseLetter(letter: string | null): void {
    setTappedBlank(null);
    if (!choosing) return;
    changePlan((old) => (letter ? plans.choose(old, choosing.id, letter) : plans.takeBack(old, choosing.id)));
  }

  function recall(): void {
    changePlan(plans.recall);
    putDown();
    zoom.reset();
  }

  const typing: Laying["typing"] = {
    onTiles: typeTiles,
    standsAlone,
    onBackspace() {
      const { square: from, direction } = cursor ?? { square: focused, direction: "across" };
      const before = seek(from, direction, -1, size, (square) => !filled.has(square));
      const tile = laidAt(from) ?? (before === null ? undefined : laidAt(before)) ?? laid.at(-1);
      if (!tile) return;
      changePlan((old) => plans.takeBack(old, tile.id));
      moveCursor(tile.square, direction);
    },
    onEscape: recall,
    onArrow(columns, rows) {
      const isOnBoard = zoom.viewport.current?.contains(document.activeElement);
      const square = (isOnBoard ? offset(focused, columns, rows, size) : null) ?? focused;
      moveCursor(square, cursor?.direction ?? "across");
    },
  };

  return {
    ...{ plan, changePlan, drag, startDrag, selected, cursor, focused, choosing, missing },
    ...{ chooseLetter, tapTile, tapSquare, recall, typing },
    isBehind: plannedAtTurn !== turn,
  };
}
