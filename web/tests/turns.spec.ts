import { expect, type Route } from "@playwright/test";
import { DESKTOP, PHONE } from "./board";
import { expectAccessible, expectFits, moveByCommand, must, saveScreen, startDuel, test, until } from "./fixtures";

test("a player swaps, passes and resigns", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), ["AEQRSVW", "HIJKLMN"]);
  await game.rig({ bag: "OOOOOOOOOO" });
  const board = await open(await game.link(first), PHONE);
  await board.button("Swap").tap();
  for (const letter of "QV") await board.dialog.getByRole("button", { name: new RegExp(`^${letter},`) }).tap();
  await saveScreen(board.page, "swap");
  await expectAccessible(board.page);
  await board.button("Swap 2 tiles").tap();
  await board.expectRack("AERSWOO");
  await expect(board.status).toHaveText(`${first} swapped 2 tiles. Waiting for ${second}.`);

  await game.command(second, "pass");
  await board.pass();
  await expect(board.status).toContainText(`${first} passed.`);
  await board.button("Menu").tap();
  await saveScreen(board.page, "menu");
  await expectAccessible(board.page);
  await board.button("Close").tap();
  await board.resign();
  await expect(board.status).toContainText(`${second} wins.`);
  expect((await game.messages()).at(-1)).toContain("resigned");
});

test("a double tap, a second tab and a retry each play once", async ({ bot, open }) => {
  const { game, first } = await startDuel(await bot(), ["AEINRST", "ADEGLOP"]);
  const link = await game.link(first);
  const [board, otherTab] = [await open(link, DESKTOP), await open(link, DESKTOP)];
  const play = must(await game.bestPlay(0));
  await board.lay(play);
  await otherTab.button("Pass").click();

  // The other tab's pass is held up until the turn is this player's again.
  const held: Route[] = [];
  await otherTab.page.route("**/moves", (route) => held.push(route));
  await otherTab.button("Pass my turn").click();
  // The first answer to the play is lost on its way back.
  const statuses: number[] = [];
  await board.page.route("**/moves", async (route) => {
    const response = await route.fetch();
    await (statuses.push(response.status()) === 1 ? route.abort() : route.fulfill({ response }));
  });
  await board.playButton.dblclick();
  await expect.poll(() => statuses).toEqual([200, 409]);
  await moveByCommand(game);
  await must(held[0]).continue();

  await expect(otherTab.status).toHaveText("The game had already moved on.");
  await expect(board.status).toContainText("Your turn");
  expect(await game.truth()).toMatchObject({ moves: 2, toMove: 0 });
});

test("a lost connection says so, keeps the tiles, and catches up by itself", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), ["CATEEEE", "ADGHOSU"]);
  const board = await open(await game.link(second), PHONE);
  await board.square("I9").tap();
  await board.tile("H").tap();
  await board.page.context().setOffline(true);
  await expect(board.page.getByRole("alert")).toHaveText("No connection. Reconnecting…");
  await board.tile("A").tap();
  await game.command(first, "play", { word: "cat", at: "8H" });
  await saveScreen(board.page, "offline");
  await expectAccessible(board.page);

  await board.page.context().setOffline(false);
  await expect(board.page.getByRole("alert")).toBeHidden();
  await expect(board.playButton).toHaveAccessibleName("Play 20");
  await board.page.reload();
  await expect(board.playButton).toHaveAccessibleName("Play 20");
});

test("tiles cannot be changed while their move is on its way", async ({ bot, open }) => {
  const { game, first } = await startDuel(await bot(), ["CATEEEE", "ADGHOSU"]);
  const board = await open(await game.link(first), DESKTOP);
  const held: Route[] = [];
  await board.page.route("**/moves", (route) => held.push(route));
  await board.square("H8").click();
  await board.page.keyboard.type("cat");
  await board.button("Zoom").click();
  await board.page.keyboard.press("Enter");
  await expect(board.status).toHaveText("Sending…");
  await board.button("Recall").click();
  await board.expectRack("EEEE");
  await must(held[0]).continue();
  await board.expectScores([10, 0]);
});

test("a move is announced over a plan, and a double tap that leaves the history does not play it", async ({
  bot,
  open,
}) => {
  const { game, first, second } = await startDuel(await bot(), ["CATEEEE", "ADGHOSU"]);
  const board = await open(await game.link(second), PHONE);
  await board.square("I9").tap();
  for (const letter of "HA") await board.tile(letter).tap();
  await game.command(first, "play", { word: "cat", at: "8H" });
  await expect(board.status).toHaveText(`${first} played CAT at 8H for 10. Your turn.`);
  await expect(board.square("A1")).toBeInViewport();

  await board.button("History").tap();
  await board.button(/CAT 8H/).tap();
  await board.page.clock.install();
  await board.page.clock.pauseAt(Date.now() + 1000);
  await board.button("Back to the game").tap();
  await board.button("Play 20").tap();
  await board.button("Recall").tap();
  await board.expectRack("ADGHOSU");
  expect((await game.truth()).moves).toBe(1);
});

test("the second person at a local game is led to the next one", async ({ local, open }) => {
  const { links } = await local("--names", "Ann,Ben");
  const [ann, ben] = [await open(links[0], DESKTOP), await open(links[1], DESKTOP)];
  await ben.resign();
  await ann.button("New game").click();
  await ann.button("Start").click();
  await expect(ann.rack).toBeVisible();
  await ben.button("New game").click();
  await ben.button("Go to the new game").click();
  await expect(ben.rack).toBeVisible();
});

test("the clock counts down, stops in a pause, and ends the turn", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), undefined, { timer: "5" });
  const board = await open(await game.link(first), PHONE);
  const clock = board.page.getByRole("timer");
  await expect(clock).toHaveText(/^4:[345]\d$/);
  await expect(board.page).toHaveTitle("Your turn · Sevenrack");
  await game.command("Alice", "game pause");
  await expect(clock).toContainText("paused");
  await game.command("Alice", "game resume");
  await expect(clock).not.toContainText("paused");
  await board.button("Pass").tap();
  await game.runOutClock();
  await expect(board.status).toHaveText(`${first} ran out of time. Waiting for ${second}.`);
  await expect(board.dialog).toBeHidden();
});

test("the history shows the board as it was, and the bag shows the unseen tiles", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), ["CATEEEE", "ADGHOSU"]);
  await game.command(first, "play", { word: "cat", at: "8H" });
  await game.command(second, "play", { word: "ha", at: "9I" });
  await game.rig({ racks: ["AAEEQZ?", "DGIIOSU"] });
  const board = await open(await game.link(first), PHONE);
  await board.button("Bag 81").tap();
  await expect(board.dialog).toContainText("88 tiles: 81 in the bag and 7 on racks.");
  for (const count of ["A 5", "C 1", "Q 0", "Blank 1"]) await expect(board.dialog.getByText(count)).toBeVisible();
  await saveScreen(board.page, "unseen");
  await expectAccessible(board.page);
  await board.button("Close").tap();

  await board.button("History").tap();
  await saveScreen(board.page, "history");
  await expectAccessible(board.page);
  await board.button(/CAT 8H/).tap();
  await expect(board.status).toHaveText(`Move 1 of 2: ${first} played CAT at 8H for 10. Your turn.`);
  await expect(board.square("I9")).toHaveAccessibleName("I9, empty, double letter");
  await board.expectScores([10, 0]);
  await board.button("Next").tap();
  await expect(board.square("I9")).toHaveAccessibleName("I9, H, 4 points");
  await board.button("Back to the game").tap();
  await board.expectScores([10, 20]);
  await board.expectRack("AAEEQZ?");
});

test("the review shows a better move on the board", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), ["AEINRST", "ADGHOSU"]);
  await game.command(first, "play", { word: "at", at: "8H" });
  await moveByCommand(game);
  await (await open(await game.link(second), DESKTOP)).resign();
  const board = await open(await game.link(first), PHONE);
  await board.button("Review").tap();
  await expect(board.page.getByRole("img", { name: "Your rack then: A E I N R S T" })).toBeVisible();
  await board.button(/^Best: [A-Z]{7} at/).tap();
  await expect(board.page.locator(".tile.advice")).toHaveCount(7);
  await expect(board.page.getByText(/The best move scores \d+ more than yours.* of the time/)).toBeVisible();
  await expectFits(board.page);
  await saveScreen(board.page, "review");
  await expectAccessible(board.page);
});

test("a person's other games, and whose turn it is in each, are one tap away", async ({ bot, open }) => {
  const setup = await bot();
  const { game } = await startDuel(setup);
  const other = await setup.startGame(["Alice", "Carol"]);
  if ((await other.truth()).players[0] === "Carol") await moveByCommand(other);
  const board = await open(await game.link("Alice"), PHONE);
  await board.button("Your games, 1 waiting for you").tap();
  await expect(board.dialog.getByRole("listitem")).toHaveCount(2);
  await saveScreen(board.page, "games");
  await expectAccessible(board.page);
  await board.button(/^With Carol.*Your turn/).tap();
  const { racks, toMove } = await other.truth();
  await board.expectRack(must(racks[must(toMove)]));
});

test("a board that is opened in a lobby shows the game once it starts", async ({ bot, open }) => {
  const game = await (await bot()).openLobby("Alice", { players: "2" });
  const board = await open(await game.link("Alice"), PHONE);
  await expect(board.status).toContainText("1 of 2 seats are taken");
  await saveScreen(board.page, "lobby");
  await game.press("Bob", "Join");
  await expect(board.status).toContainText("2 of 2 seats are taken");
  await game.press("Alice", "Start");
  await expect(board.rack.getByRole("button")).toHaveCount(7);
});

test("in Scrabble Pass a word is typed, locked, and challenged by the other player", async ({ bot, open }) => {
  const { game, first, second } = await startDuel(await bot(), undefined, { mode: "pass" });
  const [bluffer, doubter] = [await open(await game.link(first), DESKTOP), await open(await game.link(second), PHONE)];
  const spectator = await open(await game.link("Carol"), PHONE);
  for (const board of [bluffer, doubter]) await board.button("Ready").click();
  await until(game, (truth) => truth.isRoundOpen);
  await game.rig({ racks: ["AEQRSVZ", "ACEIOTU"] });
  await bluffer.expectRack("AEQRSVZ");
  await bluffer.page.keyboard.type("zqv");
  await expect(bluffer.button(/^Lock \d+$/)).toBeEnabled();
  await bluffer.page.keyboard.press("Enter");
  await expect(doubter.status).toHaveText(`${first} has locked. Be quick!`);
  for (const { page } of [doubter, spectator]) await expect(page.getByRole("img", { name: /ZQV/ })).toBeHidden();

  for (const letter of "CAT") await doubter.tile(letter).tap();
  await doubter.button(/^Lock \d+$/).tap();
  await doubter.button("Challenge ZQV").waitFor();
  await saveScreen(doubter.page, "pass-challenge");
  await doubter.button("Challenge ZQV").tap();
  await doubter.dialog.getByRole("button", { name: "Challenge", exact: true }).tap();
  for (const { page } of [bluffer, doubter, spectator]) await expect(page.getByText("ZQV: not a word")).toBeVisible();
  const { scores } = await game.truth();
  expect(scores[0]).toBe(0);
  await spectator.expectScores(scores);
  await saveScreen(spectator.page, "pass-spectator");
  await saveScreen(bluffer.page, "pass-desktop");
  await expectAccessible(spectator.page);
});
