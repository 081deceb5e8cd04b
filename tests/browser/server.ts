import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, dirname, extname, join } from "node:path";

export const ROOT = join(__dirname, "..", "..");
export const SERVER = process.env.PENCILMARK_SERVE ?? join(ROOT, "build", "pencilmark-serve");

/** The program that a variable names, or else the first of `names` on PATH. */
export function findProgram(variable, ...names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  const found = process.env[variable] ?? places.find((place) => existsSync(place));
  if (!found) throw new Error(`${names.join(" or ")} is not on PATH: install it, or set ${variable}`);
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

/** A page of the puzzle, as a PNG from the program that stands beside the server. */
export function printed(puzzle, ...options) {
  const folder = mkdtempSync(join(tmpdir(), "pencilmark-picture-"));
  try {
    const file = join(folder, "page.png");
    execFileSync(join(dirname(SERVER), "pencilmark"), ["print", "--dpi=100", "-o", file, ...options], {
      input: puzzle,
    });
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".bin": "application/octet-stream",
};

/**
 * Serves build/site under a path, as any host of static files would. The browser's own cache must ask before each use,
 * so it is no help offline. `files` overrides a file's text, which may be a promise, or with null says that it is not
 * there. `sent` has each body that has gone out.
 */
export async function startSite() {
  const path = "/games/sudoku/";
  const files = new Map<string, string | Promise<string> | null>();
  const sent = [];
  const built = (file) => readFile(join(ROOT, "build", "site", file)).catch(() => null);
  const server = createServer(async (request, response) => {
    const { pathname } = new URL(request.url, "http://127.0.0.1");
    const file = pathname.slice(path.length) || "index.html";
    const body = pathname.startsWith(path) && (await (files.has(file) ? files.get(file) : built(file)));
    if (!body) return response.writeHead(404).end();
    const ETag = `"${createHash("sha1").update(body).digest("hex")}"`;
    if (request.headers["if-none-match"] === ETag) return response.writeHead(304).end();
    sent.push({ file, body });
    response.writeHead(200, { "Content-Type": TYPES[extname(file)], "Cache-Control": "no-cache", ETag }).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close();
    server.closeAllConnections();
  }
  return { url: `http://127.0.0.1:${server.address().port}${path}`, files, sent, built, stop };
}
