import { readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { expect, type Page } from "@playwright/test";
import { chooseLanguage } from "../src/text/language";
import { Board, PHONE } from "./board";
import { expectAccessible, expectFits, must, saveScreen, startDuel, test } from "./fixtures";

const LOCALES = new URL("../../locales/", import.meta.url);
const LANGUAGES = readdirSync(LOCALES, { encoding: "utf8", recursive: true }).flatMap(
  (path) => path.match(/^(.+)\/web\.ftl$/)?.[1] ?? [],
);

function source(language: string): string {
  return readFileSync(new URL(`${language}/web.ftl`, LOCALES), "utf8");
}

function catalogue(language: string): (id: string, values?: Record<string, string | number>) => string {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(source(language)));
  return (id, values) => bundle.formatPattern(must(bundle.getMessage(id)?.value), values);
}

/** Returns the list of the languages whose catalogues the page fetches. */
function fetchedLanguages(page: Page): string[] {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(...(request.url().match(/(?<=\/language-)[a-z]+/) ?? [])));
  return fetched;
}

async function expectLabelsFit(page: Page): Promise<void> {
  await expectFits(page);
  const cut = await page.locator(".button, .status, .players small, .bar, .sheet").evaluateAll((elements) =>
    elements
      .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth)
      .concat(elements.filter((one) => one.matches(".status") && one.scrollHeight > one.clientHeight))
      .map(({ textContent }) => textContent),
  );
  expect(cut).toEqual([]);
}

test("the first wanted language that there is a catalogue for is chosen", () => {
  const available = ["en", "pt", "zh-TW"];
  expect(chooseLanguage(["it", "pt-BR", "en"], available)).toBe("pt");
  expect(chooseLanguage(["en-US", "pt"], available)).toBe("en");
  expect(chooseLanguage(["zh-tw"], available)).toBe("zh-TW");
  expect(chooseLanguage(["it"], available)).toBeUndefined();
});

test("the page's parser, which skips what it cannot read, reads every message", () => {
  for (const language of LANGUAGES) {
    const read = new FluentResource(source(language)).body.map(({ id }) => id);
    expect(read, language).toEqual(source(language).match(/^[\w-]+(?= *=)/gm));
  }
});

for (const language of LANGUAGES) {
  test(`a browser in "${language}" fetches that language alone, and it fits a phone`, async ({ bot, newPage }) => {
    const t = catalogue(language);
    const { game, first } = await startDuel(await bot(), ["?QUZVVW", "ADEGLOP"], { hints: "true", timer: "24h" });
    const board = new Board(await newPage({ ...PHONE, locale: language }));
    const { page } = board;
    const fetched = fetchedLanguages(page);
    await page.goto(await game.link(first));
    await expect(board.status).toContainText(t("turn-first"));
    await expect(page.locator("html")).toHaveAttribute("lang", language);
    expect(fetched).toEqual(language === "en" ? [] : [language]);
    await page.evaluate(() => document.fonts.ready);
    await expectLabelsFit(page);
    await saveScreen(page, `language-${language}`);

    for (const expected of [/8/, /Q/, /QUIZ/]) {
      await board.button(t("hint-button")).tap();
      await expect(board.status).toContainText(expected);
      await expectLabelsFit(page);
    }
    await board.button(t("menu-title")).tap();
    await expectLabelsFit(page);
  });
}

test("the session's language comes before the browser's, which serves until then", async ({ bot, newPage }) => {
  const setup = await bot();
  const { game, first } = await startDuel(setup);
  const link = await game.link(first);
  const board = new Board(await newPage({ ...PHONE, locale: "de-AT" }));
  const { page } = board;
  await page.goto(`${setup.origins[0]}/#guessed`);
  await expect(board.status).toHaveText(catalogue("de")("problem-link_expired"));

  await game.command(first, "preferences", { language: "pl" });
  await page.goto(link);
  await expect(board.status).toContainText(catalogue("pl")("turn-yours"));
  await expect(page.locator("html")).toHaveAttribute("lang", "pl");
  await expectAccessible(page);
});

test("English stands in for a catalogue that does not arrive, or that lacks a message", async ({ bot, newPage }) => {
  const { game, first } = await startDuel(await bot());
  const board = new Board(await newPage({ ...PHONE, locale: "fr" }));
  const { page } = board;
  await page.route("**/language-*", (route) => route.abort());
  await page.goto(await game.link(first));
  await expect(board.rack).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");

  const body = 'export default "turn-swap = Changer"';
  await page.route("**/language-*", (route) => route.fulfill({ contentType: "text/javascript", body }));
  await page.reload();
  await expect(board.button("Changer")).toBeVisible();
  await expect(board.button("Pass")).toBeVisible();
});
