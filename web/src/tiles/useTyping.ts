import { useLayoutEffect, useRef } from "preact/hooks";
import { BLANK, type TileKind } from "../server/protocol";
import { text } from "../text";

export interface TypingHandlers {
  onLetter?(letter: string, wantsBlank: boolean): void;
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

/** The game's letter that a key types, if there is one. */
export function typedLetter({ key, ctrlKey, metaKey }: KeyboardEvent, alphabet: TileKind[]): string | undefined {
  const typed = key.toLocaleUpperCase(text.language);
  return ctrlKey || metaKey ? undefined : alphabet.find(({ letter }) => letter === typed)?.letter;
}

/** Takes typing wherever the focus is, unless a dialog is open. */
export function useTyping(alphabet: TileKind[], handlers: TypingHandlers): void {
  const wantsBlank = useRef(false);

  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      const isShortcut = event.ctrlKey || event.metaKey || event.altKey;
      if (isShortcut || event.defaultPrevented || document.querySelector("dialog[open]")) return;
      const letter = typedLetter(event, alphabet);
      const arrow = ARROWS[event.key];
      // Enter presses the button that has the focus.
      const isOnButton = document.activeElement instanceof HTMLButtonElement;
      if (letter && letter !== BLANK) handlers.onLetter?.(letter, wantsBlank.current);
      else if (arrow) handlers.onArrow?.(...arrow);
      else if (event.key === "Backspace") handlers.onBackspace?.();
      else if (event.key === "Escape") handlers.onEscape?.();
      else if (event.key === "Enter" && !isOnButton) handlers.onEnter?.();
      else if (!letter) return;
      wantsBlank.current = letter === BLANK;
      event.preventDefault();
    }
    window.addEventListener("keydown", onKeyDown);
    return () => window.removeEventListener("keydown", onKeyDown);
  });
}
