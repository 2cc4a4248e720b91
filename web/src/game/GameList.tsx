import type { VNode } from "preact";
import type { ListedGame } from "../server/protocol";
import { formatList, t } from "../text/catalogue";
import { classes } from "../ui/classes";
import { useApp } from "./context";
import { describeState, names, viewer, waitsForViewer } from "./standing";

/** The person's games, with those that wait for them first. */
export function GameList({ current, onOpen }: { current?: string; onOpen?(): void }): VNode | null {
  const { session, list, openGame } = useApp();
  if (!list.games) return null;
  if (list.games.length === 0) return <p>{session.isLocal ? t("games-none-local") : t("games-none")}</p>;
  const games = [...list.games].sort((first, second) => Number(waitsForViewer(second)) - Number(waitsForViewer(first)));

  function open(game: ListedGame): void {
    onOpen?.();
    openGame(game.id);
  }

  return (
    <ul class="game-list">
      {games.map((game) => {
        const others = game.players.filter((player) => player !== viewer(game));
        const [own, theirs] = [viewer(game)?.score, others.map((player) => player.score)];
        const scores = (own === undefined ? theirs : [t("games-own-score", { score: own }), ...theirs]).join(" – ");
        const title = others.length > 0 ? t("games-against", { names: formatList(names(others)) }) : t("games-alone");
        return (
          <li key={game.id}>
            <button type="button" aria-current={game.id === current} onClick={() => open(game)}>
              <strong>{title}</strong> <span>{scores}</span>{" "}
              <span class={classes(waitsForViewer(game) ? "accent" : "muted")}>{describeState(game)}</span>{" "}
              <span class="muted">{t(`mode-${game.mode}`)}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
