// The Web Worker that holds the npm package.
import { load, type Pencilmark, PencilmarkError } from "pencilmark";
import type { Command, Reply, Request } from "./api";

export interface Job {
  readonly command: Command;
  readonly request: Request;
}

/** After a crash the worker is of no more use. One with no words is an engine that never started. */
export type Answer = { reply: Reply } | { refusal: string } | { crash: string | null };

/** Generous, since the page offers to cancel and nobody else is waiting. */
const TIME_LIMIT_SECONDS = 120;

const started = load();

function answer(engine: Pencilmark, { command, request }: Job): Answer {
  try {
    return { reply: engine.call(command, { time_limit: TIME_LIMIT_SECONDS, ...request }) as Reply };
  } catch (error) {
    if (error instanceof PencilmarkError) return { refusal: error.cause };
    return { crash: "It stopped in the middle of its work." };
  }
}

onmessage = ({ data }: MessageEvent<Job>) =>
  started
    .then(
      (engine) => answer(engine, data),
      () => ({ crash: null }),
    )
    .then((result) => postMessage(result));
