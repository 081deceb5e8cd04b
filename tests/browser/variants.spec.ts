// Other sizes and rules, played and set on a desktop and on a phone.
import { expect } from "@playwright/test";
import { data, playOnHints, test } from "./board";

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true },
};

async function open(board, name, ending = "txt") {
  const text = data(`board/${name}.${ending}`);
  await board.paste(text);
  await expect(board.page.getByRole("region", { name: "Rules" })).toContainText("Fill each");
}

/** With givens added from the solution, evenly, until at most this many blanks are left. */
function withBlanks(definition, solution, most) {
  const share = most / definition.givens.filter((given) => given === 0).length;
  let [cell, blank] = [-1, 0];
  const stays = () => Math.floor(blank * share) < Math.floor(++blank * share) || share >= 1;
  const filled = (given) => (cell++, given || (stays() ? 0 : Number(solution[cell])));
  return { ...definition, givens: definition.givens.map((given) => (given === null ? null : filled(given))) };
}

for (const [screen, options] of Object.entries(SCREENS)) {
  const byTouch = screen === "phone";
  test.describe(`on a ${screen}`, () => {
    test.use(options);

    test("each kind of puzzle is played to the end on hints", async ({ board, page }) => {
      test.slow();
      for (const name of ["killer", "jigsaw", "six", "lines-and-dots", "samurai"]) {
        await test.step(name, async () => {
          // To keep the suite quick, only the desktop's killer is played from its very start.
          const blanks = byTouch ? 15 : name === "killer" ? Infinity : 36;
          const { definition } = await board.ask("convert", { puzzle: data(`board/${name}.txt`) });
          const { solution } = await board.ask("solve", { definition });
          await board.paste(JSON.stringify(withBlanks(definition, solution, blanks)));
          await expect(page.locator(".cell[data-kind=blank]").first()).toBeVisible();
          await expect(page.getByRole("region", { name: "Rules" })).toContainText("Fill each");
          await page.evaluate(playOnHints);
          await board.shows(solution);
          await expect(board.message).toContainText("You solved it");
        });
      }
    });

    test("a killer is set from an empty grid, and its links read back", async ({ board, page }) => {
      const { definition } = await board.ask("convert", { puzzle: data("board/small-killer.json") });
      await board.press("New puzzle");
      await page.getByLabel("Size").selectOption("4x4");
      await board.press(/^Set your own/, "Clues", "Killer cage");
      for (const { cells, value } of definition.rules) {
        await board.drag(cells, byTouch);
        if (byTouch) for (const figure of String(value)) await board.button(figure).tap();
        else await page.keyboard.type(String(value));
      }
      await expect(page.getByRole("region", { name: "The draft" })).toContainText(/One solution.*Show every step/);
      await page.reload();

      const sorted = ({ rules }) => rules.map(({ kind, cells, value }) => [kind, value, ...cells.sort()].join()).sort();
      await board.press("Export");
      for (const [form, start] of [
        ["SudokuPad", /^https:..sudokupad/],
        ["f-puzzles", /f-puzzles.com/],
        ["Typed", /cage/],
      ]) {
        await board.press(form);
        await expect(page.getByRole("textbox")).toHaveValue(start);
        const read = await board.ask("convert", { puzzle: await page.getByRole("textbox").inputValue() });
        expect(sorted(read.definition)).toEqual(sorted(definition));
      }
      await board.press("SVG");
      await expect(page.getByRole("textbox")).toHaveValue(/<svg/);
      await page.keyboard.press("Escape");

      await board.press("Share");
      const link = await page.getByLabel("Link").inputValue();
      await page.goto("/healthz");
      await page.evaluate(() => localStorage.clear());
      await page.goto(link);
      await board.press("Solve");
      await board.shows((await board.ask("solve", { definition })).solution);
    });
  });
}

test("a cage is spoken, lists its combinations, shows when it is broken and lights up in a step", async ({
  board,
  page,
}) => {
  await open(board, "small-killer", "json");
  await expect(board.cell("r1c1")).toHaveAccessibleName(/killer cage of 3, with r1c2/);
  await expect(page.locator(".combinations")).toHaveText("Ways to make 3: 12");
  await board.press("Hint");
  await expect(page.locator("[data-lit=used]").first()).toBeAttached();
  await page.keyboard.type("1");
  await board.type("r1c2", "4");
  await expect(board.message).toContainText("Killer cage is broken");
  expect(await board.cells("[aria-invalid=true]")).toEqual(["r1c1", "r1c2"]);
  await board.drag(["r3c1", "r4c2"]);
  await board.press("Colour", "Green");
  expect(await board.cells("[data-colour=green]")).toEqual(["r3c1", "r4c2"]);
});

test("New makes a puzzle of the size and the rules that were chosen", async ({ board, page }) => {
  await board.press("New puzzle");
  await page.getByLabel("Size").selectOption("6x6");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Killer");
  await board.press(/^Easy /);
  await expect(board.message).toContainText("6x6 Killer");
  await expect(page.locator(".level")).toContainText("Easy");
});

test.describe("on a phone", () => {
  test.use(SCREENS.phone);

  test("a 16x16 is zoomed by button and by two fingers, panned by one, and takes its digits by touch", async ({
    board,
  }) => {
    await open(board, "sixteen");
    const width = async () => (await board.cell("r1c1").boundingBox()).width;
    const whole = await width();
    await board.button("Zoom in").tap();
    expect(await width()).toBeGreaterThan(30);
    const [from, to] = [await board.middle("r8c8"), await board.middle("r1c1")];
    await board.touch([from, to]);
    await expect(board.cell("r15c15")).toBeInViewport();
    const blank = (await board.cells("[data-kind=blank]")).findLast((name) => /r1[2-5]c1[2-5]/.test(name));
    await board.cell(blank).tap();
    await board.button("G").tap();
    await expect(board.cell(blank)).toHaveAccessibleName(/entry G/);

    await board.button("Zoom out").tap();
    const { x, y } = await board.middle("r8c8");
    await board.touch(...[-1, 1].map((side) => [30, 60].map((reach) => ({ x: x + side * reach, y }))));
    await expect.poll(async () => (await width()) / whole).toBeCloseTo(2, 1);
  });
});
