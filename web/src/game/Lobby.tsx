import type { VNode } from "preact";
import type { Game } from "../server/useGame";
import { text } from "../text";
import { Frame } from "./Frame";
import { Players } from "./Players";
import { isOver } from "./standing";

export function Lobby({ game, seats }: { game: Game; seats: number }): VNode {
  const { snapshot } = game;
  return (
    <Frame game={game}>
      <Players snapshot={snapshot} />
      <p class="field message" role="status">
        {isOver(snapshot) ? text.end.abandoned : text.lobby(snapshot.players.length, seats)}
      </p>
    </Frame>
  );
}
