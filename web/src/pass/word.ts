// In Scrabble Pass, a plan's squares are the places in one word, counted from 0 and with no gaps.

import { laid, type Plan, takeBack } from "../tiles/plan";

function spell(plan: Plan, ids: number[]): Plan {
  return plan.map((tile) => (ids.includes(tile.id) ? { ...tile, square: ids.indexOf(tile.id) } : tile));
}

/** Puts a tile at a place in the word, and moves the later ones along. A full word takes no further tile. */
export function insert(plan: Plan, id: number, place: number, longest: number): Plan {
  const others = laid(plan).flatMap((tile) => (tile.id === id ? [] : tile.id));
  return others.length >= longest ? plan : spell(plan, [...others.slice(0, place), id, ...others.slice(place)]);
}

/** Returns a tile to the rack, and closes the gap. */
export function remove(plan: Plan, id: number): Plan {
  const rest = takeBack(plan, id);
  return spell(
    rest,
    laid(rest).map((tile) => tile.id),
  );
}
