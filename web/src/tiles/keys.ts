// Turns key presses into the tiles of a game's alphabet.

import { BLANK } from "../server/protocol";

export type Key = Pick<KeyboardEvent, "key" | "ctrlKey" | "altKey" | "metaKey" | "getModifierState">;

export interface TypedTile {
  letter: string;
  wantsBlank: boolean;
  /** It takes the place of the tile that was typed before it, as CH does of C. */
  replaces: boolean;
}

/** What the keys so far mean for the next one. */
export interface Pending {
  /** The start of a tile of several letters. */
  start: string;
  wantsBlank: boolean;
  isAfterDeadKey: boolean;
}

export const NOTHING_PENDING: Pending = { start: "", wantsBlank: false, isAfterDeadKey: false };

/** Whether a letter that completes a longer tile is a tile of its own all the same. */
export type StandsAlone = (letter: string, longer: string) => boolean;

const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];
/** Unicode does not take these apart. Few keyboards have the dot of L·L. */
const SPELLINGS: Record<string, string> = { Æ: "AE", Œ: "OE", ẞ: "SS", Ø: "O", Ł: "L", ".": "·" };

/** Windows reports AltGr as Ctrl and Alt, and a Mac types accents with Alt alone. */
export function isShortcut(event: Key): boolean {
  const { key, ctrlKey, altKey, metaKey } = event;
  if (metaKey) return true;
  const typesAccent = altKey && (key === "Dead" || /^[^ -~]$/.test(key));
  return (ctrlKey || altKey) && !typesAccent && !event.getModifierState("AltGraph");
}

function withoutAccent(character: string): string {
  return SPELLINGS[character] ?? character.normalize("NFKD").replace(/\p{Mark}/gu, "");
}

/** The characters that a key stands for in this alphabet. */
function spell(key: string, letters: string[], isAfterDeadKey: boolean): string[] {
  const typed = key.normalize().toUpperCase();
  // Outside a text field, some systems send the bare letter after a dead key, and do not say which accent it was.
  const accented = letters.filter((letter) => letter !== typed && withoutAccent(letter) === typed);
  if (isAfterDeadKey && accented.length === 1) return accented;
  return [...(letters.includes(typed) ? typed : withoutAccent(typed))];
}

/** The tiles that a key types, given the letters of the alphabet. Any key that is no part of a tile ends that tile. */
export function readKey(
  key: string,
  before: Pending,
  letters: string[],
  standsAlone?: StandsAlone,
): { tiles: TypedTile[]; pending: Pending } {
  if (MODIFIERS.includes(key)) return { tiles: [], pending: before };
  if (key === "Dead") return { tiles: [], pending: { ...before, isAfterDeadKey: true } };
  if (key === BLANK) return { tiles: [], pending: { ...NOTHING_PENDING, wantsBlank: true } };
  // The other keys that type nothing have names, such as `Enter`.
  if ([...key.normalize()].length > 1) return { tiles: [], pending: NOTHING_PENDING };

  const tiles: TypedTile[] = [];
  let { start, wantsBlank } = before;
  for (const character of spell(key, letters, before.isAfterDeadKey)) {
    const longer = start + character;
    const isApart = start.length === 1 && !wantsBlank && standsAlone?.(character, longer);
    const joins = letters.some((letter) => letter.startsWith(longer)) && !isApart;
    if (start && !joins) [start, wantsBlank] = ["", false];
    const text = start + character;
    if (letters.includes(text)) tiles.push({ letter: text, wantsBlank, replaces: letters.includes(start.charAt(0)) });
    start = letters.some((letter) => letter !== text && letter.startsWith(text)) ? text : "";
    if (!start) wantsBlank = false;
  }
  return { tiles, pending: { start, wantsBlank, isAfterDeadKey: false } };
}
