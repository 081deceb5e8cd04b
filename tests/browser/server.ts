import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";

export const ROOT = join(__dirname, "..", "..");
export const SERVER = process.env.PENCILMARK_SERVE ?? join(ROOT, "build", "pencilmark-serve");

/** Starts the real server on a free port. */
export async function startServer() {
  const child = spawn(SERVER, ["--port", "0"], { stdio: ["ignore", "ignore", "pipe"] });
  const url = await new Promise<string>((resolve, reject) => {
    let said = "";
    child.stderr.on("data", (chunk) => {
      said += chunk;
      const found = /(http:\/\/[\w.]+:\d+)\D/.exec(said);
      if (found) resolve(found[1]);
    });
    child.on("error", reject).on("exit", () => reject(new Error(`the server ended: ${said}`)));
  });
  async function stop() {
    if (child.kill("SIGTERM")) await once(child, "exit");
  }
  return { url, stop };
}
