import { useEffect, useState } from "preact/hooks";
import { isTemporary, type Result, retryDelay, sleep } from "./api";
import type { Problem, Scored } from "./protocol";

/**
 * Asks the server what the tiles score. The answer is null until there is one for exactly these tiles in exactly this
 * revision of the game, so a score on the screen is never out of date.
 */
export function useScores<Tile, Scores>(
  { snapshot: { revision }, lost }: { snapshot: { revision: number }; lost: Problem | null },
  tiles: Tile[],
  ask: (tiles: Tile[]) => Promise<Result<Scored<Scores>>>,
): Scored<Scores> | null {
  const question = JSON.stringify([revision, tiles]);
  const [answered, setAnswered] = useState<{ question: string; answer: Scored<Scores> } | null>(null);

  useEffect(() => {
    let isWanted = tiles.length > 0 && !lost;
    (async () => {
      for (let failures = 0; isWanted; failures++) {
        const result = await ask(tiles);
        const answer = result.ok ? result.value : { revision, problem: result.problem, scores: null };
        if (isWanted && answer.revision === revision && !(answer.problem && isTemporary(answer.problem))) {
          setAnswered({ question, answer });
          return;
        }
        await sleep(retryDelay(failures));
      }
    })();
    return () => {
      isWanted = false;
    };
  }, [question, lost]);

  return answered?.question === question ? answered.answer : null;
}
