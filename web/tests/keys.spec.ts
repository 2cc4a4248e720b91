import { expect, test } from "@playwright/test";
import { isShortcut, type Key, NOTHING_PENDING, readKey, type StandsAlone } from "../src/tiles/keys";

const ENGLISH = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const alphabet = (added: string, lacking = ""): string[] => [
  ...ENGLISH.filter((letter) => !lacking.includes(letter)),
  ...added.split(" "),
];
const SPANISH = alphabet("CH LL Ñ RR", "KW");
const CATALAN = alphabet("Ç L·L NY QU", "KQWY");
const GERMAN = alphabet("Ä Ö Ü");
const NORWEGIAN = alphabet("Ü Æ Ä Ø Ö Å");
const POLISH = alphabet("Ą Ć Ę Ł Ń Ó Ś Ź Ż", "QVX");

/** The tiles that the keys leave on the board, with a blank in lower case. */
function type(keys: Iterable<string>, letters: string[], standsAlone?: StandsAlone): string {
  const laid: string[] = [];
  let pending = NOTHING_PENDING;
  for (const key of keys) {
    const read = readKey(key, pending, letters, standsAlone);
    pending = read.pending;
    for (const { letter, wantsBlank, replaces } of read.tiles) {
      if (replaces) laid.pop();
      laid.push(wantsBlank ? letter.toLowerCase() : letter);
    }
  }
  return laid.join(" ");
}

test("a letter keeps its accent only if the alphabet has that tile", () => {
  expect(type("añoú", SPANISH)).toBe("A Ñ O U");
  expect(type("éçñœæ", ENGLISH)).toBe("E C N O E A E");
  expect(type("größéẞ", GERMAN)).toBe("G R Ö S S E S S");
  expect(type("æøåô", NORWEGIAN)).toBe("Æ Ø Å O");
  expect(type("żółćchź", POLISH)).toBe("Ż Ó Ł Ć C H Ź");
  expect(type(["n\u0303"], SPANISH)).toBe("Ñ");
});

test("a key that is no tile types nothing", () => {
  expect(type(["k", "1", ".", "Enter", "F1", "Unidentified", "я", "\u0301"], SPANISH)).toBe("");
});

test("several keys make one tile where the alphabet has it", () => {
  expect(type("churrillo", SPANISH)).toBe("CH U RR I LL O");
  expect(type("cchrrr", SPANISH)).toBe("C CH RR R");
  expect(type(["Shift", "C", "Shift", "H"], SPANISH)).toBe("CH");
  expect(type("anyquiaqüe", CATALAN)).toBe("A NY QU I A QU E");
  expect(type("qay", CATALAN)).toBe("A");
  for (const keys of ["il·la", "il.la", "iŀla"]) expect(type(keys, CATALAN)).toBe("I L·L A");
  expect(type("illal.a", CATALAN)).toBe("I L L A L A");
});

test("another key, or the board, keeps two letters apart", () => {
  expect(type("r-r", SPANISH)).toBe("R R");
  expect(type(["c", "ArrowRight", "h"], SPANISH)).toBe("C H");
  expect(type("rr", SPANISH, () => true)).toBe("R R");
  expect(type("?rr", SPANISH, () => true)).toBe("rr");
  expect(type("l.l", CATALAN, (letter) => letter === "L")).toBe("L·L");
});

test("a question mark asks for a blank as the next tile alone", () => {
  expect(type("?cha?ca", SPANISH)).toBe("ch A c A");
  expect(type("?qu?l.ll", CATALAN)).toBe("qu l·l L");
  expect(type("?ß", GERMAN)).toBe("s S");
  expect(type(["?", "Control", "AltGraph", "ą"], POLISH)).toBe("ą");
});

test("a dead key works whether or not the system joins it to the letter", () => {
  expect(type(["Dead", "ñ", "Dead", "Shift", "N", "n"], SPANISH)).toBe("Ñ Ñ N");
  expect(type(["?", "Dead", "e", "q", "Dead", "u"], CATALAN)).toBe("e QU");
});

test("AltGr types, and other modifiers make shortcuts", () => {
  const key = (key: string, ...held: string[]): Key => ({
    key,
    ctrlKey: held.includes("Control"),
    altKey: held.includes("Alt"),
    metaKey: held.includes("Meta"),
    getModifierState: (name) => held.includes(name),
  });
  const typed = [key("ą", "Control", "Alt"), key("ą", "AltGraph"), key("ą", "Alt"), key("Dead", "Alt"), key("a")];
  const shortcuts = [key("r", "Control"), key("d", "Alt"), key("t", "Control", "Alt"), key("ñ", "Control")];
  expect(typed.filter(isShortcut)).toEqual([]);
  expect([...shortcuts, key("r", "Meta"), key("ArrowLeft", "Alt")].every(isShortcut)).toBe(true);
});
