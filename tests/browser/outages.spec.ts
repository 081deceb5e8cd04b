// A server that is slow, hung, failing or gone.
import { expect } from "@playwright/test";
import { EMPTY, test, W, W_SOLVED } from "./board";
import { startServer } from "./server";

/** The next request for a command, which waits until it is told to continue. */
const hold = (page, command) => new Promise((held) => page.route(`**/${command}`, held, { times: 1 }));

test("a late answer never overwrites a newer edit", async ({ board, page }) => {
  await board.load(W);
  const held = hold(page, "solve");
  await board.press("Solve");
  const route = await held;
  await board.type("r1c3", "4");
  await route.continue();
  await board.ask("solve", { puzzle: W });
  await board.shows("534" + W.slice(3));
  await expect(board.button("Solve")).toHaveAttribute("aria-busy", "false");
});

test("a slow link says so, stays in the address and survives Play", async ({ board, page }) => {
  const link = `/#puzzle=${W.replaceAll(".", "_")}`;
  const held = hold(page, "solve");
  await page.goto(link);
  await board.press("Play");
  await expect(board.message).toContainText("Still loading");
  await expect(page).toHaveURL(link);
  await (await held).continue();
  await board.shows(W);
  await expect(page).toHaveURL("/");
});

test("a hung server is announced, and then given up on", async ({ board, page }) => {
  await board.load(W);
  await page.clock.install();
  await page.route("**/solve", () => undefined);
  await board.press("Solve");
  await expect(board.button("Cancel")).toBeVisible();
  await page.clock.fastForward(15_000);
  await expect(board.message).toContainText("The server is not answering");
  await board.shows(W);
});

test("a failing server is reported until it recovers", async ({ board, page }) => {
  await board.load(W);
  await page.route("**/api/**", (route) => route.fulfill({ status: 502, body: "<h1>Bad gateway</h1>" }));
  await board.press("Solve");
  await expect(board.message).toContainText("status 502");
  await page.unrouteAll();
  await expect(board.message).toContainText("The server is back");
  await board.press("Try again");
  await board.shows(W_SOLVED);
});

test("a server that has gone is reported until it is back, and the game is kept", async ({ board, page }) => {
  let server = await startServer();
  try {
    await page.goto(server.url);
    await board.type("r1c1", "123");
    await server.stop();
    await board.press("Solve");
    await expect(board.message).toContainText("The server is unreachable");
    server = await startServer(new URL(server.url).port);
    await expect(board.message).toContainText("The server is back");
    await board.shows("123" + EMPTY.slice(3));
  } finally {
    await server.stop();
  }
});
