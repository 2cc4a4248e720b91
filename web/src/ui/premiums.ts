import type { Premium } from "../server/protocol";

export const PREMIUM_CLASSES: Record<Premium, string> = {
  ".": "",
  d: "double-letter",
  t: "triple-letter",
  D: "double-word",
  T: "triple-word",
};
