import { expect, type Page } from "@playwright/test";
import { Board, DESKTOP, PHONE } from "./board";
import { expectAccessible, expectFits, moveByCommand, must, saveScreen, startDuel, test } from "./fixtures";

/** Records the body of every API response and socket message that a page gets. */
function record(page: Page): () => Promise<string[]> {
  const bodies: Promise<string>[] = [];
  page.on("response", (response) => response.url().includes("/api/") && bodies.push(response.text()));
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => bodies.push(Promise.resolve(`${payload}`))),
  );
  return () => Promise.all(bodies);
}

/** Every text in a message that could be tiles, joined up under the path at which it stands. */
function lettersByPath(value: unknown, path = "", found = new Map<string, string>()): Map<string, string> {
  if (typeof value === "string" && /^[A-Z?]+$/.test(value)) found.set(path, (found.get(path) ?? "") + value);
  for (const [key, inner] of Object.entries(value instanceof Object ? value : {})) {
    lettersByPath(inner, Array.isArray(value) ? path : `${path}.${key}`, found);
  }
  return found;
}

const sorted = (letters: string): string => [...letters].sort().join("");

/** The letters in these messages that are neither public nor on one of the viewer's own racks. */
function leaks(messages: string[], ownRacks: Set<string>, boards: Set<string>): string[] {
  return messages.flatMap((message) =>
    [...lettersByPath(JSON.parse(message))].flatMap(([path, letters]) => {
      if (/^\.snapshot\.(dictionary|alphabet\.letter|stage\.history\.move\.word)$/.test(path)) return [];
      if (path === ".snapshot.rack" && ownRacks.has(sorted(letters))) return [];
      if (/\.(board|history\.move\.tiles)\.letter$/.test(path) && boards.has(sorted(letters))) return [];
      // The tiles that are left at the end count in the score, and are public.
      if (path.endsWith(".adjustments.tiles") && JSON.parse(message).snapshot.status === "finished") return [];
      return `${path}: ${letters}`;
    }),
  );
}

test("in a whole game, an opponent and a spectator receive no rack and no bag", async ({ bot, newPage }) => {
  const { game, first, second } = await startDuel(await bot());
  const viewers = [];
  for (const name of [first, second, "Carol"]) {
    const page = await newPage(PHONE);
    const received = record(page);
    await page.goto(await game.link(name));
    viewers.push({ board: new Board(page), received, racks: new Set<string>() });
  }
  const [player, opponent, spectator] = [must(viewers[0]), must(viewers[1]), must(viewers[2])];
  const boards = new Set<string>();
  let played = "";
  for (;;) {
    const truth = await game.truth();
    for (const [seat, rack] of truth.racks.entries()) viewers[seat]?.racks.add(sorted(rack));
    for (const { board } of viewers) await board.expectScores(truth.scores);
    if (truth.moves === 8) await saveScreen(spectator.board.page, "spectator");
    if (truth.isOver) break;
    played += (await game.bestPlay(must(truth.toMove)))?.tiles.map(({ letter }) => letter).join("") ?? "";
    boards.add(sorted(played));
    await moveByCommand(game);
  }

  for (const { received, racks } of viewers) {
    expect((await received()).length).toBeGreaterThan(boards.size);
    expect(leaks(await received(), racks, boards)).toEqual([]);
  }
  // The same search does find the racks that a viewer gets.
  expect(leaks(await player.received(), opponent.racks, boards).length).toBeGreaterThan(5);
  await expect(spectator.board.rack).toBeHidden();
  await expectAccessible(spectator.board.page);
});

test("a link's secret leaves the address bar, is in no URL, referrer or log, and lasts a reload", async ({
  bot,
  newPage,
}) => {
  const setup = await bot();
  const { game, first } = await startDuel(setup, ["AEINRST", "ADEGLOP"]);
  const [link, board] = [await game.link(first), new Board(await newPage(DESKTOP))];
  const secret = new URL(link).hash.slice(1);
  const sent: Promise<string>[] = [];
  board.page.on("request", (request) => sent.push(request.headerValue("referer").then((to) => request.url() + to)));
  board.page.on("websocket", (socket) => sent.push(Promise.resolve(socket.url())));
  await board.page.goto(link);
  await board.expectRack("AEINRST");
  await board.page.reload();
  await board.expectRack("AEINRST");
  expect(secret.length).toBeGreaterThan(20);
  expect([board.page.url(), ...(await Promise.all(sent)), await setup.log()].join()).not.toContain(secret);
});

test("an expired link is refused, on an open board and on a new one", async ({ bot, open }) => {
  const setup = await bot();
  const { game, first, second } = await startDuel(setup, ["AEINRST", "ADEGLOP"]);
  const link = await game.link(second);
  const board = await open(link, PHONE);
  await board.expectRack("ADEGLOP");
  await setup.expireLinks();
  await game.command(first, "pass");
  for (const refused of [board, await open(link, PHONE), await open(`${setup.origins[0]}/#guessed`, PHONE)]) {
    await expect(refused.status).toContainText("This link has expired");
    await expect(refused.rack).toBeHidden();
  }
  await saveScreen(board.page, "expired");
  await expectAccessible(board.page);
});

test("a link does not open another game", async ({ bot, open }) => {
  const setup = await bot();
  const { game, first } = await startDuel(setup);
  const { id } = await (await setup.startGame(["Dave", "Erin"])).truth();
  for (const person of [first, "Carol"]) {
    const board = await open(await game.link(person), DESKTOP);
    await expect(board.square("H8")).toBeVisible();
    await board.page.evaluate((other) => sessionStorage.setItem("sevenrack.game", JSON.stringify(other)), id);
    await board.page.reload();
    await expect(board.status).toContainText("This link does not open that game");
    await expect(board.square("H8")).toBeHidden();
  }
});

test("names stay text, and four long ones fit on a phone", async ({ bot, open }) => {
  const names = ["<img src=x onerror=alert(1)>", "<b>&amp;</b>", "W".repeat(32), "مرحبا بالعالم 🎲"];
  const game = await (await bot()).startGame(names);
  const board = await open(await game.link(must(names[0])), PHONE);
  const scores = board.page.getByRole("list", { name: "Scores" });
  for (const name of names) await expect(scores).toContainText(name);
  await expect(board.page.locator("img, b")).toHaveCount(0);
  await expectFits(board.page);
  await saveScreen(board.page, "four-players");
});

test("the page is under 60 kB as it is sent, and does not load Discord's SDK", async ({ bot, newPage }) => {
  const { game, first } = await startDuel(await bot({ activity: true }));
  const board = new Board(await newPage(PHONE));
  const files: Promise<[string, number]>[] = [];
  board.page.on("request", (request) => {
    const { pathname } = new URL(request.url());
    if (!pathname.startsWith("/api/")) files.push(request.sizes().then((sizes) => [pathname, sizes.responseBodySize]));
  });
  await board.page.goto(await game.link(first));
  await expect(board.rack).toBeVisible();
  await board.page.evaluate(() => document.fonts.ready);
  const loaded = await Promise.all(files);
  const total = loaded.reduce((sum, [, size]) => sum + size, 0);
  console.log(`The page is ${total} bytes in ${loaded.length} files.`);
  expect(
    loaded
      .map(([path]) => path.split(".").at(-1))
      .filter((type) => type !== "svg")
      .sort(),
  ).toEqual(["/", "css", "js", "woff2"]);
  expect(total).toBeLessThan(60_000);
});
