import type { VNode } from "preact";
import type { PlayScores, Scored } from "../server/protocol";
import { t } from "../text/catalogue";
import { describeProblem, signed } from "../text/phrases";
import { classes } from "../ui/classes";
import { Icon } from "../ui/Icon";

/** With more words than this, there is room only for a cross beside each that is illegal. */
const WORDS_WITH_LABELS = 4;

export function legalScore(scored: Scored<PlayScores> | null): number | null {
  return scored?.scores && !scored.problem ? scored.scores.total : null;
}

/** The words that the laid tiles form, or why they form none. Words that were not checked get no tick. */
export function Words({ scored, isChecked }: { scored: Scored<PlayScores> | null; isChecked: boolean }): VNode | null {
  if (!scored?.scores) return scored?.problem ? <span class="muted">{describeProblem(scored.problem)}</span> : null;
  const { words, bonus } = scored.scores;
  return (
    <span class="words">
      {words.map(({ word, score, legal }, index) => (
        <span key={index} class={legal ? "word" : "word illegal"}>
          {isChecked && <Icon name={legal ? "legal" : "close"} />}
          {word}{" "}
          <small class={classes(!legal && words.length > WORDS_WITH_LABELS && "visually-hidden")}>
            {legal ? score : t("turn-illegal")}
          </small>
          <span class="visually-hidden">. </span>
        </span>
      ))}
      {bonus > 0 && (
        <span class="word accent">
          {t("turn-bingo")} <small>{signed(bonus)}</small>
        </span>
      )}
    </span>
  );
}
