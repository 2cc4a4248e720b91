import type { ComponentChildren, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../server/useGame";
import { t } from "../text/catalogue";
import { describeProblem, PRODUCT } from "../text/phrases";
import { Button } from "../ui/Button";
import { ConfirmDialog, Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Clock } from "./Clock";
import { useApp } from "./context";
import { GameList } from "./GameList";
import { Menu } from "./Menu";
import { waitsForViewer } from "./standing";

interface Props {
  game: Game;
  /** What goes in the top bar before the clock, and after it. */
  facts?: ComponentChildren;
  tools?: ComponentChildren;
  /** See `Clock`. */
  overtime?: number;
  /** What goes at the top of the menu. */
  menuActions?(closeMenu: () => void): VNode;
  children: ComponentChildren;
}

/** What every game's screen has: the top bar, with its dialogs, and the warning of a lost connection. */
export function Frame({ game, facts, tools, overtime = 0, menuActions, children }: Props): VNode {
  const { session, list } = useApp();
  const [dialog, setDialog] = useState<"games" | "menu" | "resign" | null>(null);
  const { snapshot } = game;
  const close = (): void => setDialog(null);
  const waiting = list.games?.filter((other) => other.id !== snapshot.id && waitsForViewer(other)).length ?? 0;
  const title = waitsForViewer(snapshot) ? t("title-in-turn") : PRODUCT;

  useEffect(() => {
    document.title = title;
  }, [title]);

  function showGames(): void {
    list.refresh();
    setDialog("games");
  }

  return (
    <main class={`game ${snapshot.stage.kind}`}>
      <h1 class="visually-hidden">{PRODUCT}</h1>
      <div class="bar">
        {session.opensOwnGames && (
          <Button
            look="quiet"
            label={waiting > 0 ? t("games-waiting", { count: waiting }) : t("games-title")}
            onClick={showGames}
          >
            <Icon name="games" />
            {waiting > 0 && <span class="badge">{waiting}</span>}
          </Button>
        )}
        {facts}
        <Clock clock={snapshot.clock} receivedAt={game.receivedAt} overtime={overtime} />
        {tools}
        <Button look="quiet" label={t("menu-title")} onClick={() => setDialog("menu")}>
          <Icon name="menu" />
        </Button>
      </div>
      {game.lost && (
        <p class="offline" role="alert">
          {game.lost === "too_many_boards" ? describeProblem(game.lost) : t("reconnecting")}
        </p>
      )}
      {children}
      {dialog === "games" && (
        <Dialog title={t("games-title")} onClose={close}>
          <GameList current={snapshot.id} onOpen={close} />
        </Dialog>
      )}
      {dialog === "menu" && (
        <Menu snapshot={snapshot} onResign={() => setDialog("resign")} onClose={close}>
          {menuActions?.(close)}
        </Menu>
      )}
      {dialog === "resign" && (
        <ConfirmDialog
          title={t("menu-resign-title")}
          warning={t("menu-resign-warning")}
          action={t("menu-resign")}
          onConfirm={() => game.send({ kind: "resign" })}
          onClose={close}
        />
      )}
    </main>
  );
}
