// Pictures on the served board, which the real helper program reads. site.spec.ts has those of the static site.
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { CHAINED, data, test, W } from "./board";
import { printed } from "./server";

/** Pastes or drops a file on the page. */
const hand = (page, how, file, text = "") =>
  page.evaluate(
    ([how, bytes, text]) => {
      const data = new DataTransfer();
      data.items.add(
        new File([Uint8Array.from(atob(bytes), (byte) => byte.charCodeAt(0))], "image.png", { type: "image/png" }),
      );
      data.setData("text/plain", text);
      const made = { clipboardData: data, dataTransfer: data, bubbles: true, cancelable: true };
      document.body.dispatchEvent(how === "paste" ? new ClipboardEvent(how, made) : new DragEvent(how, made));
    },
    [how, file.toString("base64"), text],
  );

/** The PNG, with a header that gives another size. */
function claiming(png, width, height) {
  const copy = Buffer.from(png);
  copy.writeUInt32BE(width, 16);
  copy.writeUInt32BE(height, 20);
  // Both formats end in the same checksum, which gzip follows with the length.
  copy.writeUInt32BE(gzipSync(copy.subarray(12, 29)).subarray(-8).readUInt32LE(), 29);
  return copy;
}

test("a picture is chosen, pasted, dropped or refused, and the game in progress stays", async ({ board, page }) => {
  const [played, picture] = ["534" + W.slice(3), printed(CHAINED)];
  await board.load(W);
  await board.type("r1c3", "4");
  for (const [file, cause] of [
    [printed(data("board/killer.txt")), /killer|cage/i],
    [claiming(picture, 12_000, 9_000), "It has 108 megapixels, and the limit is 100"],
    [picture.subarray(0, picture.length / 2), "The file is damaged"],
    [claiming(picture, 40_000, 40_000), /megapixels|too large/],
    [Buffer.from("no picture"), "The file is damaged"],
  ]) {
    await hand(page, "drop", file);
    await expect(board.message).toContainText(cause);
    await board.shows(played);
  }

  await board.choosePicture(picture);
  await board.shows(CHAINED);
  await board.press("Undo");
  await board.shows(played);
  await hand(page, "paste", printed(W));
  await board.shows(W);
  await board.press("It is right");
  await board.shows(played);
  // A spreadsheet copies a picture of its cells along with their text.
  await hand(page, "paste", printed(W), CHAINED);
  await board.shows(CHAINED);
});

test("a camera's picture is read, and the camera is then turned off", async ({ board, page }) => {
  await page.evaluate(
    async (bytes) => {
      const sheet = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const canvas = Object.assign(document.createElement("canvas"), { width: sheet.width, height: sheet.height });
      const context = canvas.getContext("2d");
      window.camera = canvas.captureStream();
      navigator.mediaDevices.getUserMedia = async () => (context.drawImage(sheet, 0, 0), window.camera);
    },
    [...printed(W)],
  );
  await board.press("Picture", "Take a photo", "Read this");
  await board.shows(W);
  expect(await page.evaluate(() => window.camera.active)).toBe(false);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true });

  test("a doubtful cell is ringed in the picture under the grid, and is corrected", async ({ board, page }) => {
    await page.route("**/scan", async (route) => {
      const read = await (await route.fetch({ postData: printed(W) })).json();
      const doubts = {
        status: "invalid",
        code: "ambiguous",
        doubtful: ["r1c1", "r9c9"],
        reading: `${W.slice(0, 80)}4`,
      };
      await route.fulfill({ json: { ...read, ...doubts } });
    });
    await board.choosePicture(printed(W));
    await expect(board.message).toContainText("The reading is not certain");
    expect(await board.cells("[data-flag=doubtful]")).toEqual(["r1c1", "r9c9"]);
    const rings = page.locator(".photo circle");
    await expect(rings.first()).toBeInViewport({ ratio: 0.9 });
    await board.button("Next ring").tap();
    await expect(rings.last()).toBeInViewport({ ratio: 0.9 });
    const { x, width } = await rings.last().boundingBox();
    expect(x + width / 2).toBeCloseTo((await board.middle("r9c9")).x, -1);
    await board.button("9").tap();
    await expect(rings).toHaveCount(1);
    await board.button("It is right").tap();
    await expect(board.button("Play")).toHaveAttribute("aria-pressed", "true");
    await board.shows(W);
  });
});
