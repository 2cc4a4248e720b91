// Where a dragged tile would land. The page marks its parts with `data-drop-area`, `data-drop` and `data-slot`.

export interface Point {
  x: number;
  y: number;
}

export type DropTarget = { kind: "square"; square: number } | { kind: "rack"; index: number | null };

/** How far outside the board a tile still lands on it, in pixels. */
const BOARD_MARGIN = 8;
/** How far above or below the rack a tile still lands at a chosen place on it. */
const RACK_MARGIN = 60;

export function dropArea(): HTMLElement | null {
  return document.querySelector("[data-drop-area]");
}

export function isWithin({ x, y }: Point, box: DOMRect, margin = 0): boolean {
  return x >= box.left - margin && x <= box.right + margin && y >= box.top - margin && y <= box.bottom + margin;
}

function nearest(selector: string, { x, y }: Point): { element: HTMLElement; distance: number; size: number } | null {
  let best = null;
  for (const element of document.querySelectorAll<HTMLElement>(selector)) {
    const box = element.getBoundingClientRect();
    const distance = Math.hypot(box.left + box.width / 2 - x, box.top + box.height / 2 - y);
    if (!best || distance < best.distance) best = { element, distance, size: box.width };
  }
  return best;
}

/** The nearest free square to the tile, or else the rack. A tile that is dropped far from both keeps its old place. */
export function dropTarget(tile: Point): DropTarget {
  const area = dropArea()?.getBoundingClientRect();
  if (area && isWithin(tile, area, BOARD_MARGIN)) {
    const square = nearest("[data-drop]", tile);
    // From the middle of a filled square, this reaches its four neighbours.
    if (square && square.distance < square.size * 1.2) {
      return { kind: "square", square: Number(square.element.dataset.drop) };
    }
  }
  const slot = nearest("[data-slot]", tile);
  const isNear = slot && slot.distance < slot.size + RACK_MARGIN;
  return { kind: "rack", index: isNear ? Number(slot.element.dataset.slot) : null };
}
