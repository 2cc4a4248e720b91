import type { VNode } from "preact";
import { BLANK, type LetterTile, type TileKind } from "../server/protocol";
import { t } from "../text/catalogue";
import { classes } from "../ui/classes";
import type { Plan, PlanTile } from "./plan";
import type { Drag } from "./useDrag";

/** `last` is the last play, `laid` is part of the viewer's plan, and `advice` is a move that the review suggests. */
export type TileLook = "last" | "laid" | "advice";

interface Props {
  tile: LetterTile;
  alphabet: TileKind[];
  look?: TileLook;
  isLifted?: boolean;
}

function value({ letter, blank }: LetterTile, alphabet: TileKind[]): number {
  return alphabet.find((kind) => kind.letter === (blank ? BLANK : letter))?.value ?? 0;
}

function shape(letter: string): "several" | "accented" | null {
  if (letter.length > 1) return "several";
  return letter.normalize("NFD").length > 1 ? "accented" : null;
}

export function face({ letter, chosen = null }: Pick<PlanTile, "letter"> & Partial<PlanTile>): LetterTile {
  return { letter: chosen ?? letter, blank: letter === BLANK };
}

/** What a screen reader says for a tile. */
export function tileName(tile: LetterTile, alphabet: TileKind[]): string {
  if (tile.letter === BLANK) return t("tiles-blank");
  const { letter } = tile;
  return tile.blank ? t("tiles-blank-as", { letter }) : t("tiles-name", { letter, points: value(tile, alphabet) });
}

/** A tile is one `em` wide. Its container names it for screen readers. */
export function Tile({ tile, alphabet, look, isLifted }: Props): VNode {
  return (
    <span class={classes("tile", look, tile.blank && "blank", isLifted && "lifted")} aria-hidden="true">
      {tile.letter !== BLANK && <span class={classes("letter", shape(tile.letter))}>{tile.letter}</span>}
      {!tile.blank && alphabet.length > 0 && <span class="value">{value(tile, alphabet)}</span>}
    </span>
  );
}

export function DraggedTile(props: { drag: Drag | null; plan: Plan; alphabet: TileKind[] }): VNode | null {
  const { drag, plan, alphabet } = props;
  const tile = plan.find(({ id }) => id === drag?.id);
  if (!drag || !tile) return null;
  return (
    <div
      class={classes("dragged", drag.target.kind === "square" && "over-square")}
      style={{ translate: `${drag.at.x}px ${drag.at.y}px` }}
    >
      <Tile tile={face(tile)} alphabet={alphabet} />
    </div>
  );
}
