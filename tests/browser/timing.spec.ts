// A benchmark of the static site, which prints its figures: `npm --prefix src/web run timing`, after `./dev site`.
import { expect, test } from "@playwright/test";
import { Board, data, W } from "./board";
import { printed, startSite } from "./server";

let site;
test.beforeAll(async () => void (site = await startSite()));
test.afterAll(() => site.stop());

function report(what, times) {
  const [median, most] = [times.sort((a, b) => a - b)[times.length >> 1], times.at(-1)];
  console.log(`${what}: median ${median.toFixed(1)} ms, at most ${most.toFixed(1)} ms`);
}

const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

test("a move on a 16x16: the CPU time of the page's thread, from the key to the paint", async ({ page, context }) => {
  const board = new Board(page);
  await page.goto(`${site.url}#puzzle=${encodeURIComponent(data("board/sixteen.txt"))}`);
  await expect(page.locator(".level .pips")).toBeAttached();
  const meter = await context.newCDPSession(page);
  await meter.send("Performance.enable", { timeDomain: "threadTicks" });
  const spent = async () =>
    (await meter.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  async function timeOf(key) {
    const start = await spent();
    await page.keyboard.press(key);
    await page.evaluate(painted);
    return (await spent()) - start;
  }
  for (const marks of ["no marks", "automatic marks"]) {
    const [digits, arrows, idle] = [[], [], []];
    for (const cell of (await board.cells("[data-kind=blank]")).slice(0, 20)) {
      await board.cell(cell).focus();
      await page.evaluate(painted);
      const [digit = "1"] = await board.cell(cell).textContent();
      digits.push(await timeOf(digit));
      arrows.push(await timeOf("ArrowDown"));
      idle.push(await timeOf("F9"));
    }
    report(`A digit, with ${marks}`, digits);
    report(`An arrow key, with ${marks}`, arrows);
    report("A key that does nothing, which is the cost of measuring", idle);
    await board.press("Restart", "Automatic marks");
  }
});

test("a 12-megapixel JPEG: from choosing the file to the reading on show", async ({ browser, page }) => {
  async function photograph(bytes) {
    const canvas = new OffscreenCanvas(4000, 3000);
    const context = canvas.getContext("2d");
    const table = context.createImageData(4000, 3000);
    for (let i = 0; i < table.data.length; ++i) table.data[i] = i % 4 === 3 ? 255 : 110 + Math.random() * 30;
    context.putImageData(table, 0, 0);
    context.setTransform(3, 0.25, -0.3, 2.9, 1000, -300);
    context.globalAlpha = 0.7;
    context.drawImage(await createImageBitmap(new Blob([Uint8Array.from(bytes)])), 0, 0);
    const file = await canvas.convertToBlob({ type: "image/jpeg", quality: 0.92 });
    const reader = new FileReader();
    await new Promise((resolve) => ((reader.onload = resolve), reader.readAsDataURL(file)));
    return String(reader.result).split(",")[1];
  }
  function startWatch() {
    addEventListener("change", () => (window.chosen = performance.now()), true);
    const watch = () => document.querySelector(".photo") && (window.shown ??= performance.now());
    new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
  }
  const photo = Buffer.from(await page.evaluate(photograph, [...printed(W)]), "base64");
  const [times, cpuTimes, meter] = [[], [], await browser.newBrowserCDPSession()];
  const spent = async () =>
    (await meter.send("SystemInfo.getProcessInfo")).processInfo.reduce((sum, { cpuTime }) => sum + cpuTime * 1000, 0);
  // Each is a first visit, which has yet to fetch and compile the recogniser.
  for (let visit = 0; visit < 3; ++visit) {
    const board = new Board(await browser.newPage());
    await board.page.goto(site.url);
    await board.page.evaluate(startWatch);
    const start = await spent();
    await board.choosePicture(photo, "photo.jpeg");
    times.push(await (await board.page.waitForFunction(() => window.shown - window.chosen)).jsonValue());
    cpuTimes.push((await spent()) - start);
    await board.shows(W);
    await board.page.close();
  }
  report(`A photo of ${(photo.length / 1e6).toFixed(1)} MB`, times);
  report("The CPU time of the whole browser meanwhile", cpuTimes);
});
