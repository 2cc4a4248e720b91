import { useLayoutEffect, useRef } from "preact/hooks";
import { BLANK, type TileKind } from "../server/protocol";
import { isShortcut, NOTHING_PENDING, readKey, type StandsAlone, type TypedTile } from "./keys";

export interface TypingHandlers {
  /** One key can type two tiles, as ß does. */
  onTiles?(tiles: TypedTile[]): void;
  standsAlone?: StandsAlone;
  onBackspace?(): void;
  onEscape?(): void;
  onEnter?(): void;
  onArrow?(columns: number, rows: number): void;
}

export const ARROWS: Record<string, [columns: number, rows: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Takes typing wherever the focus is, unless a dialog is open. */
export function useTyping(alphabet: TileKind[], handlers: TypingHandlers): void {
  const pending = useRef(NOTHING_PENDING);

  useLayoutEffect(() => {
    /** A letter after a click, or after a key that something else took, does not join the one before. */
    function endTile(): void {
      if (pending.current.start) pending.current = NOTHING_PENDING;
    }

    function onKeyDown(event: KeyboardEvent): void {
      if (event.defaultPrevented) endTile();
      if (isShortcut(event) || event.defaultPrevented || document.querySelector("dialog[open]")) return;
      const letters = alphabet.map(({ letter }) => letter);
      const read = readKey(event.key, pending.current, letters, handlers.standsAlone);
      pending.current = read.pending;
      const arrow = ARROWS[event.key];
      // Enter presses the button that has the focus.
      const isOnButton = document.activeElement instanceof HTMLButtonElement;
      if (read.tiles.length > 0) handlers.onTiles?.(read.tiles);
      else if (arrow) handlers.onArrow?.(...arrow);
      else if (event.key === "Backspace") handlers.onBackspace?.();
      else if (event.key === "Escape") handlers.onEscape?.();
      else if (event.key === "Enter" && !isOnButton) handlers.onEnter?.();
      else if (event.key !== BLANK) return;
      event.preventDefault();
    }

    const removed = new AbortController();
    window.addEventListener("keydown", onKeyDown, removed);
    window.addEventListener("pointerdown", endTile, removed);
    return () => removed.abort();
  });
}
