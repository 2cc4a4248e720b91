import type { VNode } from "preact";
import type { Game } from "../server/useGame";
import { t } from "../text/catalogue";
import { Frame } from "./Frame";
import { Players } from "./Players";
import { isOver } from "./standing";

export function Lobby({ game, seats }: { game: Game; seats: number }): VNode {
  const { snapshot } = game;
  return (
    <Frame game={game}>
      <Players snapshot={snapshot} />
      <p class="field message" role="status">
        {isOver(snapshot) ? t("end-abandoned") : t("lobby", { taken: snapshot.players.length, seats })}
      </p>
    </Frame>
  );
}
