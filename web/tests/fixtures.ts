import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { Board } from "./board";
import {
  type BotSetup,
  type ChannelGame,
  type Game,
  type LocalSetup,
  type Options,
  type Setup,
  startBot,
  startLocal,
  type Truth,
} from "./control";

interface Fixtures {
  local(...flags: string[]): Promise<LocalSetup>;
  bot(options?: Parameters<typeof startBot>[0]): Promise<BotSetup>;
  /** A page in a browser of its own. The test fails if it throws, breaks its policy, or asks another host. */
  newPage(device: BrowserContextOptions): Promise<Page>;
  open(link: string | undefined, device: BrowserContextOptions): Promise<Board>;
}

function endedAfterTest<Arguments extends unknown[], Started extends Setup>(
  start: (...given: Arguments) => Promise<Started>,
) {
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  return async ({}, use: (start: (...given: Arguments) => Promise<Started>) => Promise<void>) => {
    const started: Started[] = [];
    await use(async (...given) => {
      const setup = await start(...given);
      started.push(setup);
      return setup;
    });
    for (const setup of started) await setup.end();
  };
}

export const test = base.extend<Fixtures>({
  local: endedAfterTest(startLocal),
  bot: endedAfterTest(startBot),
  async newPage({ browser }, use) {
    const contexts: BrowserContext[] = [];
    const faults: string[] = [];
    await use(async (device) => {
      const context = await browser.newContext(device);
      contexts.push(context);
      const page = await context.newPage();
      page.on("pageerror", (error) => faults.push(String(error)));
      page.on("console", (line) => /Content Security Policy/i.test(line.text()) && faults.push(line.text()));
      page.on("request", (request) => {
        if (!["127.0.0.1", "localhost"].includes(new URL(request.url()).hostname)) faults.push(request.url());
      });
      return page;
    });
    for (const context of contexts) await context.close();
    expect(faults).toEqual([]);
  },
  async open({ newPage }, use) {
    await use(async (link, device) => {
      const page = await newPage(device);
      await page.goto(link ?? "");
      return new Board(page);
    });
  },
});

export function must<T>(value: T | null | undefined): T {
  if (value === null || value === undefined) throw new Error("a value is missing");
  return value;
}

/** Waits until the stored game passes a test. Meanwhile, computers do not wait before they move. */
export async function until(game: Game, passes: (truth: Truth) => boolean): Promise<Truth> {
  let truth = await game.truth();
  const check = async () => {
    truth = await game.truth();
    if (!passes(truth)) await game.skipWait();
    return passes(truth);
  };
  await expect.poll(check, { intervals: [20, 50, 100] }).toBe(true);
  return truth;
}

export interface Duel {
  game: ChannelGame;
  /** The names in seat order. The first seat has the first turn. */
  first: string;
  second: string;
}

/** Starts a game of two people. With `racks`, the seats hold exactly those. */
export async function startDuel(setup: BotSetup, racks?: [string, string], options: Options = {}): Promise<Duel> {
  const game = await setup.startGame(["Alice", "Bob"], options);
  if (racks) await game.rig({ racks });
  const { players } = await game.truth();
  return { game, first: must(players[0]), second: must(players[1]) };
}

/** Makes the best move of the seat to move with a slash command. */
export async function moveByCommand(game: ChannelGame): Promise<void> {
  const { toMove, players, moves } = await game.truth();
  const play = await game.bestPlay(must(toMove));
  const person = must(players[must(toMove)]);
  if (play) await game.command(person, "play", { word: play.typed, at: play.at });
  else await game.command(person, "pass");
  await until(game, (truth) => truth.moves > moves);
}

export async function expectAccessible(page: Page): Promise<void> {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, impact, nodes }) =>
    nodes.map((node) => `${impact} ${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

/** Nothing scrolls, and every button is wholly on the screen. */
export async function expectFits(page: Page): Promise<void> {
  const outside = await page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll(".controls button, .bar button, .field, .card-rows")]
      .filter((element) => {
        const { left, top, right, bottom } = element.getBoundingClientRect();
        const isCut = element.scrollWidth > innerWidth || element.scrollHeight > innerHeight;
        return isCut || left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
      })
      .map((element) => element.outerHTML.slice(0, 80)),
  );
  expect(outside).toEqual([]);
}

/** Saves a picture in test-results/screens, for a person to look at. */
export async function saveScreen(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: `test-results/screens/${name}.png` });
}

export async function saveInEachTheme(board: Board, name: string): Promise<void> {
  for (const theme of ["Light", "Colour-blind", "Dark"]) {
    await board.chooseTheme(theme);
    await saveScreen(board.page, `${name}-${theme.toLowerCase()}`);
    await expectAccessible(board.page);
  }
}
