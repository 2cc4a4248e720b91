import type { VNode } from "preact";
import { useApp } from "../game/context";
import { isPlaying, nameAt, waitsForViewer } from "../game/standing";
import type { ClassicStage } from "../server/protocol";
import type { Game } from "../server/useGame";
import { text } from "../text";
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
      {offers.undo && item(text.menu.undo, () => send({ kind: "undo" }))}
      {offers.howGood && item(text.menu.howGood, replay.openReview)}
      {!isLocal && waitsForPerson && !waitsForViewer(snapshot) && item(text.menu.nudge, () => send({ kind: "nudge" }))}
      {offers.remove.map((seat) =>
        item(text.menu.remove(nameAt(snapshot, seat)), () => send({ kind: "remove", seat })),
      )}
    </>
  );
}
