import type { ComponentChildren, VNode } from "preact";
import type { Snapshot } from "../server/protocol";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { useApp } from "./context";
import { isPlaying } from "./standing";

interface Props {
  snapshot: Snapshot;
  onResign(): void;
  onClose(): void;
  children?: ComponentChildren;
}

export function Menu({ snapshot, onResign, onClose, children }: Props): VNode {
  const { theme, chooseTheme } = useApp();
  return (
    <Dialog title={text.menu.title} onClose={onClose}>
      {children}
      <Choice label={text.menu.theme} names={text.menu.themes} value={theme} onChange={chooseTheme} />
      <p class="muted">{text.menu.dictionary(snapshot.dictionary)}</p>
      <details>
        <summary>{text.menu.keysTitle}</summary>
        <dl class="keys">
          {text.menu.keys.map(([key, effect]) => (
            <div key={key}>
              <dt>{key}</dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </details>
      {isPlaying(snapshot) && (
        <Button look="danger" onClick={onResign}>
          {text.menu.resign}
        </Button>
      )}
    </Dialog>
  );
}
