import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Frame } from "../game/Frame";
import { NewGame } from "../game/NewGame";
import { Players } from "../game/Players";
import { isOver, isPlaying, nameAt } from "../game/standing";
import type { PassStage, Player } from "../server/protocol";
import type { Game } from "../server/useGame";
import { t } from "../text/catalogue";
import { Button } from "../ui/Button";
import { classes } from "../ui/classes";
import { ConfirmDialog } from "../ui/Dialog";
import { Card } from "./Card";
import { spelling, wordOfRound } from "./cards";
import { Round, RoundStatus } from "./Round";
import { useWord } from "./useWord";

export function PassGame({ game, stage }: { game: Game; stage: PassStage }): VNode {
  const { snapshot } = game;
  const { alphabet, seat: ownSeat } = snapshot;
  const word = useWord(game, stage);
  const [doubted, setDoubted] = useState<{ seat: number; turn: number } | null>(null);
  const wordOf = (seat: number): string => spelling(wordOfRound(stage, seat)?.tiles ?? []);
  const others = snapshot.players.map((_, seat) => seat).filter((seat) => seat !== ownSeat);

  function activity(player: Player, seat: number): string {
    if (!stage.isRoundOpen) return player.isAwaited ? "" : t("progress-ready");
    const progress = stage.progress[seat];
    return progress ? t(`progress-${progress}`) : "";
  }

  return (
    <Frame
      game={game}
      facts={
        <span class="fact">{t("pass-round", { round: Math.max(stage.round, 1), rounds: stage.premiums.length })}</span>
      }
    >
      <Players snapshot={snapshot} activity={activity} />
      <div class={classes("field cards", ownSeat === null && "watched")} style={{ "--others": others.length }}>
        <div class="other-cards">
          {others.map((seat) => (
            <Card key={seat} title={nameAt(snapshot, seat)} {...{ stage, seat, alphabet }}>
              {stage.challenges.includes(seat) && (
                <Button
                  label={t("pass-challenge", { word: wordOf(seat) })}
                  onClick={() => setDoubted({ seat, turn: snapshot.turn })}
                >
                  {t("pass-challenge-confirm")}
                </Button>
              )}
            </Card>
          ))}
        </div>
        {ownSeat !== null && <Card title={t("pass-own-card")} seat={ownSeat} {...{ stage, alphabet, word }} />}
      </div>
      <div class="controls">
        <p class="status" role="status">
          <RoundStatus {...{ game, stage, word }} />
        </p>
        {isPlaying(snapshot) ? (
          <Round {...{ game, stage, word }} />
        ) : isOver(snapshot) ? (
          <div class="actions">
            <NewGame game={game} />
          </div>
        ) : (
          <p class="message muted">{t("turn-watching")}</p>
        )}
      </div>
      {doubted?.turn === snapshot.turn && stage.challenges.includes(doubted.seat) && (
        <ConfirmDialog
          title={t("pass-challenge-title", { word: wordOf(doubted.seat) })}
          warning={t("pass-challenge-warning")}
          action={t("pass-challenge-confirm")}
          onConfirm={() => game.send({ kind: "challenge", seat: doubted.seat })}
          onClose={() => setDoubted(null)}
        />
      )}
    </Frame>
  );
}
