import type { ComponentChildren, VNode } from "preact";
import type { PassStage, Premium, TileKind } from "../server/protocol";
import { t } from "../text/catalogue";
import { describeVerdict } from "../text/phrases";
import { laid } from "../tiles/plan";
import { face, Tile } from "../tiles/Tile";
import { classes } from "../ui/classes";
import { PREMIUM_CLASSES, premiumLabel, premiumName } from "../ui/premiums";
import { spelling, wordOfRound, wordOn } from "./cards";
import type { Word } from "./useWord";

interface Props {
  title: string;
  stage: PassStage;
  seat: number;
  alphabet: TileKind[];
  /** The viewer's own card takes the word that they are putting together. */
  word?: Word;
  children?: ComponentChildren;
}

function ground(premium: Premium, isCovered: boolean): VNode {
  return <span class="ground">{!isCovered && premiumLabel(premium)}</span>;
}

function emptyRowName(row: number, premiums: Premium[]): string {
  const named = premiums.flatMap((premium, index) =>
    premium === "." ? [] : t("pass-premium-at", { premium: premiumName(premium), position: index + 1 }),
  );
  return [t("pass-empty-row", { row }), ...named].join(", ");
}

function filledRowName(row: number, word: string, score: number | null): string {
  return score === null ? t("pass-filled-row", { row, word }) : t("pass-scored-row", { row, word, score });
}

export function Card({ title, stage, seat, alphabet, word, children }: Props): VNode {
  const latest = wordOfRound(stage, seat);

  function fixedRow(row: number, premiums: Premium[]): VNode {
    const placed = wordOn(stage, seat, row);
    const name = placed ? filledRowName(row, spelling(placed.tiles), placed.score) : emptyRowName(row, premiums);
    return (
      <div key={row} class="card-row" role="img" aria-label={name}>
        {premiums.map((premium, index) => {
          const tile = placed?.tiles[index];
          return (
            <span key={index} class={classes("square", PREMIUM_CLASSES[premium])}>
              {ground(premium, tile !== undefined)}
              {tile && <Tile tile={tile} alphabet={alphabet} look={placed === latest ? "last" : undefined} />}
            </span>
          );
        })}
        <span class="row-score">{placed?.score}</span>
      </div>
    );
  }

  return (
    <section class={classes("card", word && "own")} aria-label={title}>
      <h2>{title}</h2>
      <div class="card-rows" data-drop-area={word && ""} style={{ "--rows": stage.premiums.length }}>
        {stage.premiums.map((marks, index) => {
          const [row, premiums] = [index + 1, [...marks] as Premium[]];
          if (!word?.canPlace || wordOn(stage, seat, row)) return fixedRow(row, premiums);
          return <OpenRow key={row} {...{ row, premiums, word, alphabet }} />;
        })}
      </div>
      <div class="card-foot">
        {latest && <p class="verdict">{describeVerdict(spelling(latest.tiles), latest)}</p>}
        {children}
      </div>
    </section>
  );
}

/** An empty row of the viewer's card. Pressing it moves the word there. */
function OpenRow(props: { row: number; premiums: Premium[]; word: Word; alphabet: TileKind[] }): VNode {
  const { row, premiums, word, alphabet } = props;
  const { drag } = word;
  const tiles = row === word.row ? laid(word.plan) : [];
  const score = word.scored?.scores?.find((scored) => scored.row === row)?.score ?? null;
  const name =
    tiles.length > 0
      ? filledRowName(row, spelling(tiles.map(face)), score)
      : [emptyRowName(row, premiums), ...(score === null ? [] : [t("pass-row-would", { score })])].join(", ");

  function onClick({ target }: MouseEvent): void {
    const tapped = (target as Element).closest<HTMLElement>("[data-place]");
    const tile = tiles[Number(tapped?.dataset.place)];
    if (tile) word.tapLaid(tile);
    else word.chooseRow(row);
  }

  return (
    <button type="button" class="card-row" aria-label={name} aria-pressed={row === word.row} onClick={onClick}>
      {premiums.map((premium, place) => {
        const tile = tiles[place];
        const square = (row - 1) * premiums.length + place;
        const isTarget = drag?.target.kind === "square" && drag.target.square === square;
        return (
          <span
            key={place}
            class={classes("square", PREMIUM_CLASSES[premium], tile && "draggable", isTarget && "target")}
            data-place={place}
            data-drop={square}
            onPointerDown={(event) => tile && word.startDrag(event, tile.id)}
          >
            {ground(premium, tile !== undefined)}
            {tile && <Tile tile={face(tile)} alphabet={alphabet} look="laid" isLifted={tile.id === drag?.id} />}
          </span>
        );
      })}
      <span class="row-score">{score}</span>
    </button>
  );
}
