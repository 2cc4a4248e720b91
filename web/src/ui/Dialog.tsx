import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { t } from "../text/catalogue";
import { Button } from "./Button";
import { Icon } from "./Icon";

interface Props {
  title: string;
  onClose(): void;
  onKeyDown?(event: KeyboardEvent): void;
  children: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, onClose, onKeyDown, children }: Props): VNode {
  const element = useRef<HTMLDialogElement>(null);

  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing it gives the focus back to where it was.
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={element}
      aria-label={title}
      onCancel={onClose}
      onKeyDown={onKeyDown}
      onClick={(event) => event.target === element.current && onClose()}
    >
      <div class="sheet">
        <header>
          <h2>{title}</h2>
          <Button look="quiet" label={t("close")} onClick={onClose}>
            <Icon name="close" />
          </Button>
        </header>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps {
  title: string;
  warning: string;
  action: string;
  onConfirm(): void;
  onClose(): void;
}

export function ConfirmDialog({ title, warning, action, onConfirm, onClose }: ConfirmProps): VNode {
  function confirm(): void {
    onClose();
    onConfirm();
  }

  return (
    <Dialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="actions">
        <Button onClick={onClose}>{t("cancel")}</Button>
        <Button look="primary" onClick={confirm}>
          {action}
        </Button>
      </div>
    </Dialog>
  );
}
