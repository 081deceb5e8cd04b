import { existsSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { SERVER } from "./server";

function findChromium() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser"].flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env.PENCILMARK_CHROMIUM ?? places.find((place) => existsSync(place));
  if (!found) throw new Error("chromium is not on PATH: install it, or set PENCILMARK_CHROMIUM");
  return found;
}

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  outputDir: join(dirname(SERVER), "tests", "browser-results"),
  // Generous, for a machine that is running other tests at the same time.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  use: { launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] } },
});
