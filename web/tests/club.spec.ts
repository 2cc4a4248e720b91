import { expect } from "@playwright/test";
import { type Board, DESKTOP, PHONE } from "./board";
import { expectAccessible, expectFits, must, saveScreen, startDuel, test } from "./fixtures";

async function challenge(board: Board): Promise<void> {
  await board.button("Challenge").click();
  await board.button("Challenge the play").click();
}

test("under club rules a word gets no verdict, and a phony is challenged off", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), ["QZIAEEO", "ADEGLOP"], { rules: "club", clock: "3" });
  const [own, other] = [await open(await game.link(first), DESKTOP), await open(await game.link(second), PHONE)];
  await own.square("H8").click();
  await own.page.keyboard.type("qzi");
  await expect(own.playButton).toHaveAccessibleName("Play 42");
  await expect(own.status.locator(".icon")).toHaveCount(0);
  await expect(own.page.getByRole("timer")).toHaveText(/^[23]:\d\d$/);
  await own.playButton.click();

  await other.expectScores([42, 0]);
  await game.wait(200);
  await expect(other.page.getByRole("timer")).toHaveText(/^−0:\d\d$/);
  await saveScreen(other.page, "club-challenge");
  await expectFits(other.page);
  await expectAccessible(other.page);
  await challenge(other);
  await expect(own.status).toContainText(`${first} had QZI challenged off`);
  await own.expectScores([0, 0]);
  await own.expectRack("QZIAEEO");
  await expect(own.square("H8")).toHaveAccessibleName(/empty/);
  await expect(other.button("Challenge")).toHaveCount(0);
  await saveScreen(own.page, "club-withdrawn");
});

test("a play that goes out waits to be accepted", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), undefined, { rules: "club" });
  await game.rig({ racks: ["AT", "QZ"], bag: "" });
  const board = await open(await game.link(second), PHONE);
  await game.command(first, "play", { word: "at", at: "8h" });
  await expect(board.status).toContainText("That goes out");
  await saveScreen(board.page, "club-accept");
  await board.button("Accept").tap();
  await board.expectScores([44, 0]);
});

test("the daily puzzle is solved by dragging, and practice follows it", async ({ bot, open }) => {
  const setup = await bot();
  const { link, best } = await setup.openPuzzle("Alice");
  const board = await open(link, PHONE);
  await expect(board.status).toContainText("Find the play that scores most");
  await saveScreen(board.page, "puzzle-start");
  await expectFits(board.page);
  await expectAccessible(board.page);

  const finger = await board.finger();
  for (const tile of best.tiles) await board.touchDrag(finger, board.tile(tile), board.square(tile.square));
  await expect(board.playButton).toHaveAccessibleName(`Play ${best.score}`);
  await board.playButton.tap();
  await expect(board.status).toContainText("Solved!");
  await board.page.reload();
  await expect(board.page.getByText("Your streak is 1 day.")).toBeVisible();
  await saveScreen(board.page, "puzzle-solved");
  await board.button("Share").tap();
  const shared = must(await board.dialog.textContent());
  expect([shared.includes("🟩🟩🟩🟩🟩 100%"), shared.includes(best.word)]).toEqual([true, false]);
  await board.button("Close").tap();

  await board.button("Practice").tap();
  await expect(board.page.getByRole("heading")).toHaveText("Practice puzzle");
  await board.button("Give up").tap();
  await expect(board.status).toContainText("The answer is");
  await saveScreen(board.page, "puzzle-answer");
  await expectFits(board.page);
  await expectAccessible(board.page);
});
