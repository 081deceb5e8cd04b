import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join } from "node:path";

export const ROOT = join(__dirname, "..", "..");
export const SERVER = process.env.PENCILMARK_SERVE ?? join(ROOT, "build", "pencilmark-serve");

/** The program that a variable names, or else the first of `names` on PATH. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? places.find((place) => existsSync(place));
  if (!found) throw new Error(`${names[0]} is not on PATH: install it, or set ${variable}`);
  return found;
}

/** The address that a child prints once it is listening. */
export function listeningAt(child, scheme) {
  return new Promise<string>((resolve, reject) => {
    let said = "";
    child.stderr.on("data", (chunk) => {
      said += chunk;
      const found = new RegExp(`(${scheme}://[\\w.]+:\\d+)\\D`).exec(said);
      if (found) resolve(found[1]);
    });
    child.on("error", reject).on("exit", () => reject(new Error(`${child.spawnfile} ended: ${said}`)));
  });
}

/** Starts the real server, on a free port unless it is given one. */
export async function startServer(port = "0") {
  const child = spawn(SERVER, ["--port", port], { stdio: ["ignore", "ignore", "pipe"] });
  const url = await listeningAt(child, "http");
  async function stop() {
    if (child.kill("SIGTERM")) await once(child, "exit");
  }
  return { url, stop };
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

/**
 * Serves build/site under a path, as any host of static files would, and lets the browser's own cache keep none.
 * `files` overrides a file's text, or with null says that it is not there.
 */
export async function startSite() {
  const path = "/games/sudoku/";
  const files = new Map<string, string | null>();
  const built = (file) => readFile(join(ROOT, "build", "site", file)).catch(() => null);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(path.length) || "index.html";
    const body = pathname.startsWith(path) && (files.has(file) ? files.get(file) : await built(file));
    if (!body) return response.writeHead(404).end();
    response.writeHead(200, { "Content-Type": TYPES[extname(file)], "Cache-Control": "no-store" }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}${path}`, files, built, stop };
}
