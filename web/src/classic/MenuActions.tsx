import type { VNode } from "preact";
import { useApp } from "../game/context";
import { isPlaying, nameAt, waitsForViewer } from "../game/standing";
import type { ClassicStage } from "../server/protocol";
import type { Game } from "../server/useGame";
import { t } from "../text/catalogue";
import { Button } from "../ui/Button";
import type { Replay } from "./useReplay";

interface Props {
  game: Game;
  stage: ClassicStage;
  replay: Replay;
  onClose(): void;
}

/** The menu's buttons for what a player may do in a running classic game, besides making a move. */
export function MenuActions({ game, stage: { offers }, replay, onClose }: Props): VNode | null {
  const { snapshot, send } = game;
  const { isLocal } = useApp().session;
  if (!isPlaying(snapshot)) return null;
  const waitsForPerson = snapshot.players.some((player) => player.isAwaited && player.who.kind === "person");

  function item(label: string, act: () => void): VNode {
    function onClick(): void {
      onClose();
      replay.show(null);
      act();
    }
    return (
      <Button key={label} onClick={onClick}>
        {label}
      </Button>
    );
  }

  return (
    <>
      {offers.undo && item(t("menu-undo"), () => send({ kind: "undo" }))}
      {offers.howGood && item(t("menu-how-good"), replay.openReview)}
      {!isLocal && waitsForPerson && !waitsForViewer(snapshot) && item(t("menu-nudge"), () => send({ kind: "nudge" }))}
      {offers.remove.map((seat) =>
        item(t("menu-remove", { name: nameAt(snapshot, seat) }), () => send({ kind: "remove", seat })),
      )}
    </>
  );
}
