import { expect } from "@playwright/test";
import { type Board, DESKTOP, FINGER_LIFT, middle, PHONE } from "./board";
import { expectAccessible, expectFits, must, saveScreen, startDuel, test } from "./fixtures";

const squareWidth = async (board: Board) => must(await board.square("H8").boundingBox()).width;

test("tiles are reordered by drag and by key, shuffled and recalled", async ({ bot, open }) => {
  const { game, first } = await startDuel(await bot(), ["ABCDEFG", "HIJKLMN"]);
  const board = await open(await game.link(first), PHONE);
  const finger = await board.finger();
  await expect.poll(() => board.rackLetters()).toBe("ABCDEFG");

  // A drop between two tiles goes to the nearer place.
  const place = await middle(board.tile("D"));
  await finger.down(await middle(board.tile("A")));
  await finger.move({ x: place.x + 20, y: place.y });
  await finger.up();
  await expect.poll(() => board.rackLetters()).toBe("BCDAEFG");
  await board.tile("G").press("Shift+ArrowLeft");
  await expect.poll(() => board.rackLetters()).toBe("BCDAEGF");
  await expect(board.tile("G")).toBeFocused();

  await board.touchDrag(finger, board.tile("C"), board.square("H8"));
  await board.touchDrag(finger, board.tile("A"), board.square("I8"));
  await board.touchDrag(finger, board.square("H8"), board.square("I8"));
  await expect(board.square("H8")).toHaveAccessibleName("H8, A, 1 point, not played yet");
  await expect(board.square("I8")).toHaveAccessibleName("I8, C, 3 points, not played yet");
  await board.square("I8").tap();
  await board.expectRack("BCDEFG");
  await board.button("Recall").tap();
  await expect(board.square("H8")).toHaveAccessibleName("H8, empty, double word");
  await expect.poll(() => board.rackLetters()).toBe("BCDAEGF");

  await expect
    .poll(() =>
      board
        .button("Shuffle")
        .tap()
        .then(() => board.rackLetters()),
    )
    .not.toBe("BCDAEGF");
  await board.expectRack("ABCDEFG");
});

test("each word is shown with its score or as no word, and a misplaced tile says why", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), ["CATEEEE", "ABHNSUZ"]);
  await game.command(first, "play", { word: "cat", at: "8H" });
  const board = await open(await game.link(second), PHONE);
  await board.square("A1").tap();
  await board.tile("A").tap();
  await board.tile("N").tap();
  await expect(board.status).toHaveText("Your word must touch a tile on the board.");
  await board.button("Recall").tap();

  await board.square("I9").tap();
  await board.tile("H").tap();
  await board.tile("Z").tap();
  await expect(board.status).toHaveText("HZ not a word. AH 9. TZ not a word.");
  await expect(board.playButton).toBeDisabled();
  await expect(board.playButton).toHaveAccessibleName("Play");
  await saveScreen(board.page, "not-words");
  await expectAccessible(board.page);

  await board.square("J9").tap();
  await board.tile("A").tap();
  await expect(board.status).toHaveText("HA 9. AH 9. TA 2.");
  await expect(board.playButton).toHaveAccessibleName("Play 20");
});

test("a blank keeps its letter when it is moved, changes it on a tap, and loses it on recall", async ({
  bot,
  open,
}) => {
  const { game, first } = await startDuel(await bot(), ["?ATEEEE", "HIJKLMN"]);
  const board = await open(await game.link(first), PHONE);
  const finger = await board.finger();
  await board.touchDrag(finger, board.tile("Blank"), board.square("G8"));
  await saveScreen(board.page, "blank");
  await expectAccessible(board.page);
  await board.dialog.getByRole("button", { name: "Z", exact: true }).tap();
  await board.touchDrag(finger, board.square("G8"), board.square("H8"));
  await expect(board.square("H8")).toHaveAccessibleName("H8, Z, blank, 0 points, not played yet");
  await expect(board.dialog).toBeHidden();

  await board.square("H8").tap();
  await board.dialog.getByRole("button", { name: "M", exact: true }).tap();
  await board.touchDrag(finger, board.tile("A"), board.square("I8"));
  await expect(board.status).toHaveText("MA 2.");
  await board.button("Recall").tap();
  await board.touchDrag(finger, board.tile("Blank"), board.square("H8"));
  await board.button("Close").tap();
  await board.expectRack("?ATEEEE");
});

test("a plan is laid out of turn, and a tile whose square is taken goes back, even in mid-drag", async ({
  bot,
  open,
}) => {
  const { game, first, second } = await startDuel(await bot(), ["CATEEEE", "DGINOS?"]);
  const board = await open(await game.link(second), PHONE);
  const finger = await board.finger();
  await board.touchDrag(finger, board.tile("D"), board.square("G8"));
  await board.touchDrag(finger, board.tile("O"), board.square("H8"));
  await board.touchDrag(finger, board.tile("G"), board.square("I8"));
  await expect(board.status).toHaveText("DOG 10.");
  await expect(board.playButton).toBeDisabled();

  await finger.down(await middle(board.square("I8")));
  await finger.move(await board.under(board.square("I10")));
  await game.command(first, "play", { word: "cat", at: "8H" });
  await expect(board.square("I8")).toHaveAccessibleName("I8, A, 1 point");
  await finger.move(await board.under(board.square("I9")));
  await finger.up();
  await expect(board.square("I9")).toHaveAccessibleName("I9, G, 2 points, not played yet");
  await expect(board.square("G8")).toHaveAccessibleName("G8, D, 2 points, not played yet");
  await board.expectRack("INOS?");
});

test("the finger hides neither the tile nor its square, and the board zooms to where it lands", async ({
  bot,
  open,
}) => {
  const { game, first } = await startDuel(await bot(), ["CATEEEE", "HIJKLMN"]);
  const board = await open(await game.link(first), PHONE);
  const finger = await board.finger();
  const [whole, rack] = [await squareWidth(board), await board.rack.boundingBox()];
  const at = await board.under(board.square("M13"));
  await finger.down(await middle(board.tile("C")));
  await finger.move(at);
  await expect(board.square("M13")).toHaveClass(/target/);
  for (const shown of [board.square("M13"), board.page.locator(".dragged .tile")]) {
    const { y, height } = must(await shown.boundingBox());
    expect(at.y - (y + height)).toBeGreaterThan(FINGER_LIFT / 2);
  }
  await saveScreen(board.page, "dragging");
  await finger.up();

  await expect.poll(() => squareWidth(board)).toBeGreaterThan(40);
  await expect(board.square("M13")).toBeInViewport({ ratio: 1 });
  await expect(board.square("A1")).not.toBeInViewport();
  expect(await board.rack.boundingBox()).toEqual(rack);
  await expectFits(board.page);
  await board.button("Zoom").tap();
  await expect.poll(() => squareWidth(board)).toBe(whole);

  const spread = (by: number) => [-by, by].map((side) => ({ x: 180 + side, y: 250 }));
  await finger.send("touchStart", ...spread(30));
  for (const by of [40, 50, 60]) await finger.send("touchMove", ...spread(by));
  await finger.up();
  await expect.poll(() => squareWidth(board)).toBeGreaterThan(whole * 1.4);
  expect(await board.page.evaluate(() => visualViewport?.scale)).toBe(1);
});

test("a drag that the system cancels leaves the tile where it was", async ({ bot, open }) => {
  const { game, first } = await startDuel(await bot(), ["CATEEEE", "HIJKLMN"]);
  const board = await open(await game.link(first), PHONE);
  const finger = await board.finger();
  await finger.down(await middle(board.tile("C")));
  await finger.move(await board.under(board.square("H8")));
  await expect(board.page.locator(".dragged")).toBeVisible();
  await finger.send("touchCancel");
  await expect(board.page.locator(".dragged")).toBeHidden();
  await board.expectRack("CATEEEE");
});

test("typing skips the tiles on the board, and Backspace and Escape take tiles back", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), ["CATEEEE", "SSERTUV"]);
  await game.command(first, "play", { word: "cat", at: "8H" });
  const board = await open(await game.link(second), DESKTOP);
  const { keyboard } = board.page;
  await board.square("G8").click();
  await keyboard.type("ss");
  await expect(board.status).toHaveText("SCATS 7.");
  await keyboard.type("q");
  await expect(board.status).toHaveText("You have no Q to place.");
  await keyboard.press("Backspace");
  await expect(board.status).toHaveText("SCAT 6.");
  await keyboard.press("Escape");
  await board.expectRack("SSERTUV");
});

test("a turn fits on the smallest phone, and on one that lies on its side", async ({ bot, open }) => {
  const { game, first } = await startDuel(await bot());
  const board = await open(await game.link(first), PHONE);
  await expect(board.rack).toBeVisible();
  for (const [width, height] of [
    [320, 520],
    [640, 360],
    [768, 1024],
  ] as const) {
    await board.page.setViewportSize({ width, height });
    await expectFits(board.page);
    await saveScreen(board.page, `size-${width}x${height}`);
  }
});
