import { isTemporary, retryDelay } from "./api";
import type { Problem, Snapshot, Update } from "./protocol";

/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 35_000;
const CONNECT_TIMEOUT_MS = 10_000;

export interface Listener {
  /** The first snapshot of a connection is the truth, even if it is older than the last: a backup may be in use. */
  onSnapshot(snapshot: Snapshot, isFirst: boolean): void;
  /** The connection is lost, and is being made again. */
  onLost(problem: Problem): void;
  /** The server will not show the game. Nothing more is tried. */
  onRefused(problem: Problem): void;
}

/** Follows a game on a WebSocket, which reconnects by itself. Returns a function that stops it. */
export function follow(secret: string, game: string, listener: Listener): () => void {
  const stopped = new AbortController();
  let socket: WebSocket | undefined;
  let timer: number | undefined;
  let failures = 0;

  function after(milliseconds: number, action: () => void): void {
    clearTimeout(timer);
    timer = window.setTimeout(action, milliseconds);
  }

  function disconnect(): void {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function stop(): void {
    stopped.abort();
    disconnect();
  }

  function lose(problem: Problem = "unavailable"): void {
    disconnect();
    listener.onLost(problem);
    after(retryDelay(failures++), connect);
  }

  function connect(): void {
    disconnect();
    const url = new URL("api/live", location.href);
    url.protocol = url.protocol.replace("http", "ws");
    let isFirst = true;
    socket = new WebSocket(url);
    socket.onopen = () => socket?.send(JSON.stringify({ secret, game }));
    socket.onclose = () => lose();
    socket.onmessage = ({ data }: MessageEvent<string>) => {
      const update: Update = JSON.parse(data);
      after(SILENCE_MS, lose);
      if ("snapshot" in update) {
        listener.onSnapshot(update.snapshot, isFirst);
        isFirst = false;
        failures = 0;
      } else if ("problem" in update && isTemporary(update.problem)) {
        lose(update.problem);
      } else if ("problem" in update) {
        stop();
        listener.onRefused(update.problem);
      }
    };
    after(CONNECT_TIMEOUT_MS, lose);
  }

  // A hidden tab's socket can die unnoticed, so coming back always takes a new snapshot.
  const { signal } = stopped;
  document.addEventListener("visibilitychange", () => document.hidden || connect(), { signal });
  window.addEventListener("online", connect, { signal });
  window.addEventListener("offline", () => lose(), { signal });
  connect();
  return stop;
}
