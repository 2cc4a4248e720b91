import { expect } from "@playwright/test";
import { type Board, DESKTOP, middle, PHONE, squareName } from "./board";
import type { Game, Play } from "./control";
import { expectAccessible, expectFits, must, saveInEachTheme, saveScreen, test, until } from "./fixtures";

interface Input {
  lay(play: Play, turn: number): Promise<void>;
  commit(): Promise<void>;
  pass(): Promise<void>;
}

/** Makes the best play each turn. The page must show the engine's score beforehand, and the stored game afterwards. */
async function playToTheEnd(board: Board, game: Game, input: Input, screenName?: string): Promise<void> {
  const seat = (await game.truth()).players.findIndex((name) => name !== null);
  let plays = 0;
  for (;;) {
    const truth = await until(game, ({ isOver, toMove }) => isOver || toMove === seat);
    await board.expectScores(truth.scores);
    if (truth.isOver) break;
    await expect(board.status).toContainText("Your turn");
    await board.expectRack(must(truth.racks[seat]));
    const play = await game.bestPlay(seat);
    if (play) {
      await input.lay(play, plays);
      await expect(board.playButton).toHaveAccessibleName(`Play ${play.score}`);
      await expect(board.status).toContainText(play.word);
      if (++plays === 6 && screenName) {
        await saveInEachTheme(board, screenName);
        await board.button("Zoom").click();
        await saveScreen(board.page, `${screenName}-other-zoom`);
        await board.button("Zoom").click();
      }
      await expectFits(board.page);
      await input.commit();
      await board.expectOnBoard(play);
    } else {
      await input.pass();
    }
    await until(game, ({ moves }) => moves > truth.moves);
  }
  expect(plays).toBeGreaterThan(5);
  await expect(board.status).toContainText(/You win|wins|share the win/);
}

test("a whole classic game by touch on a phone, then its review and a new game", async ({ local, open }) => {
  const { links, game } = await local("--level", "easy");
  const board = await open(links[0], PHONE);
  const finger = await board.finger();
  await expect(board.rack).toBeVisible();
  await saveScreen(board.page, "phone-start");
  const input: Input = {
    async lay(play, turn) {
      for (const tile of play.tiles) {
        if (turn % 3 === 2) {
          await board.tile(tile).tap();
          await board.square(tile.square).tap();
        } else {
          await board.touchDrag(finger, board.tile(tile), board.square(tile.square));
        }
        if (tile.blank) await board.dialog.getByRole("button", { name: tile.letter, exact: true }).tap();
        await expect(board.square(tile.square)).toHaveAccessibleName(/not played yet/);
      }
    },
    commit: () => board.playButton.tap(),
    async pass() {
      await board.button("Pass").tap();
      await board.button("Pass my turn").tap();
    },
  };
  await playToTheEnd(board, game, input, "phone");
  await saveScreen(board.page, "phone-end");

  await board.button("Review").tap();
  await expect(board.status).toContainText(/Move [12] of/);
  await expect(board.page.getByRole("img", { name: /^Your rack then/ })).toBeVisible();
  await saveScreen(board.page, "phone-review");
  await board.button("Your chance of winning").tap();
  await expect(board.dialog.getByRole("img", { name: /^A chart of your chance/ })).toBeVisible();
  await saveScreen(board.page, "phone-chances");
  const deciding = (await board.dialog.innerText()).match(/Move (\d+) decided the game/)?.[1];
  if (deciding) {
    await board.button("Show that move").tap();
    await expect(board.status).toContainText(`Move ${deciding} of`);
  } else {
    await expect(board.dialog).toContainText("No one move decided the game");
    await board.button("Close").tap();
  }
  await board.button("Back to the game").tap();

  const finished = (await game.truth()).id;
  await board.button("New game").tap();
  await board.dialog.getByRole("radio", { name: "Scrabble Pass" }).tap();
  await saveScreen(board.page, "phone-new-game");
  await board.button("Start").tap();
  await expect(board.button("Ready")).toBeVisible();
  expect((await game.truth()).id).not.toBe(finished);
});

test("a whole game with Spanish tiles on a phone", async ({ local, open }) => {
  const { links, game } = await local("--level", "normal", "--dictionary", "es");
  await game.rig({ racks: ["es:[CH][LL]ÑAEOS", "es:[CH][RR]ÑAEOS"] });
  const board = await open(links[0], PHONE);
  const input: Input = {
    lay: (play) => board.lay(play),
    commit: () => board.playButton.tap(),
    pass: () => board.pass(),
  };
  await playToTheEnd(board, game, input, "spanish");
  await expect(board.page.getByRole("gridcell", { name: /, (CH|LL|RR), / }).first()).toBeAttached();
  await saveScreen(board.page, "spanish-end");
});

test("a whole classic game by mouse", async ({ local, open }) => {
  const { links, game } = await local("--level", "normal");
  const board = await open(links[0], DESKTOP);
  const input: Input = {
    async lay(play) {
      for (const tile of play.tiles) {
        await board.mouseDrag(board.tile(tile), await middle(board.square(tile.square)));
        if (tile.blank) await board.dialog.getByRole("button", { name: tile.letter, exact: true }).click();
      }
    },
    commit: () => board.playButton.click(),
    pass: () => board.pass(),
  };
  await playToTheEnd(board, game, input, "desktop");
  await saveScreen(board.page, "desktop-end");
  await expectAccessible(board.page);
});

test("a whole classic game by keyboard alone", async ({ local, open }) => {
  const { links, game } = await local("--level", "hard");
  const board = await open(links[0], DESKTOP);
  const { keyboard } = board.page;
  const focusedName = () => board.page.evaluate(() => document.activeElement?.ariaLabel ?? "");

  async function tabTo(name: string): Promise<void> {
    const isFocused = () => board.button(name).evaluate((button) => button === document.activeElement);
    for (let presses = 0; presses < 80 && !(await isFocused()); presses++) await keyboard.press("Tab");
    await expect(board.button(name)).toBeFocused();
  }

  const input: Input = {
    async lay({ tiles, at }) {
      const first = must(tiles[0]).square;
      // The first arrow key brings the focus to the board.
      await keyboard.press("ArrowUp");
      const from = Number(await board.page.locator(":focus").getAttribute("data-square"));
      const [columns, rows] = [(first % 15) - (from % 15), Math.floor(first / 15) - Math.floor(from / 15)];
      for (let step = 0; step < Math.abs(columns); step++)
        await keyboard.press(columns > 0 ? "ArrowRight" : "ArrowLeft");
      for (let step = 0; step < Math.abs(rows); step++) await keyboard.press(rows > 0 ? "ArrowDown" : "ArrowUp");
      const direction = /^\d/.test(at) ? "across" : "down";
      if (direction === "down") await keyboard.press("Space");
      await expect.poll(focusedName).toMatch(new RegExp(`^${squareName(first)}, empty.*typing ${direction}`));
      await keyboard.type(tiles.map(({ letter, blank }) => (blank ? "?" : "") + letter.toLowerCase()).join(""));
    },
    commit: () => keyboard.press("Enter"),
    async pass() {
      for (const name of ["Pass", "Pass my turn"]) {
        await tabTo(name);
        await keyboard.press("Enter");
      }
    },
  };
  await playToTheEnd(board, game, input);
});

test("a whole game of Scrabble Pass by touch", async ({ local, open }) => {
  const { links, game } = await local("--mode", "pass", "--bots", "3", "--level", "easy");
  const board = await open(links[0], PHONE);
  const finger = await board.finger();
  const seat = (await game.truth()).players.findIndex((name) => name !== null);
  const card = board.page.getByRole("region", { name: "Your card" });

  for (let round = 1; round <= 5; round++) {
    await board.button("Ready").tap();
    const opened = await until(game, (truth) => truth.round === round && truth.isRoundOpen);
    await expect(board.button("Skip")).toBeEnabled();
    await board.expectRack(must(opened.racks[seat]));
    const word = await game.passWord(seat);
    if (!word) {
      await board.button("Skip").tap();
      await board.button("Skip the round").tap();
    } else {
      const row = card.getByRole("button", { name: new RegExp(`^Row ${word.row},`) });
      for (const [place, tile] of word.tiles.entries()) {
        if (round % 2 === 0) await board.tile(tile).tap();
        else await board.touchDrag(finger, board.tile(tile), row.locator(`[data-place="${place}"]`));
        if (tile.blank) await board.dialog.getByRole("button", { name: tile.letter, exact: true }).tap();
      }
      await expect(card.getByRole("button", { pressed: true })).toHaveAccessibleName(new RegExp(`${word.word}, \\d+`));
      const promised = Number((await board.button(/^Lock \d+$/).textContent())?.replace("Lock ", ""));
      if (round === 3) await saveScreen(board.page, "pass-building");
      await expectFits(board.page);
      await board.button(/^Lock \d+$/).tap();
      const scored = await until(game, (truth) => !truth.isRoundOpen);
      expect(must(scored.scores[seat]) - must(opened.scores[seat])).toBe(promised);
    }
    await board.expectScores((await until(game, (truth) => !truth.isRoundOpen)).scores);
    if (round === 3) await saveInEachTheme(board, "pass");
  }
  await board.button("Ready").tap();
  await board.expectScores((await until(game, (truth) => truth.isOver)).scores);
  await expect(board.status).toContainText(/You win|wins|share the win/);
  await saveScreen(board.page, "pass-end");
});
