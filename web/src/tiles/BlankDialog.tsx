import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { BLANK, type TileKind } from "../server/protocol";
import { t } from "../text/catalogue";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { isShortcut, NOTHING_PENDING, readKey } from "./keys";
import { Tile } from "./Tile";

interface Props {
  alphabet: TileKind[];
  onChoose(letter: string): void;
  onTakeBack(): void;
  onClose(): void;
}

export function BlankDialog({ alphabet, onChoose, onTakeBack, onClose }: Props): VNode {
  const letters = alphabet.map(({ letter }) => letter).filter((letter) => letter !== BLANK);
  const choices = useRef<HTMLDivElement>(null);
  const pending = useRef(NOTHING_PENDING);

  function onKeyDown(event: KeyboardEvent): void {
    if (isShortcut(event)) return;
    const read = readKey(event.key, pending.current, letters);
    pending.current = read.pending;
    const letter = read.tiles[0]?.letter;
    if (!letter) return;
    event.preventDefault();
    // C may be the start of CH, so it only takes the focus, for Enter to choose it.
    if (read.pending.start) choices.current?.querySelectorAll("button")[letters.indexOf(letter)]?.focus();
    else onChoose(letter);
  }

  return (
    <Dialog title={t("tiles-choose-letter")} onClose={onClose} onKeyDown={onKeyDown}>
      <div class="tile-choices" ref={choices}>
        {letters.map((letter) => (
          <button type="button" key={letter} aria-label={letter} onClick={() => onChoose(letter)}>
            <Tile tile={{ letter, blank: true }} alphabet={alphabet} />
          </button>
        ))}
      </div>
      <Button onClick={onTakeBack}>{t("tiles-take-back")}</Button>
    </Dialog>
  );
}
