// The engine as WebAssembly, for the static site. Each call has a Web Worker to itself, so a slow rating delays no
// hint, and a call is cancelled by ending its worker.
import { type Engine, EngineError, type Reply, unreadable } from "./api";
import type { Answer, Job } from "./worker";

const idle: Worker[] = [];

const spawn = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

const failure = (cause: string) => new EngineError("The engine could not run", `${cause} Your game is kept.`, true);

function run(job: Job, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = idle.pop() ?? spawn();
    const cancel = () => end(new Error("cancelled"));
    function end(error: Error) {
      signal.removeEventListener("abort", cancel);
      worker.terminate();
      reject(error);
    }
    signal.addEventListener("abort", cancel);
    worker.onerror = () => end(failure("Its file could not be downloaded. Check the connection."));
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("crash" in data) {
        end(failure(data.crash));
        return;
      }
      signal.removeEventListener("abort", cancel);
      idle.push(worker);
      if ("refusal" in data) reject(unreadable(data.refusal));
      else resolve(data.reply);
    };
    worker.postMessage(job);
  });
}

export function connect(): Engine {
  // A browser has service workers only over HTTPS or on localhost. Elsewhere the site needs the network.
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(console.warn);
  return { name: "engine", call: (command, request, signal) => run({ command, request }, signal) };
}
