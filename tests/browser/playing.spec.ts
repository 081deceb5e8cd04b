import { expect } from "@playwright/test";
import { CHAINED, EMPTY, PROPER, test, TEST1_SOLVED } from "./board";

test("a hint comes by degrees, after any mistake", async ({ board }) => {
  await board.load(PROPER);
  await board.type("r1c4", "9");
  await board.press("Hint");
  await expect(board.message).toContainText("The 9 in r1c4 is wrong");
  expect(await board.cells("[data-flag=mistake]")).toEqual(["r1c4"]);
  await board.press("Take it back", "Hint");

  const { step } = await board.ask("hint", { puzzle: PROPER });
  await expect(board.message).toContainText(step.where);
  await expect(board.message).not.toContainText(step.name);
  await board.press("Name the technique");
  await expect(board.message).toContainText(step.name);
  await board.shows(PROPER);
  await board.press("Show the step", "Apply it");
  await expect(board.cell(step.place[0].cell)).toHaveAccessibleName(new RegExp(`entry ${step.place[0].digit}$`));
});

test("the explanation draws a chain, and play goes on from it", async ({ board, page }) => {
  await board.load(CHAINED);
  const { steps } = await board.ask("explain", { puzzle: CHAINED });
  const hardest = steps.reduce((best, step) => (step.rating > best.rating ? step : best));
  expect(hardest.links.length).toBeGreaterThan(2);

  await board.press("Explain", "Next step");
  await expect(board.message).toContainText(`Step 2 of ${steps.length}`);
  await page.keyboard.press("End");
  await board.shows((await board.ask("solve", { puzzle: CHAINED })).solution);
  await board.press("Hardest step");
  await expect(page.locator(".overlay .link")).toHaveCount(hardest.links.length);
  const removed = page.locator(".cell [data-role=eliminated]");
  await expect(removed).toHaveCount(hardest.eliminate.length);

  await board.press("Play from here", "Hint", "Name the technique", "Show the step");
  await expect(board.message).toContainText(hardest.name);
  await board.press("Apply it");
  const { cell, digit } = hardest.eliminate[0];
  await expect(board.cell(cell)).toHaveAccessibleName(/marks/);
  await expect(board.cell(cell)).not.toContainText(String(digit));
  await board.press("Hint");
  await expect(board.message).toContainText(steps[steps.indexOf(hardest) + 1].where);
});

test("a new puzzle has the level asked for, and undo brings back the old one", async ({ board, page }) => {
  await board.load(PROPER);
  await board.press("New puzzle", /^Hard /);
  await expect(page.locator(".level")).toContainText("Hard");
  const puzzle = await board.digits();
  expect(await board.ask("rate", { puzzle })).toMatchObject({ status: "unique", level: "hard" });
  await board.press("Undo");
  await board.shows(PROPER);
  await board.press("Redo");
  await board.shows(puzzle);
});

test("the keyboard moves, marks, undoes and wins", async ({ board, page }) => {
  await board.load(".." + TEST1_SOLVED.slice(2));
  for (const key of ["Shift+Digit7", "p", "1", "p", "ArrowRight"]) await page.keyboard.press(key);
  await expect(board.cell("r1c1")).toHaveAccessibleName(/blank, marks 1 7$/);
  await expect(board.cell("r1c2")).toBeFocused();
  await page.keyboard.type("a");
  await expect(board.cell("r1c2")).toHaveAccessibleName(/blank, marks 2$/);
  for (const key of ["2", "ArrowDown", "9"]) await page.keyboard.press(key);
  await expect(board.message).toContainText("That is a given");
  for (const key of ["ArrowUp", "Home", "1"]) await page.keyboard.press(key);
  await expect(board.message).toContainText("You solved it");
  await page.keyboard.press("ControlOrMeta+z");
  await board.shows("." + TEST1_SOLVED.slice(1));
});

test("a game survives a reload, and corrupt state does not break the page", async ({ board, page }) => {
  await board.load(PROPER);
  await board.type("r1c2", "2");
  await board.type("r1c4", "p45");
  await board.press("Light or dark");
  await page.reload();
  await board.shows("12" + PROPER.slice(2));
  await expect(board.cell("r1c2")).toHaveAccessibleName(/entry 2$/);
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await board.press("Undo");
  await expect(board.cell("r1c4")).toHaveAccessibleName(/marks 4$/);

  await page.evaluate(() => localStorage.setItem("pencilmark.board", '{"version":1,"game":{"givens":"x"},"past":7}'));
  await page.reload();
  await board.shows(EMPTY);
  await board.load(PROPER);
});

test("a shared link opens its puzzle, and the saved game is one undo away", async ({ board, page }) => {
  await board.load(CHAINED);
  await board.press("Share");
  await expect(board.message).toContainText("Link copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await board.load(PROPER);
  await board.type("r1c2", "2");

  await page.goto("/healthz");
  await page.goto(link);
  await board.shows(CHAINED);
  await page.reload();
  await board.press("Undo");
  await board.shows("12" + PROPER.slice(2));

  await page.goto(`/#puzzle=${PROPER}`);
  await expect(board.message).toContainText("your progress is kept");
  await board.shows("12" + PROPER.slice(2));
});

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 640 }, hasTouch: true, isMobile: true });

  test("the page fits, and the paste box and the pad work by touch", async ({ board, page }) => {
    await board.button("Paste").tap();
    await page.getByRole("textbox").fill(PROPER);
    await board.button("Load").tap();
    await board.shows(PROPER);
    await board.cell("r1c2").tap();
    await board.button("2").tap();
    await board.shows("12" + PROPER.slice(2));
    await board.button("Erase").tap();
    await board.shows(PROPER);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });
});
