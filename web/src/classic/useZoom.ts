import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Point } from "../tiles/dropTarget";

/** A board with smaller squares than this zooms by itself, to squares of the larger size. Both are in pixels. */
const SMALL_SQUARE = 32;
const ZOOMED_SQUARE = 42;
const MAX_ZOOM = 3;
const ANIMATION_MS = 180;

export interface Zoom {
  /** The element that scrolls. Its child is sized by `--zoom`, and its grandchild is the board. */
  viewport: RefObject<HTMLDivElement | null>;
  isZoomed: boolean;
  toggle(square: number): void;
  reset(): void;
  /** Brings a square and its neighbours into view, and zooms to it if the squares are small. */
  zoomTo(square: number): void;
  /** Brings a square and its neighbours into view. */
  reveal(square: number): void;
}

function middle({ left, top, width, height }: DOMRect): Point {
  return { x: left + width / 2, y: top + height / 2 };
}

/** Zooms the board alone. It is laid out larger and scrolls natively, so its text stays sharp. */
export function useZoom(): Zoom {
  const viewport = useRef<HTMLDivElement>(null);
  const factor = useRef(1);
  const [isZoomed, setZoomed] = useState(false);
  const cell = (square: number) => viewport.current?.querySelector(`[data-square="${square}"]`);

  /** Sets the zoom, and scrolls so that the part of the board that was at `from` is at `to`. */
  function apply(wanted: number, from: Point, to: Point, isAnimated: boolean): void {
    const area = viewport.current;
    const board = area?.firstElementChild?.firstElementChild;
    if (!area || !board) return;
    const before = board.getBoundingClientRect();
    for (const animation of board.getAnimations()) animation.cancel();
    factor.current = Math.min(Math.max(wanted, 1), MAX_ZOOM);
    area.style.setProperty("--zoom", String(factor.current));
    const resized = board.getBoundingClientRect();
    const growth = resized.width / before.width;
    area.scrollBy(
      resized.left + (from.x - before.left) * growth - to.x,
      resized.top + (from.y - before.top) * growth - to.y,
    );
    setZoomed(factor.current > 1);
    if (!isAnimated || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    const after = board.getBoundingClientRect();
    const start = `translate(${before.left - after.left}px, ${before.top - after.top}px) scale(${1 / growth})`;
    board.animate({ transform: [start, "none"] }, { duration: ANIMATION_MS, easing: "ease-out" });
  }

  function zoomIn(square: number): void {
    const box = cell(square)?.getBoundingClientRect();
    if (!box || !viewport.current) return;
    const centre = middle(viewport.current.getBoundingClientRect());
    apply(Math.max(ZOOMED_SQUARE / box.width, 1.4), middle(box), centre, true);
  }

  function reset(): void {
    if (factor.current > 1) apply(1, { x: 0, y: 0 }, { x: 0, y: 0 }, true);
  }

  function reveal(square: number): void {
    if (factor.current > 1) cell(square)?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }

  useEffect(() => {
    const area = viewport.current;
    let pinch: { spread: number; centre: Point } | null = null;

    function onTouch(event: TouchEvent): void {
      const fingers = [...event.touches].filter((touch) => area?.contains(touch.target as Node));
      const [first, second] = fingers;
      const last = pinch;
      pinch = null;
      if (!first || !second || document.querySelector(".dragged")) return;
      pinch = {
        spread: Math.hypot(first.clientX - second.clientX, first.clientY - second.clientY) || 1,
        centre: { x: (first.clientX + second.clientX) / 2, y: (first.clientY + second.clientY) / 2 },
      };
      if (event.cancelable) event.preventDefault();
      if (last) apply((factor.current * pinch.spread) / last.spread, last.centre, pinch.centre, false);
    }

    const stopped = new AbortController();
    for (const type of ["touchstart", "touchmove", "touchend", "touchcancel"] as const) {
      area?.addEventListener(type, onTouch, { passive: false, signal: stopped.signal });
    }
    return () => stopped.abort();
  }, []);

  return {
    viewport,
    isZoomed,
    reset,
    reveal,
    toggle: (square) => (factor.current > 1 ? reset() : zoomIn(square)),
    zoomTo(square) {
      const isSmall = (cell(square)?.getBoundingClientRect().width ?? SMALL_SQUARE) < SMALL_SQUARE;
      if (factor.current === 1 && isSmall) zoomIn(square);
      else reveal(square);
    },
  };
}
