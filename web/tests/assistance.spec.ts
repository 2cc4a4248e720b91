import { expect } from "@playwright/test";
import { DESKTOP, PHONE } from "./board";
import { expectAccessible, expectFits, moveByCommand, must, saveScreen, startDuel, test, until } from "./fixtures";

test("a hint marks a line, then the word, and then lays its tiles", async ({ bot, open }) => {
  const { game, first } = await startDuel(await bot(), ["?QUZVVW", "ADEGLOP"], { hints: "true", timer: "24h" });
  const board = await open(await game.link(first), PHONE);
  await board.button("Hint").tap();
  await expect(board.status).toContainText("Look across row 8");
  await expect(board.page.locator(".hinted")).toHaveCount(15);
  await saveScreen(board.page, "hint-line");
  await expectFits(board.page);
  await expectAccessible(board.page);
  await board.button("Hint").tap();
  await expect(board.status).toContainText("4 letters, starting with Q");
  await board.button("Hint").tap();
  await expect(board.status).toContainText("QUIZ");
  await saveScreen(board.page, "hint-play");
  await board.playButton.tap();
  await expect(board.status).toContainText(`${first} played QU`);
  await expect(board.page.locator(".hinted")).toHaveCount(0);
});

test("against the computer, a move can be judged and taken back", async ({ local, open }) => {
  const { game, links } = await local("--level", "easy");
  const start = await until(game, (truth) => truth.toMove !== null && truth.players[truth.toMove] !== null);
  const board = await open(links[0], PHONE);
  await board.pass();
  await until(game, (truth) => truth.moves === start.moves + 2);
  await board.button("Menu").tap();
  await expect(board.dialog).toContainText("OPEN (a free English word list");
  await saveScreen(board.page, "menu-assistance");
  await expectAccessible(board.page);
  await board.button("How good was my last move?").tap();
  await board.button(/^Best: /).tap();
  await saveScreen(board.page, "how-good");
  await expectFits(board.page);

  await board.button("Menu").tap();
  await board.button("Undo my last move").tap();
  await expect.poll(() => game.truth()).toMatchObject({ moves: start.moves, racks: start.racks });
  await board.expectScores(start.scores);
  await board.expectRack(must(start.racks[must(start.toMove)]));
});

test("an uncommon word is explained, and a blocked one is refused", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), ["AFRZEEE", "ACTEEEE"]);
  const board = await open(await game.link(second), PHONE);
  await expect(board.button("Hint")).toHaveCount(0);
  await game.command(first, "play", { word: "zarf", at: "8h" });
  await expect(board.page.getByText(/^ZARF: .*cup/)).toBeVisible();
  await saveScreen(board.page, "meaning");
  await board.button("History").tap();
  await expect(board.dialog).toContainText("ZARF: ");
  await saveScreen(board.page, "meaning-history");
  await expectAccessible(board.page);
  await board.button("Close").tap();

  await game.command("Ada", "config moderation", { block: "at" });
  await board.tile("T").tap();
  await board.square("I9").tap();
  await expect(board.status).toHaveText("That forms a word that this server does not allow.");
  await expect(board.playButton).toBeDisabled();
});

test("a slow player is nudged, and removed after three timeouts", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), undefined, { timer: "4h" });
  const board = await open(await game.link(second), DESKTOP);
  const nudge = async () => {
    await board.button("Menu").click();
    await board.button("Nudge the player to move").click();
  };
  await nudge();
  await expect(board.status).toContainText("ten minutes");
  await game.wait(600);
  await nudge();
  await expect(board.status).toHaveText("They have been nudged in the channel.");

  for (const moves of [1, 3, 5]) {
    await game.rig({ racks: ["AEINRST", "AEINRST"] });
    if (moves > 1) await moveByCommand(game);
    await game.runOutClock();
    await until(game, (truth) => truth.moves === moves);
  }
  await expect(board.status).toContainText("You can remove them in the menu");
  await saveScreen(board.page, "absent");
  await board.button("Menu").click();
  await board.button(`Remove ${first}, after three timeouts`).click();
  await expect(board.status).toHaveText(`${first} was removed after three timeouts. You win!`);
});
