// The static site in build/site, with no server behind it.
import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { expect, test as base } from "@playwright/test";
import { Board, data, playOnHints, VERY_HARD, W, W_SOLVED } from "./board";
import { withFirefox } from "./firefox";
import { printed, startSite } from "./server";

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await startSite();
    await use(site);
    site.stop();
  },
  permissions: ["clipboard-read", "clipboard-write"],
});

const isKept = () => navigator.serviceWorker.controller?.state === "activated";

const assetNamed = async (site, name) => new RegExp(`assets/${name}-[\\w.-]+`).exec(await site.built("index.html"))[0];
const keptFiles = async () => (await (await caches.open((await caches.keys())[0])).keys()).map(({ url }) => url).join();

test("after one visit, everything works offline", async ({ site, page, context }) => {
  await page.goto(site.url);
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
  site.stop();
  await page.close();

  const board = new Board(await context.newPage());
  const faults = [];
  board.page.on("pageerror", (error) => faults.push(error.message));
  await board.page.goto(`${site.url}index.html?from=mail#puzzle=${W.replace(".98", ".92")}`);
  await board.press("Or is one mistyped?", /in row 3, column 3 to 8$/);
  await expect(board.page.locator(".level")).toContainText("rated 1.2");
  await board.press("Hint", "Name the technique");
  await expect(board.message).toContainText("Hidden single");
  await board.press("Explain");
  await expect(board.message).toContainText("Step 1 of 51");
  await board.press("Solve");
  await board.shows(W_SOLVED);
  await board.paste(W.slice(1));
  await expect(board.message).toContainText("found 80");
  await board.paste("hello");
  await expect(board.message).toContainText("The text holds no puzzle");
  await board.press("New puzzle", /^Hard /);
  await expect(board.page.locator(".level")).toContainText("Hard");
  await board.paste(data("board/small-killer.json"));
  await expect(board.message).toContainText("4x4 Killer");
  await board.press("Solve");
  await expect(board.message).toContainText("the only solution");
  await board.press("Set", "Export", "SVG");
  await expect(board.page.getByRole("textbox")).toHaveValue(/<svg/);
  expect(faults).toEqual([]);
});

test("the engine works beside the page, and a question that is dropped delays no other", async ({ site, page }) => {
  const board = new Board(page);
  await page.goto(`${site.url}#puzzle=${VERY_HARD}`);
  await expect(board.message).toContainText("Puzzle loaded");
  const ended = new Promise((resolve) => {
    for (const worker of page.workers()) worker.on("close", resolve);
  });
  await page.keyboard.type("e");
  await page.goto(`${site.url}#puzzle=${W}`);
  await ended;
  await page.keyboard.type("s");
  await board.shows(W_SOLVED);
});

test.describe("when the site is replaced", () => {
  /** The next build: its script has another name, and changes the title. */
  async function nextBuild(site) {
    const page = String(await site.built("index.html"));
    const [listed, old] = /(assets\/index-[\w-]+\.js) sha256-[^,"]+/.exec(page);
    const script = `${await site.built(old)};document.title="Next"`;
    const hash = createHash("sha256").update(script).digest("base64");
    return { old, script, page: page.replace(listed, `${old} sha256-${hash}`).replaceAll(old, "assets/next.js") };
  }
  async function visit(page, site, title) {
    await page.goto("about:blank");
    await page.goto(site.url);
    await expect(page).toHaveTitle(title);
    await expect(page.getByRole("grid")).toBeVisible();
  }
  test.beforeEach(async ({ site, page }) => {
    await page.goto(site.url);
    await expect.poll(() => page.evaluate(isKept)).toBe(true);
  });

  test("a visit gets the new build once all of it is there, and the old one until then", async ({ site, page }) => {
    const next = await nextBuild(site);
    site.files.set("offline.js", `${await site.built("offline.js")}// next`).set(next.old, null);
    await visit(page, site, "Pencilmark");
    site.files.set("index.html", next.page);
    await visit(page, site, "Pencilmark");
    site.files.set("assets/next.js", next.script.slice(0, 1000));
    await visit(page, site, "Pencilmark");
    site.files.set("assets/next.js", next.script);
    await visit(page, site, "Next");
    site.stop();
    await visit(page, site, "Next");
  });

  test("a build that comes too late for a visit is offered", async ({ site, page }) => {
    const next = await nextBuild(site);
    let deliver;
    site.files.set("index.html", next.page).set("assets/next.js", new Promise((resolve) => (deliver = resolve)));
    await visit(page, site, "Pencilmark");
    await page.keyboard.type("7");
    deliver(next.script);
    const board = new Board(page);
    await board.press("Load it");
    await expect(page).toHaveTitle("Next");
    await board.shows("7".padEnd(81, "."));
  });

  test("a deleted cache refills", async ({ site, page }) => {
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
    await visit(page, site, "Pencilmark");
    site.stop();
    await visit(page, site, "Pencilmark");
  });

  test("by another site, the worker retires", async ({ site, page }) => {
    site.files.set("index.html", "<title>Other</title>").set("offline.js", null);
    await page.reload();
    await expect(page).toHaveTitle("Other");
    const left = async () => [...(await caches.keys()), ...(await navigator.serviceWorker.getRegistrations())].length;
    expect(await page.evaluate(left)).toBe(0);
  });
});

test("an engine that does not download is reported in plain words", async ({ site, page }) => {
  const engine = await assetNamed(site, "engine");
  site.files.set(engine, null);
  await page.goto(`${site.url}#puzzle=${W}`);
  await expect(page.getByRole("status")).toContainText("Its file could not be downloaded");
  site.files.delete(engine);
  await expect(page.getByRole("status")).toContainText("The engine is back");
});

test("a first visit loads under 700 KB gzipped, with all that it keeps for later", async ({ site, page }) => {
  await page.goto(`${site.url}#puzzle=${W}`);
  await expect(page.locator(".level")).toContainText("rated 1.2");
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
  const sizes = site.sent.map(({ file, body }) => [file, gzipSync(body).length]);
  const total = sizes.reduce((sum, [, size]) => sum + size, 0);
  console.log(`A first visit loads ${total} bytes`);
  expect(total, sizes.join("\n")).toBeLessThan(700_000);
});

test("a picture leads to a hint; its reader comes when it is first needed, and then stays", async ({ site, page }) => {
  const board = new Board(page);
  const [recogniser, picture, posts] = [await assetNamed(site, "recogniser"), printed(W), []];
  page.context().on("request", (request) => request.method() === "GET" || posts.push(request.url()));
  await page.goto(site.url);
  await expect.poll(() => page.evaluate(isKept)).toBe(true);
  expect(site.sent.map(({ file }) => file)).not.toContain(recogniser);

  site.files.set(recogniser, null);
  await board.choosePicture(picture);
  await expect(board.message).toContainText("The picture reader could not run");
  site.files.delete(recogniser);
  await board.press("Try again");
  await board.shows(W);
  await expect(page.getByRole("img", { name: "The picture, straightened" })).toBeVisible();
  await board.press("It is right");
  await expect(board.message).toContainText("exactly one solution");
  await board.press("Hint", "Name the technique");
  await expect(board.message).toContainText("Hidden single");

  await expect.poll(() => page.evaluate(keptFiles)).toContain(recogniser);
  site.files.set("index.html", String(await site.built("index.html")).replaceAll(recogniser, "assets/next.bin"));
  site.files.set("assets/next.bin", site.built(recogniser));
  await page.reload();
  expect(await page.evaluate(keptFiles)).toContain("assets/next.bin");
  site.stop();
  await page.reload();
  await board.choosePicture(printed(VERY_HARD));
  await board.shows(VERY_HARD);
  expect(posts).toEqual([]);
});

test("in Firefox: read a picture, type, hint and keep a game, and then offline solve it, play a killer and set a dot", async ({
  site,
}) => {
  test.slow();
  const digits = () =>
    [...document.querySelectorAll(".cell")]
      .map((cell) => (cell.dataset.kind === "blank" ? "." : cell.textContent))
      .join("");
  const message = () => document.querySelector("[role=status]").textContent;
  await withFirefox(async (tab) => {
    const soon = (task) => expect.poll(() => tab.evaluate(task));
    const press = (label) => tab.click(`//button[span="${label}"]`);
    await tab.goto(site.url);
    await tab.evaluate(`() => {
      const drop = Object.assign(new Event("drop"), { dataTransfer: new DataTransfer() });
      drop.dataTransfer.items.add(new File([Uint8Array.from([${[...printed(VERY_HARD)]}])], "page.png", { type: "image/png" }));
      dispatchEvent(drop);
    }`);
    await soon(digits).toBe(VERY_HARD);
    await press("Clear");
    await press("Edit");
    await tab.type(W.replaceAll(".", " "));
    await soon(digits).toBe(W);
    await press("Play");
    await tab.click('//*[@id="r1c3"]');
    await press("2");
    await press("Hint");
    await soon(message).toContain("The 2 in r1c3 is wrong");
    await soon(isKept).toBe(true);
    site.stop();
    await tab.reload();
    await soon(digits).toBe("532" + W.slice(3));
    await press("Solve");
    await soon(digits).toBe(W_SOLVED);

    await tab.goto(`${site.url}#puzzle=${encodeURIComponent(data("board/small-killer.json"))}`);
    await soon(message).toContain("4x4 Killer");
    await tab.evaluate(playOnHints);
    await soon(message).toContain("You solved it");
    await press("Set");
    await soon(() => document.querySelector(".card").textContent).toMatch(/One solution.*Show every step/);
    await press("Clear");
    await soon(digits).toBe(".".repeat(16));
    await press("Clues");
    await tab.click('//button[contains(., "Difference dot")]');
    await tab.click('//*[@id="r2c2"]');
    await soon(message).toContain("r2c2");
    await press("Share");
    await soon(() => document.querySelector("[aria-label=Link]")?.value).toContain("#puzzle=z~");
  });
});
