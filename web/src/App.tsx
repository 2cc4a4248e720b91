import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ClassicGame } from "./classic/ClassicGame";
import { AppContext, useApp } from "./game/context";
import { GameList } from "./game/GameList";
import { Lobby } from "./game/Lobby";
import { PassGame } from "./pass/PassGame";
import { PuzzleScreen } from "./puzzle/PuzzleScreen";
import type { Api } from "./server/api";
import type { Theme } from "./server/protocol";
import type { SignedIn } from "./server/signIn";
import { useGame } from "./server/useGame";
import { useGameList } from "./server/useGameList";
import { load, save } from "./storage";
import { t } from "./text/catalogue";
import { describeProblem } from "./text/phrases";
import { Notice } from "./ui/Notice";

export function App({ api, session }: SignedIn): VNode {
  const [gameId, setGameId] = useState(() => load<string>("tab", "game") ?? session.game);
  // A theme that was chosen in this browser comes before the one in `/preferences`.
  const [theme, setTheme] = useState(() => load<Theme>("browser", "theme") ?? session.theme);
  const list = useGameList(api, session);

  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);

  function openGame(id: string): void {
    save("tab", "game", id);
    setGameId(id);
    list.refresh();
  }

  function chooseTheme(chosen: Theme): void {
    save("browser", "theme", chosen);
    setTheme(chosen);
  }

  return (
    <AppContext.Provider value={{ session, list, openGame, theme, chooseTheme }}>
      {session.puzzle ? (
        <PuzzleScreen api={api} firstId={session.puzzle} />
      ) : gameId === null ? (
        <Notice message={t("games-title")}>
          <GameList />
        </Notice>
      ) : (
        <OpenGame key={gameId} api={api} id={gameId} />
      )}
    </AppContext.Provider>
  );
}

function OpenGame({ api, id }: { api: Api; id: string }): VNode {
  const { list } = useApp();
  const state = useGame(api, id);
  if (state.kind === "opening") {
    const lost = state.lost === "too_many_boards" ? describeProblem(state.lost) : t("reconnecting");
    return <Notice message={state.lost ? lost : t("opening")} />;
  }
  if (state.kind === "refused") {
    const hasOthers = state.problem !== "link_expired" && list.games !== null;
    return <Notice message={describeProblem(state.problem)}>{hasOthers && <GameList />}</Notice>;
  }
  const { game } = state;
  const { stage } = game.snapshot;
  if (stage.kind === "classic") return <ClassicGame game={game} stage={stage} />;
  if (stage.kind === "pass") return <PassGame game={game} stage={stage} />;
  return <Lobby game={game} seats={stage.seats} />;
}
