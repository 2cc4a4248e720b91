import { useEffect, useState } from "preact/hooks";
import type { Api } from "./api";
import type { ListedGame, Session } from "./protocol";

const REFRESH_MS = 20_000;

export interface GameList {
  /** It is null until the first answer, and for a link that opens one game only. */
  games: ListedGame[] | null;
  refresh(): void;
}

/** The person's unfinished games. The list is refreshed while the page is visible. */
export function useGameList(api: Api, session: Session): GameList {
  const [games, setGames] = useState<ListedGame[] | null>(null);

  async function refresh(): Promise<void> {
    if (!session.opensOwnGames || document.hidden) return;
    const result = await api.games();
    if (result.ok) setGames(result.value);
  }

  useEffect(() => {
    refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    document.addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", refresh);
    };
  }, [api]);

  return { games, refresh };
}
