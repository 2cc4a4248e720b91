/** The first of the wanted languages that there is a catalogue for. One for `pt` also serves `pt-BR`. */
export function chooseLanguage(wanted: readonly string[], available: string[]): string | undefined {
  const find = (tag: string) => available.find((code) => code.toLowerCase() === tag.toLowerCase());
  return wanted.map((tag) => find(tag) ?? find(tag.replace(/-.*/, ""))).find((code) => code !== undefined);
}
