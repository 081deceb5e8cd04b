// A page that imports the package, made by each bundler with its default settings, and opened in Chromium.
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { join } from "node:path";
import process from "node:process";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import webpack from "webpack";
import { folder, root } from "./installed.mjs";

// The board has the others already.
const ofBoard = createRequire(join(root, "src/web/package.json"));
const vite = await import(pathToFileURL(join(root, "src/web/node_modules/vite/dist/node/index.js")));

const entry = join(folder, "main.js");
const page = (script) => `<!doctype html><script type="module" src="${script}"></script>`;
await writeFile(join(folder, "index.html"), page("./main.js"));
await writeFile(
  entry,
  `import { load } from "pencilmark";
  Promise.all([load(), load("missing.wasm").catch((error) => error.code)]).then(
    ([pm, failure]) => (document.title = pm.count(Array(16).fill(0)).count + " " + failure),
    (error) => (document.title = error.message),
  );`,
);

const found = () => execSync("command -v chromium || command -v chromium-browser", { encoding: "utf8" }).trim();
const browser = await ofBoard("@playwright/test").chromium.launch({
  executablePath: process.env.PENCILMARK_CHROMIUM ?? found(),
  args: ["--disable-gpu", "--disable-quic"],
});
after(() => browser.close());

async function worksOn(server) {
  const tab = await browser.newPage();
  await tab.goto(`http://127.0.0.1:${server.address().port}/`);
  await tab.waitForFunction("document.title", undefined, { timeout: 120_000 });
  assert.equal(await tab.title(), "288 io");
  await tab.close();
}

async function worksFrom(name) {
  const server = createServer(async ({ url }, reply) => {
    const body = await readFile(join(folder, name, url === "/" ? "index.html" : url)).catch(() => undefined);
    const type = url === "/" ? "text/html" : "text/javascript";
    reply.writeHead(body || url === "/" ? 200 : 404, { "Content-Type": type }).end(body ?? page("./main.js"));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  await worksOn(server).finally(() => server.close());
}

for (const mode of ["development", "production"]) {
  test(`webpack, for ${mode}`, async () => {
    const output = { path: join(folder, mode), publicPath: "/" };
    const stats = await promisify(webpack)({ mode, entry, output, performance: false });
    assert.deepEqual([stats.compilation.errors, stats.compilation.warnings], [[], []]);
    await worksFrom(mode);
  });
}

test("esbuild", async () => {
  const made = await ofBoard("esbuild").build({ entryPoints: [entry], bundle: true, outdir: join(folder, "esbuild") });
  assert.deepEqual(made.warnings, []);
  await worksFrom("esbuild");
});

test("Vite, for production", async () => {
  await vite.build({ root: folder, logLevel: "error" });
  await worksFrom("dist");
});

test("Vite, for development", async () => {
  const server = await vite.createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await worksOn(server.httpServer).finally(() => server.close());
});
