import { expect } from "@playwright/test";
import { data, test, VERY_HARD, W, W_SOLVED } from "./board";

/** Where each control is, apart from those of a message. */
const places = (page) =>
  page.locator(".grid, header button, .status button, .actions button, .pad button, .tools").evaluateAll((all) =>
    all.map((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      return [left, top, right, bottom].map(Math.round);
    }),
  );

for (const [width, height] of [
  [320, 568],
  [375, 553],
  [390, 720],
  [844, 340],
]) {
  test.describe(`at ${width}x${height}`, () => {
    test.use({ viewport: { width, height }, hasTouch: true, isMobile: true });

    test("everything is on screen, and no message moves a control", async ({ board, page }) => {
      const start = await places(page);
      const outside = ([left, top, right, bottom]) => left < 0 || top < 0 || right > width || bottom > height;
      expect(start.filter(outside)).toEqual([]);
      async function says(words, ...taps) {
        for (const name of taps) await board.button(name).tap();
        await expect(board.message.getByText(words, { exact: true })).toBeInViewport({ ratio: 0.95 });
        await expect.poll(() => places(page)).toEqual(start);
      }

      await says("Digits clash", "5", "Blank", "5");
      await board.shows("5.5".padEnd(81, "."));
      await says("Enter a puzzle", "Erase");
      await page.goto(`/#puzzle=${"..2" + W_SOLVED.slice(3, 9) + W.slice(9)}`);
      await says(/A given may be mistyped/);
      await page.goto(`/#puzzle=.${W_SOLVED.slice(1)}`);
      await says("Puzzle loaded");
      await says("Your move", "Close");
      await says("Where to look", "Hint");
      await says("r1c1 is 5.", "Name the technique", "Show the step");
      await says("You solved it", "Apply it");
    });
  });
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true });

  /** The labels on show that are under 11 px, or are cut off by their button or by the status. */
  const illegible = (page) =>
    page.locator("button .label, .level > *").evaluateAll((labels) =>
      labels
        .filter((label) => {
          const [own, room] = [label, label.parentElement].map((element) => element.getBoundingClientRect());
          const small = parseFloat(getComputedStyle(label).fontSize) < 11;
          return own.width > 1 && (small || own.left < room.left - 1 || own.right > room.right + 1);
        })
        .map((label) => label.textContent),
    );

  test("every label is legible at 320 px, and a long hint has room at 390x720", async ({ board, page }) => {
    expect(await illegible(page)).toEqual([]);
    const killer = JSON.parse(data("board/small-killer.json"));
    await board.paste(JSON.stringify({ ...killer, rules: killer.rules.slice(0, 1) }));
    await expect(page.locator(".level")).toContainText(/\d solutions/);
    expect(await illegible(page)).toEqual([]);
    await board.press("Play");
    await expect(page.locator(".level")).toContainText("Several solutions");
    expect(await illegible(page)).toEqual([]);

    await page.setViewportSize({ width: 390, height: 720 });
    await board.load(VERY_HARD);
    await board.press("Hint", "Name the technique", "Show the step");
    await board.message.getByText("Why").tap();
    await expect(board.button("Apply it")).toBeInViewport({ ratio: 1 });
    await board.button("Apply it").tap({ trial: true });
    const lines = (words) =>
      words.clientHeight / parseFloat(getComputedStyle(words.querySelector(".aside")).lineHeight);
    expect(await page.locator(".words").evaluate(lines)).toBeGreaterThan(8);
  });
});
