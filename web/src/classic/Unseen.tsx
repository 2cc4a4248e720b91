import type { VNode } from "preact";
import { BLANK, type ClassicStage, type Snapshot } from "../server/protocol";
import { text } from "../text";
import { classes } from "../ui/classes";
import { unseenTiles } from "./position";

export function Unseen({ snapshot, stage }: { snapshot: Snapshot; stage: ClassicStage }): VNode {
  const kinds = unseenTiles(snapshot.alphabet, stage.board, snapshot.rack);
  const total = kinds.reduce((sum, kind) => sum + kind.count, 0);
  return (
    <>
      <p class="muted">{text.unseen.summary(total, stage.bag)}</p>
      <ul class="unseen">
        {kinds.map(({ letter, count }) => (
          <li key={letter} class={classes(count === 0 && "gone", letter === BLANK && "wide")}>
            <strong>{letter === BLANK ? text.tiles.blank : letter}</strong> {count}
          </li>
        ))}
      </ul>
    </>
  );
}
