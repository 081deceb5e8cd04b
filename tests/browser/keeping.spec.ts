import { expect } from "@playwright/test";
import { Board, CHAINED, data, test, W } from "./board";

const W_PLAYED = "534" + W.slice(3);

test("a shared link opens its puzzle, and the game before it is in the list", async ({ board, page }) => {
  await board.load(CHAINED);
  await board.press("Share");
  await expect(board.message).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await board.load(W);
  await board.type("r1c3", "4");
  await board.press("Light or dark");

  await page.goto("/healthz");
  await page.goto(`${link}.`);
  await board.shows(CHAINED);
  await expect(page).toHaveURL("/");
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await board.press("Games", /^1 of 51 filled/);
  await board.shows(W_PLAYED);
  await board.press("Undo");
  await board.shows(W);

  const games = page.locator(".game");
  await board.press("Games");
  await board.button("Remove").last().click();
  await board.press("Put back");
  await page.keyboard.press("Escape");
  await board.press("Games");
  await expect(games).toHaveCount(2);
  await board.button("Remove").last().click();
  await page.reload();
  await board.press("Games");
  const { level } = await board.ask("rate", { puzzle: W });
  await expect(games).toHaveText([new RegExp(`${level} · `, "i")]);
});

test("what the last release stored opens, with its undo history", async ({ board, page }) => {
  const stored = data("release/board.json");
  await page.evaluate((text) => localStorage.setItem("pencilmark.board", text), stored);
  await page.reload();
  const { past, game } = JSON.parse(stored);
  const digitsOf = ({ givens, entries }) => givens.map((given, cell) => given || entries[cell] || ".").join("");
  await board.shows(digitsOf(game));
  for (let i = 0; i < past.length - 3; i++) await page.keyboard.press("ControlOrMeta+z");
  await board.shows(digitsOf(past[3]));
});

test("two tabs show each other's moves", async ({ board, page, context }) => {
  await board.load(W);
  const second = new Board(await context.newPage());
  await second.page.goto("/");
  await second.shows(W);
  await board.type("r1c3", "4");
  await second.shows(W_PLAYED);
  await second.press("Light or dark");
  await second.type("r1c4", "6");
  await board.shows("5346" + W.slice(4));
  await page.reload();
  await board.press("Games");
  await expect(page.locator(".game")).toHaveText([/2 of 51 filled/]);
});

test("full storage is reported until there is room, and a link stays in the address", async ({ board, page }) => {
  await page.evaluate(() => {
    for (let size = 1 << 22, key = 0; size > 0;) {
      try {
        localStorage.setItem(`filler${key++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await page.goto(`/#puzzle=${W}`);
  await expect(page.getByRole("alert")).toContainText("Not being saved");
  expect(page.url()).toContain(W);
  await board.cell("r1c3").click();
  const prompted = page.waitForEvent("dialog");
  await page.evaluate(() => void setTimeout(() => location.reload()));
  await (await prompted).dismiss();
  await page.evaluate(() => localStorage.removeItem("filler0"));
  await board.type("r1c3", "4");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await board.shows(W_PLAYED);
});

test("the Paste dialog keeps its text until it has loaded", async ({ board, page }) => {
  const box = page.getByRole("textbox");
  await board.press("Paste");
  await box.fill(W.slice(1));
  await board.press("Load");
  await expect(page.getByRole("alert")).toContainText("found 80");
  await page.keyboard.press("Escape");
  await board.press("Paste");
  await expect(box).toHaveValue(W.slice(1));
  await box.fill(W.replaceAll(".", "_"));
  await board.press("Load");
  await board.shows(W);
  await expect(box).toHaveCount(0);
});
