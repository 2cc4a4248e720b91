import type { VNode } from "preact";
import type { TileKind } from "../server/protocol";
import { t } from "../text/catalogue";
import { BlankDialog } from "../tiles/BlankDialog";
import { laid, shuffle } from "../tiles/plan";
import { Rack } from "../tiles/Rack";
import { DraggedTile } from "../tiles/Tile";
import { Button } from "../ui/Button";
import type { Laying } from "./useLaying";

/** The rack that tiles are laid from, with the tile that is being dragged and the choice of a blank's letter. */
export function LayingRack({ laying, alphabet }: { laying: Laying; alphabet: TileKind[] }): VNode {
  const { plan, changePlan, drag } = laying;
  return (
    <>
      <Rack
        {...{ plan, changePlan, alphabet, drag }}
        startDrag={laying.startDrag}
        selected={laying.selected}
        onTap={laying.tapTile}
      />
      <DraggedTile {...{ drag, plan, alphabet }} />
      {laying.choosing && (
        <BlankDialog
          alphabet={alphabet}
          onChoose={laying.chooseLetter}
          onTakeBack={() => laying.chooseLetter(null)}
          onClose={() => laying.chooseLetter(laying.choosing?.chosen ?? null)}
        />
      )}
    </>
  );
}

export function RecallOrShuffle({ laying }: { laying: Laying }): VNode {
  return laid(laying.plan).length > 0 ? (
    <Button onClick={laying.recall}>{t("tiles-recall")}</Button>
  ) : (
    <Button onClick={() => laying.changePlan(shuffle)}>{t("tiles-shuffle")}</Button>
  );
}
