import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { formatClock } from "../game/Clock";
import { Frame } from "../game/Frame";
import { NewGame } from "../game/NewGame";
import { Players } from "../game/Players";
import { isOver, isPlaying, waitsForViewer } from "../game/standing";
import type { ClassicStage } from "../server/protocol";
import type { Game } from "../server/useGame";
import { useScores } from "../server/useScores";
import { t } from "../text/catalogue";
import { toBoardTiles } from "../tiles/plan";
import { planSourceOf } from "../tiles/usePlan";
import { useTyping } from "../tiles/useTyping";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { useMediaQuery } from "../ui/useMediaQuery";
import { Board } from "./Board";
import { ChancesDialog } from "./ChancesDialog";
import { History } from "./History";
import { MenuActions } from "./MenuActions";
import { latestMeaning, scoresAfter } from "./position";
import { Stepper, StepperStatus } from "./Stepper";
import { Turn, TurnStatus } from "./Turn";
import { Unseen } from "./Unseen";
import { useHint } from "./useHint";
import { type Laying, useLaying } from "./useLaying";
import { type Replay, useReplay } from "./useReplay";
import { useZoom } from "./useZoom";
import { legalScore } from "./Words";
import { ZoomButton } from "./ZoomButton";

/** Where the history and the unseen tiles fit beside the board. layout.css has the same query. */
const WIDE_SCREEN = "(min-width: 900px) and (min-height: 600px)";

export function ClassicGame({ game, stage }: { game: Game; stage: ClassicStage }): VNode {
  const { api, snapshot } = game;
  const isWide = useMediaQuery(WIDE_SCREEN);
  const [dialog, setDialog] = useState<"history" | "unseen" | "chances" | null>(null);
  const zoom = useZoom();
  const { history: moves, club } = stage;
  const ownMoves = moves.filter((entry) => entry.seat === snapshot.seat).length;
  const progress = { canLay: isPlaying(snapshot), turn: snapshot.turn, moves: moves.length, ownMoves };
  const laying = useLaying({ ...planSourceOf(game), ...progress }, stage, zoom);
  const scored = useScores(game, toBoardTiles(laying.plan), (tiles) => api.score(snapshot.id, tiles));
  const replay = useReplay(game, stage);
  const hints = useHint(game, laying);
  const { shown, position } = replay;
  const { chances } = replay.review;
  const close = (): void => setDialog(null);

  function showMove(index: number): void {
    close();
    zoom.reset();
    replay.show({ index });
  }

  function askForHint(): void {
    if (shown) replay.show(null);
    hints.ask();
  }

  const meaning = shown ? stage.history[shown.index]?.meaning : latestMeaning(stage, snapshot.players.length);
  const history = <History {...{ snapshot, stage }} shown={shown?.index} onShow={showMove} />;
  const unseen = <Unseen {...{ snapshot, stage }} />;
  const bag = t("unseen-bag", { count: stage.bag });
  const tools = (
    <>
      {stage.offers.hint && (
        <Button
          look="quiet"
          label={t("hint-button")}
          isDisabled={!waitsForViewer(snapshot) || hints.isLoading || game.isSending}
          onClick={askForHint}
        >
          <Icon name="hint" />
        </Button>
      )}
      <ZoomButton zoom={zoom} focused={laying.focused} />
      {!isWide && (
        <Button look="quiet" label={t("history-title")} onClick={() => setDialog("history")}>
          <Icon name="history" />
        </Button>
      )}
    </>
  );

  return (
    <Frame
      game={game}
      tools={tools}
      overtime={club && !club.awaitsAcceptance ? club.overtime : 0}
      menuActions={(onClose) => <MenuActions {...{ game, stage, replay, onClose }} />}
      facts={
        <Button look="quiet" onClick={() => setDialog("unseen")}>
          {bag}
        </Button>
      }
    >
      <Players
        snapshot={snapshot}
        earlierScores={shown ? scoresAfter(stage, shown.index + 1, snapshot.players.length) : undefined}
        activity={(player, seat) =>
          player.isAwaited ? t("players-to-play") : club ? formatClock(club.clocks[seat] ?? 0) : ""
        }
      />
      <Board
        {...{ stage, position, laying, zoom }}
        alphabet={snapshot.alphabet}
        isEarlier={shown !== null}
        score={legalScore(scored)}
        hinted={shown ? [] : hints.squares}
      />
      <div class="controls">
        <p class="meaning muted" title={meaning ?? undefined}>
          {meaning}
        </p>
        <p class="status" role="status">
          {shown ? (
            <StepperStatus {...{ snapshot, stage, replay, shown }} />
          ) : (
            <TurnStatus
              game={{ ...game, refusal: game.refusal ?? replay.review.problem }}
              hint={hints.answer}
              {...{ stage, laying, scored }}
            />
          )}
        </p>
        {shown ? (
          <Stepper {...{ snapshot, stage, replay, shown }} onOpenChances={() => setDialog("chances")} />
        ) : isPlaying(snapshot) ? (
          <Turn {...{ game, stage, laying, scored }} shownAt={replay.changedAt} />
        ) : (
          <NotPlaying {...{ game, laying, replay }} />
        )}
      </div>
      {isWide && (
        <div class="side">
          <h2>{t("history-title")}</h2>
          {history}
          <h2>{t("unseen-title")}</h2>
          {unseen}
        </div>
      )}
      {dialog === "chances" && chances && (
        <ChancesDialog {...{ snapshot, stage, chances }} onShow={showMove} onClose={close} />
      )}
      {dialog && dialog !== "chances" && (
        <Dialog title={t(`${dialog}-title`)} onClose={close}>
          {dialog === "history" ? history : unseen}
        </Dialog>
      )}
    </Frame>
  );
}

/** What a spectator has in place of a rack, and a player once the game is over. */
function NotPlaying({ game, laying, replay }: { game: Game; laying: Laying; replay: Replay }): VNode {
  const { snapshot } = game;
  const { isLoading } = replay.review;
  useTyping(snapshot.alphabet, { onArrow: laying.typing.onArrow });
  if (!isOver(snapshot)) return <p class="message muted">{t("turn-watching")}</p>;
  return (
    <div class="actions">
      {snapshot.status === "finished" && snapshot.seat !== null && (
        <Button isDisabled={isLoading} onClick={replay.openReview}>
          {isLoading ? t("review-loading") : t("review-open")}
        </Button>
      )}
      <NewGame game={game} />
    </div>
  );
}
