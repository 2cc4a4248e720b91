import type { VNode } from "preact";
import type { Player, Snapshot } from "../server/protocol";
import { t } from "../text/catalogue";
import { playerName } from "../text/phrases";
import { classes } from "../ui/classes";
import { isWinner } from "./standing";

interface Props {
  snapshot: Snapshot;
  /** The scores at an earlier move, in place of the present ones. */
  earlierScores?: number[];
  /** What a seat that is still in the game is doing. */
  activity?(player: Player, seat: number): string;
}

export function Players({ snapshot, earlierScores, activity }: Props): VNode {
  function note(player: Player, seat: number): string {
    if (earlierScores) return "";
    if (player.hasResigned) return t("players-resigned");
    if (isWinner(snapshot, player)) return t("players-winner");
    return snapshot.status === "running" ? (activity?.(player, seat) ?? "") : "";
  }

  return (
    <ol class="players" aria-label={t("players-label")}>
      {snapshot.players.map((player, seat) => (
        <li key={seat} class={classes(!earlierScores && (player.isAwaited || isWinner(snapshot, player)) && "marked")}>
          <span class="name">
            <bdi>{playerName(player.who)}</bdi>
            {seat === snapshot.seat && <span class="visually-hidden"> ({t("players-you")})</span>}
          </span>{" "}
          <strong>{earlierScores?.[seat] ?? player.score}</strong> <small>{note(player, seat)}</small>
        </li>
      ))}
    </ol>
  );
}
