// `--mode site` builds the static site, with the WebAssembly of build/packed in place of the server.
import { createHash } from "node:crypto";
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, URL } from "node:url";
import { defineConfig } from "vite";

const path = (relative) => fileURLToPath(new URL(relative, import.meta.url));

/** Adds the service worker, and lists in the page the files that it is to keep. */
const offline = {
  name: "offline",
  writeBundle({ dir }, bundle) {
    const hashOf = (file) =>
      createHash("sha256")
        .update(readFileSync(join(dir, file)))
        .digest("base64");
    const files = Object.keys(bundle).filter((file) => file !== "index.html");
    const entryOf = (file) => `${file} sha256-${hashOf(file)}${file.includes("/recogniser-") ? " optional" : ""}`;
    const list = `<meta name="pencilmark-files" content="${files.map(entryOf)}" />`;
    const page = join(dir, "index.html");
    writeFileSync(page, readFileSync(page, "utf8").replace("<title>", `${list}\n    <title>`));
    copyFileSync(path("offline.js"), join(dir, "offline.js"));
  },
};

export default defineConfig(({ mode }) => ({
  base: mode === "site" ? "./" : "/",
  plugins: mode === "site" ? [offline] : [],
  resolve: {
    alias: {
      "@engine": path(mode === "site" ? "src/engine/wasm.ts" : "src/engine/http.ts"),
      "@packed": path("../../build/packed"),
    },
  },
  worker: { format: "es" },
  // The server's Content-Security-Policy admits only files that it serves, so nothing may be inlined.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, reportCompressedSize: false },
  // By address, since Vitest looks the host up and a minimal system cannot resolve "localhost".
  server: { host: "127.0.0.1", proxy: { "/api": "http://127.0.0.1:3002" } },
  // Generous, for a machine that is running other tests at the same time.
  test: { testTimeout: 120_000, hookTimeout: 60_000 },
}));
