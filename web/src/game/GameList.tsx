import type { VNode } from "preact";
import type { ListedGame } from "../server/protocol";
import { text } from "../text";
import { classes } from "../ui/classes";
import { useApp } from "./context";
import { describeState, names, viewer, waitsForViewer } from "./standing";

/** The person's games, with those that wait for them first. */
export function GameList({ current, onOpen }: { current?: string; onOpen?(): void }): VNode | null {
  const { session, list, openGame } = useApp();
  if (!list.games) return null;
  if (list.games.length === 0) return <p>{session.isLocal ? text.games.noneLocal : text.games.none}</p>;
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
        const scores = own === undefined ? theirs.join(" – ") : text.games.scores(own, theirs);
        return (
          <li key={game.id}>
            <button type="button" aria-current={game.id === current} onClick={() => open(game)}>
              <strong>{text.games.against(names(others))}</strong> <span>{scores}</span>{" "}
              <span class={classes(waitsForViewer(game) ? "accent" : "muted")}>{describeState(game)}</span>{" "}
              <span class="muted">{text.modes[game.mode]}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
