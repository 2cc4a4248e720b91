import type { VNode } from "preact";
import type { BoardLayout, BoardTile, LetterTile, Premium, TileKind } from "../server/protocol";
import { t } from "../text/catalogue";
import { laid } from "../tiles/plan";
import { face, Tile, type TileLook, tileName } from "../tiles/Tile";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";
import { PREMIUM_CLASSES, premiumLabel, premiumName } from "../ui/premiums";
import { columnName, squareName } from "./position";
import type { Laying } from "./useLaying";
import type { Zoom } from "./useZoom";

/** The tiles that a board shows, apart from the viewer's plan. */
export interface Position {
  tiles: BoardTile[];
  marked: BoardTile[];
  look: TileLook;
}

interface Props {
  stage: BoardLayout;
  alphabet: TileKind[];
  position: Position;
  laying: Laying;
  /** An earlier position hides the plan, and takes no tiles. */
  isEarlier: boolean;
  /** The plan's score, while it is a legal play. */
  score: number | null;
  /** The squares that a hint points to. */
  hinted: number[];
  zoom: Zoom;
}

export function Board({ stage, alphabet, position, laying, isEarlier, score, hinted, zoom }: Props): VNode {
  const size = stage.premiums.length;
  const { drag, focused } = laying;
  const cursor = isEarlier ? null : laying.cursor;
  const planned = isEarlier ? [] : laid(laying.plan);
  const fixed = new Map<number, { tile: LetterTile; look?: TileLook }>();
  for (const tile of position.tiles) fixed.set(tile.square, { tile });
  for (const tile of position.marked) fixed.set(tile.square, { tile, look: position.look });
  const target = drag?.target.kind === "square" ? drag.target.square : null;

  function onKeyDown(event: KeyboardEvent, square: number): void {
    // Once tiles are laid, Enter plays them, unless a selected tile is waiting for a square.
    const isEnter = event.key === "Enter" && (planned.length === 0 || laying.selected !== null);
    if (event.key !== " " && !isEnter) return;
    event.preventDefault();
    if (!isEarlier) laying.tapSquare(square);
  }

  function cell(square: number, premium: Premium): VNode {
    const played = fixed.get(square);
    const mine = planned.find((tile) => tile.square === square);
    const tile = played?.tile ?? (mine && face(mine));
    const arrow = !tile && cursor?.square === square ? cursor.direction : null;
    const contents = tile
      ? [tileName(tile, alphabet), mine && t("board-laid")]
      : [t("board-empty"), premiumName(premium), arrow && t(`board-typing-${arrow}`)];
    return (
      <div
        key={square}
        role="gridcell"
        class={classes(
          "square",
          PREMIUM_CLASSES[premium],
          mine && "draggable",
          target === square && "target",
          hinted.includes(square) && "hinted",
        )}
        aria-label={[squareName(square, size), ...contents].filter(Boolean).join(", ")}
        tabIndex={square === focused ? 0 : -1}
        data-square={square}
        data-drop={played || isEarlier ? undefined : square}
        onPointerDown={(event) => mine && laying.startDrag(event, mine.id)}
        onClick={() => isEarlier || laying.tapSquare(square)}
        onKeyDown={(event) => onKeyDown(event, square)}
      >
        <span class={classes("ground", arrow && "cursor")} aria-hidden="true">
          {arrow ? <Icon name={arrow} /> : square === stage.star ? <Icon name="star" /> : null}
          {!arrow && !tile && square !== stage.star && premiumLabel(premium)}
        </span>
        {tile && (
          <Tile
            key={mine ? "laid" : "played"}
            tile={tile}
            alphabet={alphabet}
            look={mine ? "laid" : played?.look}
            isLifted={mine && mine.id === drag?.id}
          />
        )}
        {score !== null && mine && mine === planned.at(-1) && !drag && (
          <span class="badge" aria-hidden="true">
            {score}
          </span>
        )}
      </div>
    );
  }

  return (
    <div class="field">
      <div class="viewport" ref={zoom.viewport} data-drop-area style={{ "--squares": size }}>
        <div class="extent">
          <div class="board" role="grid" aria-label={t("board-label")}>
            <div class="columns" aria-hidden="true">
              {stage.premiums.map((_, column) => (
                <span key={column}>{columnName(column)}</span>
              ))}
            </div>
            {stage.premiums.map((marks, row) => (
              // biome-ignore lint/a11y/useFocusableInteractive: the focus goes to the squares, and never to a row.
              <div key={row} role="row">
                <span class="row-number" aria-hidden="true">
                  {row + 1}
                </span>
                {[...marks].map((mark, column) => cell(row * size + column, mark as Premium))}
              </div>
            ))}
          </div>
        </div>
      </div>
    </div>
  );
}
