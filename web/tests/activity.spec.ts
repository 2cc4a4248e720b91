import { expect } from "@playwright/test";
import { openActivity } from "./activityHost";
import { PHONE } from "./board";
import { moveByCommand, must, saveScreen, startDuel, test } from "./fixtures";

// Chromium's emulation of a dense screen misplaces taps in a frame from another site.
const DEVICE = { ...PHONE, deviceScaleFactor: 1 };

// The host has one port, so these run one after another.
test.describe.configure({ mode: "default" });

test("a player signs in inside Discord, drags a word, and sees the answer", async ({ bot, newPage }) => {
  const setup = await bot({ activity: true });
  const { game, first } = await startDuel(setup, ["AEINRST", "ADEGLOP"]);
  const visit = { origin: must(setup.origins[0]), ...(await game.joinActivity(first)) };
  const { board, commands } = await openActivity(await newPage(DEVICE), visit);
  await board.expectRack("AEINRST");
  expect(await commands()).toEqual(["AUTHORIZE", "AUTHENTICATE"]);

  const play = must(await game.bestPlay(0));
  const finger = await board.finger();
  for (const tile of play.tiles) await board.touchDrag(finger, board.tile(tile), board.square(tile.square));
  await expect(board.playButton).toHaveAccessibleName(`Play ${play.score}`);
  await board.playButton.tap();
  await board.expectOnBoard(play);
  expect((await game.messages()).at(-1)).toContain(play.word);

  const answer = must(await game.bestPlay(1));
  await moveByCommand(game);
  await board.expectOnBoard(answer);
  await saveScreen(board.page, "activity");
  expect(await setup.log()).not.toContain(visit.code);
});

test("an Activity in a channel with no game lists the person's own games", async ({ bot, newPage }) => {
  const setup = await bot({ activity: true });
  const { first, second } = await startDuel(setup, ["AEINRST", "ADEGLOP"]);
  const visit = { origin: must(setup.origins[0]), ...(await setup.joinEmptyActivity(second)) };
  const { board } = await openActivity(await newPage(DEVICE), visit);
  await expect(board.status).toHaveText("Your games");
  await saveScreen(board.page, "activity-games");
  await board.button(new RegExp(`^With ${first}`)).tap();
  await board.expectRack("ADEGLOP");
});

test("a refused consent or a false code shows no game, and points to the link", async ({ bot, newPage }) => {
  const setup = await bot({ activity: true });
  const { game, first } = await startDuel(setup);
  for (const fault of [{ refusesConsent: true }, { code: "guessed" }]) {
    const visit = { origin: must(setup.origins[0]), ...(await game.joinActivity(first)), ...fault };
    const { board, commands } = await openActivity(await newPage(DEVICE), visit);
    await expect(board.status).toContainText("Discord did not sign you in");
    await expect(board.status).toContainText("Open board");
    expect(await commands()).toEqual(["AUTHORIZE"]);
  }
});
