// The Web Worker that unpacks and runs WebAssembly.
import { XzReadableStream } from "xz-decompress";
import { Engine, type Instance, instantiate, textAt } from "../../../npm/engine";
import { PencilmarkError } from "../../../npm/error";
import type { Pixels } from "../game/photo";
import type { Command, Request } from "./api";

export type Job =
  | { readonly kind: "compile"; readonly address: string }
  | { readonly kind: "call"; readonly module: WebAssembly.Module; readonly command: Command; readonly request: Request }
  | { readonly kind: "scan"; readonly module: WebAssembly.Module; readonly pixels: Pixels };

/** After a crash the worker is of no more use. */
export type Answer = { result: unknown } | { refusal: string } | { crashed: true };

interface Recogniser extends Instance {
  pencilmark_scan(rgba: number, width: number, height: number): number;
}

/** Generous, since the page offers to cancel and nobody else is waiting. */
const TIME_LIMIT_SECONDS = 120;

async function compile(address: string): Promise<WebAssembly.Module> {
  const { ok, body } = await fetch(address);
  if (!ok || !body) throw new Error(`${address} is not there`);
  return WebAssembly.compile(await new Response(new XzReadableStream(body)).arrayBuffer());
}

/** Each picture has an instance to itself, whose memory goes with it. */
async function scan(module: WebAssembly.Module, { data, width, height }: Pixels): Promise<string> {
  const recogniser = (await instantiate(module)) as Recogniser;
  const rgba = recogniser.malloc(data.length) >>> 0;
  if (rgba === 0) throw new PencilmarkError("there is not enough memory", "limit");
  new Uint8Array(recogniser.memory.buffer).set(data, rgba);
  return textAt(recogniser, recogniser.pencilmark_scan(rgba, width, height));
}

let engine: Engine | undefined;

async function work(job: Job): Promise<unknown> {
  if (job.kind === "compile") return compile(job.address);
  if (job.kind === "scan") return JSON.parse(await scan(job.module, job.pixels));
  engine ??= await Engine.start(job.module);
  const request = JSON.stringify({ time_limit: TIME_LIMIT_SECONDS, ...job.request });
  return JSON.parse(engine.call(job.command, request, false));
}

const send = (answer: Answer) => postMessage(answer);

onmessage = ({ data }: MessageEvent<Job>) =>
  work(data).then(
    (result) => send({ result }),
    (error: unknown) => send(error instanceof PencilmarkError ? { refusal: error.cause } : { crashed: true }),
  );
