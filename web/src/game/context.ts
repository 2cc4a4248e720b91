import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Session, Theme } from "../server/protocol";
import type { GameList } from "../server/useGameList";

/** What stays the same from one game to the next. */
export interface AppState {
  session: Session;
  list: GameList;
  openGame(id: string): void;
  theme: Theme;
  chooseTheme(theme: Theme): void;
}

export const AppContext = createContext<AppState | null>(null);

export function useApp(): AppState {
  const state = useContext(AppContext);
  if (!state) throw new Error("useApp needs an AppContext around it");
  return state;
}
