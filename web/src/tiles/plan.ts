// A plan is the rack as the player has arranged it, with some of its tiles laid on squares. It exists only in the
// browser, and is always fitted to the rack that the server sent.

import { BLANK, type BoardTile } from "../server/protocol";

export interface PlanTile {
  /** It tells apart tiles of the same letter. */
  id: number;
  letter: string;
  /** A laid tile keeps its place on the rack, which is shown empty. */
  square: number | null;
  /** The letter that a laid blank stands for, once it is chosen. */
  chosen: string | null;
}

export type Plan = readonly PlanTile[];

const onRack = (tile: PlanTile): PlanTile => ({ ...tile, square: null, chosen: null });

/** Drops tiles that have left the rack, adds new ones at its end, and takes back those whose square is not free. */
export function fit(plan: Plan, rack: string[], isFree: (square: number) => boolean): Plan {
  const isBlocked = (tile: PlanTile): boolean => tile.square !== null && !isFree(tile.square);
  const unmatched = [...rack];
  const kept = new Set<PlanTile>();
  // Of two tiles with one letter, the one that has left is the one whose square is now filled.
  for (const tile of [...plan.filter((tile) => !isBlocked(tile)), ...plan.filter(isBlocked)]) {
    const index = unmatched.indexOf(tile.letter);
    if (index < 0) continue;
    unmatched.splice(index, 1);
    kept.add(tile);
  }
  if (kept.size === plan.length && unmatched.length === 0 && !plan.some(isBlocked)) return plan;
  const firstId = Math.max(0, ...plan.map((tile) => tile.id)) + 1;
  return [
    ...plan.filter((tile) => kept.has(tile)).map((tile) => (isBlocked(tile) ? onRack(tile) : tile)),
    ...unmatched.map((letter, index) => ({ id: firstId + index, letter, square: null, chosen: null })),
  ];
}

/** Lays a tile. One that was already on the square goes to where the first came from. */
export function lay(plan: Plan, id: number, square: number): Plan {
  const origin = plan.find((tile) => tile.id === id)?.square;
  if (origin === undefined) return plan;
  return plan.map((tile) => {
    if (tile.id === id) return { ...tile, square };
    if (tile.square !== square) return tile;
    return origin === null ? onRack(tile) : { ...tile, square: origin };
  });
}

export function choose(plan: Plan, id: number, letter: string): Plan {
  return plan.map((tile) => (tile.id === id && tile.letter === BLANK ? { ...tile, chosen: letter } : tile));
}

export function takeBack(plan: Plan, id: number): Plan {
  return plan.map((tile) => (tile.id === id ? onRack(tile) : tile));
}

export function recall(plan: Plan): Plan {
  return plan.map(onRack);
}

/** Puts a tile at a place on the rack, and moves the others along. */
export function putOnRack(plan: Plan, id: number, index: number): Plan {
  const moved = plan.find((tile) => tile.id === id);
  if (!moved) return plan;
  const others = plan.filter((tile) => tile !== moved);
  return [...others.slice(0, index), onRack(moved), ...others.slice(index)];
}

export function shuffle(plan: Plan): Plan {
  return plan
    .map((tile) => ({ tile, order: Math.random() }))
    .sort((first, second) => first.order - second.order)
    .map(({ tile }) => tile);
}

/** The tile to lay for a typed letter: that letter if the rack has it, and otherwise a blank. */
export function tileFor(plan: Plan, letter: string, wantsBlank: boolean): PlanTile | undefined {
  const find = (wanted: string) => plan.find((tile) => tile.square === null && tile.letter === wanted);
  return (wantsBlank ? undefined : find(letter)) ?? find(BLANK);
}

/** Lays these tiles from the rack. */
export function layOut(plan: Plan, tiles: BoardTile[]): Plan {
  return tiles.reduce((old, { letter, blank, square }) => {
    const tile = tileFor(old, letter, blank);
    return tile ? choose(lay(old, tile.id, square), tile.id, letter) : old;
  }, plan);
}

/** The laid tiles, in reading order. */
export function laid(plan: Plan): (PlanTile & { square: number })[] {
  return plan
    .flatMap(({ square, ...tile }) => (square === null ? [] : [{ ...tile, square }]))
    .sort((first, second) => first.square - second.square);
}

/** A laid blank that has no letter yet. */
export function unchosenBlank(plan: Plan): PlanTile | undefined {
  return laid(plan).find((tile) => tile.letter === BLANK && tile.chosen === null);
}

/** The laid tiles as the server takes them. There are none while a blank lacks its letter. */
export function toBoardTiles(plan: Plan): BoardTile[] {
  if (unchosenBlank(plan)) return [];
  return laid(plan).map(({ square, letter, chosen }) => ({
    square,
    letter: chosen ?? letter,
    blank: letter === BLANK,
  }));
}
