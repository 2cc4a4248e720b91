import type { VNode } from "preact";
import { BLANK, type ClassicStage, type Snapshot } from "../server/protocol";
import { t } from "../text/catalogue";
import { classes } from "../ui/classes";
import { unseenTiles } from "./position";

export function Unseen({ snapshot, stage }: { snapshot: Snapshot; stage: ClassicStage }): VNode {
  const kinds = unseenTiles(snapshot.alphabet, stage.board, snapshot.rack);
  const total = kinds.reduce((sum, kind) => sum + kind.count, 0);
  return (
    <>
      <p class="muted">{t("unseen-summary", { count: total, bag: stage.bag, racks: total - stage.bag })}</p>
      <ul class="unseen">
        {kinds.map(({ letter, count }) => (
          <li key={letter} class={classes(count === 0 && "gone", letter === BLANK && "wide")}>
            <strong>{letter === BLANK ? t("tiles-blank") : letter}</strong> {count}
          </li>
        ))}
      </ul>
    </>
  );
}
