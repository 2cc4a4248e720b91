import type { VNode } from "preact";
import { BLANK, type TileKind } from "../server/protocol";
import { text } from "../text";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Tile } from "./Tile";
import { typedLetter } from "./useTyping";

interface Props {
  alphabet: TileKind[];
  onChoose(letter: string): void;
  onTakeBack(): void;
  onClose(): void;
}

export function BlankDialog({ alphabet, onChoose, onTakeBack, onClose }: Props): VNode {
  const letters = alphabet.filter(({ letter }) => letter !== BLANK);

  function onKeyDown(event: KeyboardEvent): void {
    const letter = typedLetter(event, letters);
    if (!letter) return;
    event.preventDefault();
    onChoose(letter);
  }

  return (
    <Dialog title={text.tiles.chooseLetter} onClose={onClose} onKeyDown={onKeyDown}>
      <div class="tile-choices">
        {letters.map(({ letter }) => (
          <button type="button" key={letter} aria-label={letter} onClick={() => onChoose(letter)}>
            <Tile tile={{ letter, blank: true }} alphabet={alphabet} />
          </button>
        ))}
      </div>
      <Button onClick={onTakeBack}>{text.tiles.takeBack}</Button>
    </Dialog>
  );
}
