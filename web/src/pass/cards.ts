import type { LetterTile, PassStage, PassWord } from "../server/protocol";

/** The word on a row of a seat's card. A word that a challenge removed is not on it. */
export function wordOn({ words }: PassStage, seat: number | null, row: number): PassWord | undefined {
  const isOnCard = ({ status }: PassWord): boolean => status === "unchallenged" || status === "upheld";
  return words.find((word) => word.seat === seat && word.row === row && isOnCard(word));
}

export function emptyRows(stage: PassStage, seat: number | null): number[] {
  return stage.premiums.map((_, index) => index + 1).filter((row) => !wordOn(stage, seat, row));
}

/** What a seat placed in the present round, whatever has become of it. */
export function wordOfRound({ words, round }: PassStage, seat: number): PassWord | undefined {
  return words.find((word) => word.seat === seat && word.round === round);
}

export function spelling(tiles: LetterTile[]): string {
  return tiles.map(({ letter }) => letter).join("");
}
