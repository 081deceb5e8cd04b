import { dirname, join } from "node:path";
import { defineConfig } from "@playwright/test";
import { findProgram, SERVER } from "./server";

// The shell opens no window for each test, which saves a third of the time.
const chromium = findProgram("PENCILMARK_CHROMIUM", "chromium-headless-shell", "chromium", "chromium-browser");

export default defineConfig({
  workers: 1,
  forbidOnly: true,
  reporter: "list",
  outputDir: join(dirname(SERVER), "tests", "browser-results"),
  // Generous, for a machine that is running other tests at the same time.
  timeout: 90_000,
  expect: { timeout: 20_000 },
  // Playwright itself turns off Chromium's background networking, updates and sync.
  use: { launchOptions: { executablePath: chromium, args: ["--disable-gpu", "--disable-quic"] } },
  // The static site needs the WebAssembly toolchain, so `./dev site --test` runs its tests.
  projects: [
    { name: "served", testIgnore: ["site.spec.ts", "timing.spec.ts"] },
    { name: "site", testMatch: "site.spec.ts" },
    { name: "timing", testMatch: "timing.spec.ts" },
  ],
});
