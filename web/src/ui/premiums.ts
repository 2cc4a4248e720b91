import type { Premium } from "../server/protocol";
import { t } from "../text/catalogue";

export const PREMIUM_CLASSES = {
  ".": "",
  d: "double-letter",
  t: "triple-letter",
  D: "double-word",
  T: "triple-word",
} as const satisfies Record<Premium, string>;

/** What a screen reader says for the square. */
export function premiumName(premium: Premium): string {
  return premium === "." ? "" : t(`premium-${PREMIUM_CLASSES[premium]}`);
}

/** What is written on the square. */
export function premiumLabel(premium: Premium): string {
  return premium === "." ? "" : t(`premium-short-${PREMIUM_CLASSES[premium]}`);
}
