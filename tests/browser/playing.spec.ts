import { expect } from "@playwright/test";
import { CHAINED, PROPER, test, TEST1_SOLVED, VERY_HARD } from "./board";

test("a hint comes by degrees, after any mistake", async ({ board }) => {
  await board.load(PROPER);
  await board.type("r1c4", "9");
  await board.press("Hint");
  await expect(board.message).toContainText("The 9 in r1c4 is wrong");
  expect(await board.cells("[data-flag=mistake]")).toEqual(["r1c4"]);
  await board.press("Take it back", "Hint");

  const { step } = await board.ask("hint", { puzzle: PROPER, ladder: "player" });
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
  const { steps } = await board.ask("explain", { puzzle: CHAINED, ladder: "player" });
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
  await expect(page.locator(".overlay .set")).toHaveCount(hardest.sets?.length ?? 0);

  await board.press("Play from here", "Hint", "Name the technique", "Show the step");
  await expect(board.message).toContainText(hardest.name);
  await board.press("Apply it");
  const { cell, digit } = hardest.eliminate[0];
  await expect(board.cell(cell)).toHaveAccessibleName(/marks/);
  await expect(board.cell(cell)).not.toContainText(String(digit));
  await board.press("Hint", "Name the technique");
  await expect(board.message.getByRole("heading")).not.toContainText(hardest.name);
});

test("sets that share a cell each have their own frame and letter there", async ({ board, page }) => {
  const puzzle = "2.8..4.9..9.7....85...8....1.529...3.6.....2.9...315.7....1...97....8.3..3.5..1.4";
  const { steps } = await board.ask("explain", { puzzle });
  const setsIn = (step) => step.sets?.filter(({ role }) => role === "als") ?? [];
  const cellsIn = (step) => setsIn(step).flatMap(({ cells }) => cells);
  const index = steps.findIndex((step) => new Set(cellsIn(step)).size < cellsIn(step).length);
  await board.load(puzzle);
  await board.press("Explain");
  await page.getByRole("slider").fill(String(index + 1));
  for (const shape of ["rect", "text"]) {
    const shapes = page.locator(`.set[data-role=als] ${shape}`);
    await expect(shapes).toHaveCount(cellsIn(steps[index]).length);
    const places = await shapes.evaluateAll((all) => all.map((one) => ["x", "y"].map((to) => one.getAttribute(to))));
    expect(new Set(places.map(String)).size).toBe(places.length);
  }
  for (const [place, { cells }] of setsIn(steps[index]).entries()) {
    const name = `set ${"abcd"[place]}`;
    await expect(page.locator("main > .legend")).toContainText(name);
    await expect(board.message).toContainText(new RegExp(`${name}(: | \\()${cells[0]}`, "i"));
  }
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
  await expect(board.button("1")).toHaveAccessibleDescription("0 left");
  await page.keyboard.press("ControlOrMeta+z");
  await board.shows("." + TEST1_SOLVED.slice(1));
});

test("long reasoning is folded under its conclusion", async ({ board }) => {
  await board.load(VERY_HARD);
  const { steps } = await board.ask("explain", { puzzle: VERY_HARD, ladder: "player" });
  const hardest = steps.reduce((best, step) => (step.rating > best.rating ? step : best));
  const [root, firstCase] = hardest.text.split("\n");
  await board.press("Explain", "Hardest step");
  await expect(board.message.locator(".conclusion")).toContainText([...hardest.place, ...hardest.eliminate][0].cell);
  await expect(board.message).not.toContainText(root);
  await board.message.getByText("Why").click();
  await expect(board.message).toContainText(firstCase.trim());

  // Of its many arrows, only those of the line in question are drawn.
  const arrows = board.page.locator(".overlay .link");
  await expect(arrows).toHaveCount(0);
  const line = board.message.locator("details details p").first();
  await line.hover();
  await expect(arrows.first()).toBeVisible();
  expect(await arrows.count()).toBeLessThan(hardest.links.length / 5);
  expect(await board.cells("[data-shade=spot]")).toEqual((await line.textContent()).match(/r\dc\d/g));
});

test("the clock runs, and a pause stops it and hides the grid", async ({ board, page }) => {
  await page.clock.install();
  await page.reload();
  await board.load(PROPER);
  await page.clock.runFor(61_000);
  await board.press(/^Pause, 1:/);
  await board.shows(".".repeat(81));
  const time = await page.locator(".clock").textContent();
  await page.clock.runFor(5_000);
  await expect(page.locator(".clock")).toHaveText(time);
  await board.press("Resume");
  await board.shows(PROPER);
});
