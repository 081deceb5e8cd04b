// The page as a user meets it, opened afresh for each test against one real server.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { ROOT, startServer } from "./server";

export const data = (name) => readFileSync(join(ROOT, "testdata", name), "utf8");
const line = (text) => text.replace(/\s/g, "").replaceAll("_", ".");

export const TEST1 = line(data("test1.txt"));
export const TEST1_SOLVED = line(data("test1_expected.txt"));
/** test1 has four solutions; a 9 in r7c7 leaves the expected one. */
export const PROPER = TEST1.slice(0, 60) + "9" + TEST1.slice(61);
export const EMPTY = ".".repeat(81);
export const W = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const W_SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const VERY_HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
/** Its hardest step is a short chain. */
export const CHAINED = ".6..8.5.2..9.....62..7...3....53..1..45.9.27..2..74....7...3..84.....1..5.2.1..6.";

/** Runs in the page, since a puzzle takes hundreds of presses. Painting them would take most of the time. */
export async function playOnHints() {
  const card = document.querySelector<HTMLElement>(".card");
  const hint = [...document.querySelectorAll("button")].find((button) => button.textContent === "Hint");
  const answered = () =>
    new Promise<void>((resolve) => {
      const watch = new MutationObserver(() => hint.ariaBusy === "false" && (watch.disconnect(), resolve()));
      watch.observe(hint, { attributes: true });
    });
  for (let played = 0; document.querySelector(".cell[data-kind=blank]"); played++) {
    document.body.hidden = played >= 3;
    const answer = answered();
    hint.click();
    await answer;
    if (card.dataset.tone !== "hint") break;
    for (let degree = 1; degree <= 3; degree++) hint.click();
    await new Promise((resolve) => setTimeout(resolve));
  }
  document.body.hidden = false;
}

export class Board {
  constructor(readonly page: Page) {}

  get message() {
    return this.page.locator("[role=status]");
  }

  cell(name) {
    return this.page.locator(`#${name}`);
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async press(...names) {
    for (const name of names) await this.button(name).click();
  }

  async type(cell, keys) {
    await this.cell(cell).click();
    await this.page.keyboard.type(keys);
  }

  /** Through the real clipboard. */
  async paste(text) {
    await this.page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
    await this.page.keyboard.press("ControlOrMeta+V");
  }

  async load(puzzle) {
    await this.paste(puzzle);
    await this.shows(puzzle);
    await expect(this.button("Close")).toBeVisible();
  }

  async choosePicture(buffer, name = "page.png") {
    await this.press("Picture");
    const chooser = this.page.waitForEvent("filechooser");
    await this.press("Choose a file");
    await (await chooser).setFiles({ name, mimeType: `image/${name.split(".")[1]}`, buffer });
  }

  /** The middle of a cell on the screen. */
  async middle(name) {
    const { x, y, width, height } = await this.cell(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Each of the fingers goes through its points, in step with the others. */
  async touch(...fingers) {
    const screen = await this.page.context().newCDPSession(this.page);
    for (const index of fingers[0].keys()) {
      const touchPoints = fingers.map((points, id) => ({ id, ...points[index] }));
      await screen.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }

  async drag(cells, byTouch) {
    const points = await Promise.all(cells.map((name) => this.middle(name)));
    if (byTouch) return this.touch(points);
    for (const [index, { x, y }] of points.entries()) {
      await this.page.mouse.move(x, y);
      if (index === 0) await this.page.mouse.down();
    }
    await this.page.mouse.up();
  }

  digits() {
    return this.page
      .locator("[role=gridcell]")
      .evaluateAll((cells) => cells.map((cell) => (cell.dataset.kind === "blank" ? "." : cell.textContent)).join(""));
  }

  async shows(digits) {
    await expect.poll(() => this.digits()).toBe(digits);
  }

  /** The names of the cells that match a selector. */
  cells(selector) {
    return this.page.locator(`[role=gridcell]${selector}`).evaluateAll((cells) => cells.map((cell) => cell.id));
  }

  async ask(command, body) {
    return (await this.page.request.post(`/api/v1/${command}`, { data: body })).json();
  }
}

export const test = base.extend<{ board: Board }, { server: string }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const { url, stop } = await startServer();
      await use(url);
      await stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  permissions: ["clipboard-read", "clipboard-write"],
  // Every test also fails on a script error, a blocked resource or a request to another host.
  board: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (note) => /Content.Security.Policy/.test(note.text()) && faults.push(note.text()));
    page.on("request", (request) => /^(blob:)?http:..127\.0\.0\.1:/.test(request.url()) || faults.push(request.url()));
    await page.goto("/");
    await expect(page.locator("[role=grid]")).toBeVisible();
    await use(new Board(page));
    expect(faults).toEqual([]);
  },
});
