import { expect } from "@playwright/test";
import { DESKTOP } from "./board";
import { moveByCommand, must, startDuel, test, until } from "./fixtures";

test("one player on the page and one on slash commands finish a game, across two processes and their kills", async ({
  bot,
  open,
}) => {
  const setup = await bot({ processes: 2 });
  const { game, first } = await startDuel(setup);
  // Process 0 answers the commands, and process 1 serves the page.
  const board = await open(await game.link(first, 1), DESKTOP);
  const lost = board.page.getByRole("alert");
  const kills: number[] = [];

  for (let truth = await game.truth(); !truth.isOver; truth = await game.truth()) {
    await board.expectScores(truth.scores);
    await board.expectRack(must(truth.racks[0]));
    const play = await game.bestPlay(must(truth.toMove));
    if (truth.toMove === 1) {
      await moveByCommand(game);
      if (play) await board.expectOnBoard(play);
      continue;
    }
    await expect(board.status).toContainText("Your turn");
    if (!play) {
      await board.pass();
      await until(game, ({ moves }) => moves > truth.moves);
      continue;
    }

    await board.lay(play);
    const killed = kills.length < 2 && truth.moves >= 6 ? 1 - kills.length : null;
    if (killed !== null) {
      kills.push(killed);
      await setup.kill(killed);
    }
    if (killed === 1) {
      await expect(lost).toContainText("No connection");
      await setup.restart(1);
      await expect(lost).toBeHidden();
      await expect(board.playButton).toHaveAccessibleName(`Play ${play.score}`);
    }
    await board.playButton.click();
    await board.expectOnBoard(play);
    // This move was made while no process could tell the channel.
    if (killed === 0) await setup.restart(0);
    expect((await game.truth()).moves).toBe(truth.moves + 1);
    expect((await game.messages()).slice(-2).join("\n")).toMatch(new RegExp(`${play.word}.*\\b${play.score}\\b`, "i"));
  }

  expect(kills).toEqual([1, 0]);
  const { scores } = await game.truth();
  await board.expectScores(scores);
  await expect(board.status).toContainText(/You win|wins|share the win/);
  const result = must((await game.messages()).at(-1));
  for (const score of scores) expect(result).toContain(String(score));
});
