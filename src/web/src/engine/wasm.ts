// The engine as WebAssembly, for the static site. Each call has a Web Worker to itself, so a slow rating delays no
// hint, and a call is cancelled by ending its worker.
import { type Engine, EngineError, type Reply, unreadable } from "./api";
import type { Answer, Job } from "./worker";

const idle: Worker[] = [];

const spawn = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

function failure(cause: string | null): EngineError {
  const why = cause ?? "Its file could not be downloaded. Check the connection.";
  return new EngineError("The engine could not run", `${why} Your game is kept.`, true);
}

/** Starting a worker costs more than most answers do, so a dropped question has this long to end by itself. */
const GRACE_MS = 150;

function run(job: Job, signal: AbortSignal): Promise<Reply> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const worker = idle.pop() ?? spawn();
    let doom: number | undefined;
    function cancel() {
      doom = setTimeout(() => worker.terminate(), GRACE_MS);
      reject(new Error("cancelled"));
    }
    function settle(answer: Answer) {
      signal.removeEventListener("abort", cancel);
      clearTimeout(doom);
      if ("crash" in answer) worker.terminate();
      else idle.push(worker);
      if ("reply" in answer) resolve(answer.reply);
      else reject("crash" in answer ? failure(answer.crash) : unreadable(answer.refusal));
    }
    signal.addEventListener("abort", cancel);
    worker.onerror = () => settle({ crash: null });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
    worker.postMessage(job);
  });
}

export function connect(): Engine {
  // A browser has service workers only over HTTPS or on localhost. Elsewhere the site needs the network.
  if ("serviceWorker" in navigator) navigator.serviceWorker.register("offline.js").catch(console.warn);
  return { name: "engine", call: (command, request, signal) => run({ command, request }, signal) };
}
