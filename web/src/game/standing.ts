// Questions about a game that both modes ask.

import type { ListedGame, Player } from "../server/protocol";
import { formatList, t } from "../text/catalogue";
import { playerName } from "../text/phrases";

const LONGEST_NAME = 20;

export function viewer({ players, seat }: ListedGame): Player | undefined {
  return seat === null ? undefined : players[seat];
}

export function isOver({ status }: ListedGame): boolean {
  return status === "finished" || status === "closed";
}

/** Whether the viewer has a seat in a running game, and has not resigned. */
export function isPlaying(game: ListedGame): boolean {
  return game.status === "running" && viewer(game)?.hasResigned === false;
}

export function waitsForViewer(game: ListedGame): boolean {
  return isPlaying(game) && viewer(game)?.isAwaited === true;
}

export function isWinner({ status }: ListedGame, player: Player): boolean {
  return status === "finished" && player.rank === 1 && !player.hasResigned;
}

export function nameAt({ players }: ListedGame, seat: number): string {
  return names(players.slice(seat, seat + 1)).join();
}

/** Names for use in a sentence. A long one is cut, so that the rest of the sentence has room. */
export function names(players: Player[]): string[] {
  return players.map(({ who }) => {
    const letters = who.kind === "person" ? [...who.name] : [];
    return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join("")}…` : playerName(who);
  });
}

/** Whose turn it is, or how the game ended. */
export function describeState(game: ListedGame): string {
  if (game.status === "lobby") return t("games-not-started");
  if (isOver(game)) {
    const winners = game.players.filter((player) => isWinner(game, player));
    if (winners.length === 0) return t("end-abandoned");
    if (winners.length > 1) return t("end-shared", { names: formatList(names(winners)) });
    return winners[0] === viewer(game) ? t("end-you-won") : t("end-won", { name: names(winners).join() });
  }
  if (waitsForViewer(game)) return t("turn-yours");
  const awaited = game.players.filter((player) => player.isAwaited);
  return awaited.length > 0 ? t("turn-waiting-for", { names: formatList(names(awaited)) }) : "";
}
