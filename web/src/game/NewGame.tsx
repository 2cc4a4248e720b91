import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { LEVELS, MODES, type Problem } from "../server/protocol";
import type { Game } from "../server/useGame";
import { t } from "../text/catalogue";
import { describeProblem } from "../text/phrases";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { useApp } from "./context";
import { isOver } from "./standing";

/** The button that starts the next game of `sevenrack local --web`. On Discord, games start in a channel. */
export function NewGame({ game: { api, snapshot } }: { game: Game }): VNode | null {
  const { session, list, openGame } = useApp();
  const [isOpen, setOpen] = useState(false);
  const [mode, setMode] = useState(snapshot.mode);
  const [level, setLevel] = useState(snapshot.players.flatMap(({ who }) => ("level" in who ? who.level : []))[0]);
  const [problem, setProblem] = useState<Problem | null>(null);
  if (!session.isLocal || !isOver(snapshot)) return null;

  const started = list.games?.find((other) => other.id !== snapshot.id && !isOver(other));
  if (started) {
    return (
      <Button look="primary" onClick={() => openGame(started.id)}>
        {t("end-join-next")}
      </Button>
    );
  }

  /** Someone else may have started the next game since the list was last fetched. */
  function open(): void {
    list.refresh();
    setOpen(true);
  }

  async function start(): Promise<void> {
    const result = await api.nextGame(snapshot.id, mode, level);
    if (result.ok) openGame(result.value);
    else setProblem(result.problem);
  }

  return (
    <>
      <Button look="primary" onClick={open}>
        {t("end-new-game")}
      </Button>
      {isOpen && (
        <Dialog title={t("end-new-game")} onClose={() => setOpen(false)}>
          <Choice
            label={t("end-mode")}
            options={MODES}
            name={(option) => t(`mode-${option}`)}
            value={mode}
            onChange={setMode}
          />
          {level && (
            <Choice
              label={t("end-level")}
              options={LEVELS}
              name={(option) => t(`level-${option}`)}
              value={level}
              onChange={setLevel}
            />
          )}
          {problem && (
            <p class="warning" role="alert">
              {describeProblem(problem)}
            </p>
          )}
          <Button look="primary" onClick={start}>
            {t("end-start")}
          </Button>
        </Dialog>
      )}
    </>
  );
}
