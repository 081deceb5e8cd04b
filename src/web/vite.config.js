import { defineConfig } from "vite";

export default defineConfig({
  // The server's Content-Security-Policy admits only files that it serves, so nothing may be inlined.
  build: { assetsInlineLimit: 0, modulePreload: { polyfill: false }, reportCompressedSize: false },
  // By address, since Vitest looks the host up and a minimal system cannot resolve "localhost".
  server: { host: "127.0.0.1", proxy: { "/api": "http://127.0.0.1:3002" } },
});
