import type { ComponentChildren, VNode } from "preact";
import { type Snapshot, THEMES } from "../server/protocol";
import { t } from "../text/catalogue";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Dialog } from "../ui/Dialog";
import { useApp } from "./context";
import { isPlaying } from "./standing";

const KEYS = ["arrows", "space", "letters", "backspace", "escape", "enter", "shift"] as const;

interface Props {
  snapshot: Snapshot;
  onResign(): void;
  onClose(): void;
  children?: ComponentChildren;
}

export function Menu({ snapshot, onResign, onClose, children }: Props): VNode {
  const { theme, chooseTheme } = useApp();
  const { dictionary } = snapshot;
  return (
    <Dialog title={t("menu-title")} onClose={onClose}>
      {children}
      <Choice
        label={t("menu-theme")}
        options={THEMES}
        name={(option) => t(`theme-${option}`)}
        value={theme}
        onChange={chooseTheme}
      />
      <p class="muted">{t(dictionary === "OPEN" ? "menu-open-dictionary" : "menu-dictionary", { name: dictionary })}</p>
      <details>
        <summary>{t("menu-keys-title")}</summary>
        <dl class="keys">
          {KEYS.map((key) => (
            <div key={key}>
              <dt>{t(`key-${key}`)}</dt>
              <dd>{t(`key-${key}-effect`)}</dd>
            </div>
          ))}
        </dl>
      </details>
      {isPlaying(snapshot) && (
        <Button look="danger" onClick={onResign}>
          {t("menu-resign")}
        </Button>
      )}
    </Dialog>
  );
}
