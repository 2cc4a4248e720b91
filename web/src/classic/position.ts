// What the page works out from the public record of a classic game. It holds no rule of play or of scoring.

import { BLANK, type BoardTile, type ClassicStage, type RecordedMove, type TileKind } from "../server/protocol";

export type Direction = "across" | "down";

export function columnName(column: number): string {
  return String.fromCharCode("A".charCodeAt(0) + column);
}

/** Such as `H8`. */
export function squareName(square: number, size: number): string {
  return `${columnName(square % size)}${Math.floor(square / size) + 1}`;
}

/** The square that is so many columns and rows away, if it is on the board. */
export function offset(square: number, columns: number, rows: number, size: number): number | null {
  const [column, row] = [(square % size) + columns, Math.floor(square / size) + rows];
  return Math.min(column, row) < 0 || Math.max(column, row) >= size ? null : row * size + column;
}

/** The nearest square after this one (`step` 1) or before it (`step` -1) that passes the test. */
export function seek(
  from: number,
  direction: Direction,
  step: 1 | -1,
  size: number,
  passes: (square: number) => boolean,
): number | null {
  const next = direction === "across" ? offset(from, step, 0, size) : offset(from, 0, step, size);
  return next === null || passes(next) ? next : seek(next, direction, step, size, passes);
}

export function tilesOf(move: RecordedMove | undefined): BoardTile[] {
  return move?.kind === "played" ? move.tiles : [];
}

/** The latest play that was not challenged off. */
export function lastPlay({ history }: ClassicStage): RecordedMove | undefined {
  return history.findLast(({ move }, index) => move.kind === "played" && history[index + 1]?.move.kind !== "withdrawn")
    ?.move;
}

/** The board as it was after this many moves. */
export function boardAfter({ board, history }: ClassicStage, moves: number): BoardTile[] {
  const later = new Set(history.slice(moves).flatMap((entry) => tilesOf(entry.move).map((tile) => tile.square)));
  return board.filter((tile) => !later.has(tile.square));
}

export function scoresAfter({ history }: ClassicStage, moves: number, seats: number): number[] {
  const earlier = history.slice(0, moves);
  return Array.from({ length: seats }, (_, seat) => earlier.findLast((entry) => entry.seat === seat)?.total ?? 0);
}

/** The newest meaning among the last round's moves. */
export function latestMeaning({ history }: ClassicStage, seats: number): string | null {
  return history.slice(-seats).findLast((entry) => entry.meaning)?.meaning ?? null;
}

/** The tiles that are neither on the board nor on the viewer's rack. A letter that has no tile is left out. */
export function unseenTiles(alphabet: TileKind[], board: BoardTile[], rack: string[]): TileKind[] {
  const seen = [...rack, ...board.map((tile) => (tile.blank ? BLANK : tile.letter))];
  return alphabet
    .filter((kind) => kind.count > 0)
    .map((kind) => ({
      ...kind,
      count: kind.count - seen.filter((letter) => letter === kind.letter).length,
    }));
}
