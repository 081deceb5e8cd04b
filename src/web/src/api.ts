// The server's /api/v1 routes, as far as the board uses them.
import type { Step } from "./game/steps";

export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;
export type Level = (typeof LEVELS)[number];

export interface Reply {
  readonly status: "unique" | "multiple" | "unsolvable" | "invalid" | "timeout";
  readonly puzzle?: string;
  readonly error?: string;
}

/** Beyond those of `Reply`, a failure has none of its command's fields, except for `check`. */
export interface Replies {
  solve: Reply & { solution?: string };
  check: Reply & { conflicts: string[]; suspects: string[]; ambiguous: string[]; text: string };
  hint: Reply & { steps?: Step[]; mistakes?: string[]; text?: string };
  explain: Reply & { steps?: Step[] };
  rate: Reply & { er?: number; level?: Level };
  generate: Reply;
}

export class ApiError extends Error {
  constructor(
    readonly title: string,
    message: string,
    /** Whether the same request may well succeed later. */
    readonly passing = false,
  ) {
    super(message);
  }
}

/** Longer than the server allows any request, so it ends only one that will never be answered. */
const PATIENCE_MS = 60_000;

const unreachable = () =>
  new ApiError(
    "The server is unreachable",
    "Check that pencilmark serve is running, then try again. Your game is kept.",
    true,
  );

async function post(command: string, body: object, signal: AbortSignal): Promise<[number, Reply]> {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, PATIENCE_MS);
  signal.addEventListener("abort", abort);
  try {
    signal.throwIfAborted();
    const headers = { "Content-Type": "application/json" };
    const options = { method: "POST", headers, body: JSON.stringify(body), signal: request.signal };
    const response = await fetch(`api/v1/${command}`, options);
    return [response.status, (await response.json()) as Reply];
  } catch {
    throw unreachable();
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/** Throws an ApiError unless the server reached a verdict. */
export async function ask<C extends keyof Replies>(command: C, body: object, signal: AbortSignal): Promise<Replies[C]> {
  const [code, reply] = await post(command, body, signal);
  if (code === 503) throw new ApiError("The server is busy", "Try again in a moment.", true);
  // The only thing in a request that a user can get wrong is pasted text.
  if (code === 400 || code === 413) {
    throw new ApiError("That could not be loaded", (reply.error ?? "").replace(/^puzzle[:,] /, ""));
  }
  if (code !== 200) throw new ApiError("The server refused that", reply.error ?? `It answered with status ${code}.`);
  if (reply.status === "timeout") throw new ApiError("That took too long", "The server's time limit ran out.");
  return reply as Replies[C];
}
