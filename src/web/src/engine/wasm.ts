// The engine as WebAssembly, for the static site. Each call has a Web Worker to itself, so a slow rating delays no
// hint, and a call is cancelled by ending its worker.
import engineAddress from "@packed/engine.bin?url";
import recogniserAddress from "@packed/recogniser.bin?url";
import { type Engine, EngineError, unreadable } from "./api";
import type { Answer, Job } from "./worker";

const idle: Worker[] = [];

const spawn = () => new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

const failure = (title: string, why: string) => new EngineError(title, `${why} Your game is kept.`, true);

/** Starting a worker costs more than most answers do, so a dropped question has this long to end by itself. */
const GRACE_MS = 150;

function run<Result>(job: Job, signal?: AbortSignal): Promise<Result> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const worker = idle.pop() ?? spawn();
    let doom: number | undefined;
    function cancel() {
      doom = setTimeout(() => worker.terminate(), GRACE_MS);
      reject(new Error("cancelled"));
    }
    function settle(answer: Answer) {
      signal?.removeEventListener("abort", cancel);
      clearTimeout(doom);
      if ("crashed" in answer) worker.terminate();
      else idle.push(worker);
      if ("result" in answer) resolve(answer.result as Result);
      else if ("refusal" in answer) reject(unreadable(answer.refusal));
      else reject(failure("The engine could not run", "It stopped in the middle of its work."));
    }
    signal?.addEventListener("abort", cancel);
    worker.onerror = () => settle({ crashed: true });
    worker.onmessage = ({ data }: MessageEvent<Answer>) => settle(data);
    worker.postMessage(job);
  });
}

/** A module that is fetched when it is first needed, and compiled once for all the workers. */
function moduleAt(address: string, name: string): () => Promise<WebAssembly.Module> {
  let module: Promise<WebAssembly.Module> | undefined;
  return () =>
    (module ??= run<WebAssembly.Module>({ kind: "compile", address }).catch(() => {
      module = undefined;
      throw failure(`The ${name} could not run`, "Its file could not be downloaded. Check the connection.");
    }));
}

export function connect(): Engine {
  // A browser has service workers only over HTTPS or on localhost. Elsewhere the site needs the network.
  const keeper = "serviceWorker" in navigator ? navigator.serviceWorker : undefined;
  keeper?.register("offline.js").catch(console.warn);
  const [engine, recogniser] = [moduleAt(engineAddress, "engine"), moduleAt(recogniserAddress, "picture reader")];
  return {
    name: "engine",
    call: async (command, request, signal) => run({ kind: "call", module: await engine(), command, request }, signal),
    async scan(pixels, signal) {
      const module = await recogniser();
      void keeper?.ready.then(({ active }) => active?.postMessage("keep the optional files"));
      return run({ kind: "scan", module, pixels }, signal);
    },
  };
}
