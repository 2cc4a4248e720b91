import type { ComponentChildren, Ref, VNode } from "preact";
import { classes } from "./classes";

interface Props {
  onClick(): void;
  look?: "primary" | "danger" | "quiet";
  /** A disabled button keeps the focus, so that a keyboard does not lose its place. */
  isDisabled?: boolean;
  isPressed?: boolean;
  /** The name of a button that shows only an icon. */
  label?: string;
  element?: Ref<HTMLButtonElement>;
  children: ComponentChildren;
}

export function Button({ onClick, look, isDisabled, isPressed, label, element, children }: Props): VNode {
  return (
    <button
      type="button"
      ref={element}
      class={classes("button", look)}
      aria-label={label}
      aria-disabled={isDisabled}
      aria-pressed={isPressed}
      // A click leaves the focus where it was, so that Enter still plays the tiles.
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => isDisabled || onClick()}
    >
      {children}
    </button>
  );
}
