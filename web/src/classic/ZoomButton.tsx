import type { VNode } from "preact";
import { t } from "../text/catalogue";
import { Button } from "../ui/Button";
import { Icon } from "../ui/Icon";
import type { Zoom } from "./useZoom";

/** It zooms in on the square that has the board's focus. */
export function ZoomButton({ zoom, focused }: { zoom: Zoom; focused: number }): VNode {
  return (
    <Button look="quiet" label={t("board-zoom")} isPressed={zoom.isZoomed} onClick={() => zoom.toggle(focused)}>
      <Icon name={zoom.isZoomed ? "zoomOut" : "zoomIn"} />
    </Button>
  );
}
