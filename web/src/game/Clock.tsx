import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Clock as ClockState } from "../server/protocol";
import { t } from "../text/catalogue";
import { classes } from "../ui/classes";

const URGENT_SECONDS = 20;

interface Props {
  clock: ClockState | null;
  receivedAt: number;
  /** The last so many seconds of the countdown are shown as negative time. */
  overtime: number;
}

export function formatClock(seconds: number): string {
  if (seconds < 0) return `−${formatClock(-seconds)}`;
  const minutes = Math.floor(seconds / 60);
  const hours = Math.floor(minutes / 60);
  if (hours >= 48) return t("clock-days", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours >= 1) return t("clock-hours", { hours, minutes: minutes % 60 });
  return `${minutes}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Counts down from the time that the server said was left, so a wrong clock on the phone does not matter. */
export function Clock({ clock, receivedAt, overtime }: Props): VNode {
  const [, setTicks] = useState(0);
  const isRunning = clock?.state === "running";

  useEffect(() => {
    const timer = isRunning ? setInterval(() => setTicks((ticks) => ticks + 1), 250) : undefined;
    return () => clearInterval(timer);
  }, [isRunning]);

  if (!clock) return <span class="clock" />;
  const elapsed = isRunning ? performance.now() - receivedAt : 0;
  const seconds = Math.max(0, Math.ceil((clock.milliseconds - elapsed) / 1000)) - overtime;
  return (
    <span
      class={classes("clock", isRunning && seconds <= URGENT_SECONDS && "urgent")}
      role="timer"
      aria-label={t("clock-label")}
    >
      {formatClock(seconds)}
      {!isRunning && <small> {t("clock-paused")}</small>}
    </span>
  );
}
