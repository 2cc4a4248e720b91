// The page as its user sees it. Parts are found by the roles and names that the manual promises.

import { type CDPSession, expect, type Frame, type Locator, type Page } from "@playwright/test";
import type { LetterTile, Play } from "./control";

export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true, deviceScaleFactor: 2 };
export const DESKTOP = { viewport: { width: 1280, height: 800 } };
/** How far above a finger the page carries a tile. */
export const FINGER_LIFT = 48;

export interface Point {
  x: number;
  y: number;
}

export function squareName(square: number): string {
  return `${"ABCDEFGHIJKLMNO"[square % 15]}${Math.floor(square / 15) + 1}`;
}

export async function middle(locator: Locator): Promise<Point> {
  const box = await locator.boundingBox();
  if (!box) throw new Error(`${locator} is not on the screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** Real touches, through the DevTools protocol. Playwright's own can only tap. */
export class Finger {
  private readonly session: CDPSession;
  private at: Point = { x: 0, y: 0 };

  constructor(session: CDPSession) {
    this.session = session;
  }

  async send(type: "touchStart" | "touchMove" | "touchEnd" | "touchCancel", ...points: Point[]): Promise<void> {
    const touchPoints = points.map((point, id) => ({ ...point, id }));
    await this.session.send("Input.dispatchTouchEvent", { type, touchPoints });
  }

  async down(at: Point): Promise<void> {
    this.at = at;
    await this.send("touchStart", at);
  }

  async move(to: Point): Promise<void> {
    // The detour makes even a short move a drag.
    await this.send("touchMove", { x: (this.at.x + to.x) / 2 + 12, y: (this.at.y + to.y) / 2 + 18 });
    await this.send("touchMove", to);
    this.at = to;
  }

  async up(): Promise<void> {
    await this.send("touchEnd");
  }
}

export class Board {
  readonly page: Page;
  readonly root: Page | Frame;
  readonly rack: Locator;
  readonly status: Locator;
  readonly dialog: Locator;
  readonly playButton: Locator;

  constructor(page: Page, root: Page | Frame = page) {
    this.page = page;
    this.root = root;
    this.rack = root.getByRole("group", { name: "Rack", exact: true });
    this.status = root.getByRole("status");
    this.dialog = root.getByRole("dialog");
    this.playButton = root.getByRole("button", { name: /^Play/ });
  }

  button(name: string | RegExp): Locator {
    return this.root.getByRole("button", { name, exact: true });
  }

  square(square: string | number): Locator {
    const name = typeof square === "number" ? squareName(square) : square;
    // This finds what `getByRole` does, without working out 225 names each time.
    return this.root.locator(`[role=gridcell][aria-label^="${name},"]`);
  }

  tile(tile: string | LetterTile): Locator {
    const name = typeof tile === "string" ? tile : tile.blank ? "Blank" : tile.letter;
    return this.rack.getByRole("button", { name: new RegExp(`^${name}(,|$)`) }).first();
  }

  /** The tiles that are on the rack, from the left, with `?` for a blank, and a tile of several letters in brackets. */
  rackLetters(): Promise<string> {
    return this.rack.getByRole("button").evaluateAll((tiles) =>
      tiles
        .sort((first, second) => first.getBoundingClientRect().x - second.getBoundingClientRect().x)
        .map((tile) => (tile.ariaLabel === "Blank" ? "?" : (tile.ariaLabel?.split(",")[0] ?? "")))
        .map((letter) => (letter.length > 1 ? `[${letter}]` : letter))
        .join(""),
    );
  }

  async expectRack(letters: string): Promise<void> {
    const sorted = (tiles: string) => (tiles.match(/\[.*?\]|./g) ?? []).sort();
    await expect.poll(async () => sorted(await this.rackLetters())).toEqual(sorted(letters));
  }

  async expectScores(scores: number[]): Promise<void> {
    await expect(this.root.getByRole("list", { name: "Scores" }).locator("strong")).toHaveText(scores.map(String));
  }

  async expectOnBoard(play: Play): Promise<void> {
    for (const { square, letter } of play.tiles) {
      await expect(this.square(square)).toHaveAccessibleName(new RegExp(`^\\w+, ${letter}, (blank, )?\\d+ points?$`));
    }
  }

  async finger(): Promise<Finger> {
    return new Finger(await this.page.context().newCDPSession(this.page));
  }

  /** Where a finger must be for its tile to be over this place. */
  async under(place: Locator): Promise<Point> {
    await place.evaluate((element) => element.scrollIntoView({ block: "nearest", inline: "nearest" }));
    const { x, y } = await middle(place);
    return { x, y: y + FINGER_LIFT };
  }

  async touchDrag(finger: Finger, tile: Locator, place: Locator): Promise<void> {
    const to = await this.under(place);
    await finger.down(await middle(tile));
    await finger.move(to);
    await finger.up();
  }

  async mouseDrag(tile: Locator, to: Point): Promise<void> {
    await tile.hover();
    await this.page.mouse.down();
    await this.page.mouse.move(to.x, to.y, { steps: 2 });
    await this.page.mouse.up();
  }

  /** Lays a play with clicks: a tile, and then its square. */
  async lay(play: Play): Promise<void> {
    for (const tile of play.tiles) {
      await this.tile(tile).click();
      await this.square(tile.square).click();
      if (tile.blank) await this.dialog.getByRole("button", { name: tile.letter, exact: true }).click();
    }
    await expect(this.playButton).toHaveAccessibleName(`Play ${play.score}`);
  }

  async play(play: Play): Promise<void> {
    await this.lay(play);
    await this.playButton.click();
    await this.expectOnBoard(play);
  }

  async pass(): Promise<void> {
    await this.button("Pass").click();
    await this.button("Pass my turn").click();
  }

  async resign(): Promise<void> {
    await this.button("Menu").click();
    await this.button("Resign").click();
    await this.root.getByRole("dialog", { name: "Resign this game?" }).getByRole("button", { name: "Resign" }).click();
  }

  async chooseTheme(name: string): Promise<void> {
    await this.button("Menu").click();
    await this.dialog.getByRole("radio", { name }).check();
    await this.button("Close").click();
  }
}
