import { useEffect, useRef, useState } from "preact/hooks";
import { type DropTarget, dropArea, dropTarget, isWithin, type Point } from "./dropTarget";

/** A finger carries a tile this many pixels above itself, so that it hides neither the tile nor its square. */
export const FINGER_LIFT = 48;
/** A press that moves less than this is a tap. */
const TOUCH_SLOP = 10;
const MOUSE_SLOP = 4;
/** A zoomed board scrolls once a tile has rested this near to its edge for this long. */
const EDGE = 22;
const EDGE_DELAY_MS = 250;
const EDGE_PIXELS_PER_MS = 0.3;

export interface Drag {
  id: number;
  /** The middle of the tile. */
  at: Point;
  target: DropTarget;
}

export type StartDrag = (event: PointerEvent, id: number) => void;

/**
 * Drags tiles by mouse, pen and finger alike. The listeners are on the window, because the tile's own element goes
 * away if an opponent's move takes its square during the drag. Taps are left to the elements' `click` handlers.
 */
export function useDrag(onDrop: (id: number, target: DropTarget) => void): [Drag | null, StartDrag] {
  const [drag, setDrag] = useState<Drag | null>(null);
  const press = useRef<AbortController | null>(null);
  const latestOnDrop = useRef(onDrop);
  latestOnDrop.current = onDrop;

  useEffect(() => {
    // Otherwise Chromium takes a quick drag for a fling, and ignores the next tap as the one that stops it.
    const claimTouch = (event: TouchEvent) => press.current?.signal.aborted === false && event.preventDefault();
    window.addEventListener("touchmove", claimTouch, { passive: false });
    return () => {
      window.removeEventListener("touchmove", claimTouch);
      press.current?.abort();
    };
  }, []);

  function start(down: PointerEvent, id: number): void {
    if (down.button !== 0 || !down.isPrimary) return;
    press.current?.abort();
    const ended = new AbortController();
    press.current = ended;
    const isTouch = down.pointerType === "touch";
    let at: Point | null = null;
    let awayFromEdgeAt = performance.now();
    let lastFrame = awayFromEdgeAt;

    function scrollAtEdge(now: number): void {
      if (ended.signal.aborted) return;
      const area = dropArea();
      const { x, y } = at && area ? edgeDirection(at, area.getBoundingClientRect()) : { x: 0, y: 0 };
      if (x === 0 && y === 0) awayFromEdgeAt = now;
      if (at && now - awayFromEdgeAt > EDGE_DELAY_MS) {
        const step = Math.min(now - lastFrame, 50) * EDGE_PIXELS_PER_MS;
        area?.scrollBy(x * step, y * step);
        setDrag({ id, at, target: dropTarget(at) });
      }
      lastFrame = now;
      requestAnimationFrame(scrollAtEdge);
    }

    function on(type: "pointermove" | "pointerup" | "pointercancel", handle: (event: PointerEvent) => void): void {
      window.addEventListener(type, (event) => event.pointerId === down.pointerId && handle(event), ended);
    }

    ended.signal.addEventListener("abort", () => setDrag(null));
    on("pointermove", ({ clientX, clientY }) => {
      const moved = Math.hypot(clientX - down.clientX, clientY - down.clientY);
      if (!at && moved < (isTouch ? TOUCH_SLOP : MOUSE_SLOP)) return;
      at = { x: clientX, y: clientY - (isTouch ? FINGER_LIFT : 0) };
      setDrag({ id, at, target: dropTarget(at) });
    });
    on("pointerup", () => {
      ended.abort();
      if (!at) return;
      ignoreClick();
      // The target is found anew, since a move may have filled the square that was marked.
      latestOnDrop.current(id, dropTarget(at));
    });
    on("pointercancel", () => ended.abort());
    requestAnimationFrame(scrollAtEdge);
  }

  return [drag, start];
}

function edgeDirection(at: Point, box: DOMRect): Point {
  if (!isWithin(at, box, EDGE)) return { x: 0, y: 0 };
  const along = (value: number, low: number, high: number) => Number(value > high - EDGE) - Number(value < low + EDGE);
  return { x: along(at.x, box.left, box.right), y: along(at.y, box.top, box.bottom) };
}

/** A short drag may end in a click. A click that the keyboard or a screen reader makes has no `detail`. */
function ignoreClick(): void {
  const done = new AbortController();
  const options = { capture: true, signal: done.signal };
  window.addEventListener("click", (event) => event.detail > 0 && event.stopPropagation(), options);
  window.addEventListener("pointerdown", () => done.abort(), options);
}
