import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { t } from "../text/catalogue";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";

/** A result to paste anywhere. It has no word, square or score. */
export function ShareDialog({ result, onClose }: { result: string; onClose(): void }): VNode {
  const [isCopied, setCopied] = useState(false);

  function copy(): void {
    navigator.clipboard.writeText(result).then(
      () => setCopied(true),
      () => setCopied(false),
    );
  }

  return (
    <Dialog title={t("puzzle-share")} onClose={onClose}>
      <p class="result">{result}</p>
      {window.isSecureContext && (
        <Button look="primary" onClick={copy}>
          {isCopied ? t("puzzle-copied") : t("puzzle-copy")}
        </Button>
      )}
    </Dialog>
  );
}
