// The page's messages, which are in locales/CODE/web.ftl. English is part of the page, and each other language is a
// file that is fetched when it is needed.

import { FluentBundle, FluentNumber, FluentResource } from "@fluent/bundle";
import englishSource from "../../../locales/en/web.ftl?raw";
import { chooseLanguage } from "./language";
import type { Messages } from "./messages";

const ENGLISH = "en";

const files = import.meta.glob<string>(["../../../locales/*/web.ftl", "!**/en/web.ftl"], {
  query: "?raw",
  import: "default",
});
const translations = new Map(Object.entries(files).map(([path, fetch]) => [path.split("/").at(-2) ?? "", fetch]));

function parse(locale: string, source: string): FluentBundle {
  // Isolation marks would become part of the names that scripts look for.
  const bundle = new FluentBundle(locale, { useIsolating: false });
  bundle.addResource(new FluentResource(source));
  return bundle;
}

/** Its lists and dates are British, like its spelling. */
const english = parse("en-GB", englishSource);
let current = english;

/** Switches to the language asked for, or else to the browser's. It is English if that cannot be had. */
export async function setLanguage(asked?: string | null): Promise<void> {
  const wanted = asked ? [asked, ...navigator.languages] : navigator.languages;
  const code = chooseLanguage(wanted, [ENGLISH, ...translations.keys()]) ?? ENGLISH;
  const source = await translations
    .get(code)?.()
    .catch(() => undefined);
  current = source === undefined ? english : parse(code, source);
  document.documentElement.lang = source === undefined ? ENGLISH : code;
}

export function hasMessage(id: string): boolean {
  return english.hasMessage(id);
}

/** A message in the page's language, or in English if that language lacks it. */
export function t<Id extends keyof Messages>(id: Id, ...values: Messages[Id]): string;
export function t(id: string, values: Record<string, string | number> = {}): string {
  const bundle = current.hasMessage(id) ? current : english;
  // A score is written 1000, as it is everywhere else on the page.
  const variables = Object.entries(values).map(([name, value]) => [
    name,
    typeof value === "number" ? new FluentNumber(value, { useGrouping: false }) : value,
  ]);
  // Given a list for its errors, Fluent shows what it can of a faulty message, and does not throw.
  return bundle.formatPattern(bundle.getMessage(id)?.value ?? id, Object.fromEntries(variables), []);
}

export function formatList(items: string[]): string {
  return new Intl.ListFormat(current.locales).format(items);
}

/** The day is written as 2026-12-29. */
export function formatDay(day: string): string {
  return new Date(day).toLocaleDateString(current.locales, { dateStyle: "long", timeZone: "UTC" });
}
