// The engine's commands, as far as the board uses them. http.ts and wasm.ts each provide them.
import type { Candidate, Step } from "../game/steps";

export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;
export type Level = (typeof LEVELS)[number];

export interface Reply {
  readonly status: "unique" | "multiple" | "unsolvable" | "invalid" | "timeout";
  readonly puzzle?: string;
  readonly error?: string;
  /** The error without its advice about options, if it has any. */
  readonly cause?: string;
}

/** Beyond those of `Reply`, a failure has none of its command's fields, except for `check`. */
export interface Replies {
  solve: Reply & { solution?: string };
  check: Reply & { conflicts: string[]; suspects: string[]; ambiguous: string[]; repairs: Candidate[]; text: string };
  marks: Reply & { marks?: string[] };
  hint: Reply & { steps?: Step[]; text?: string };
  explain: Reply & { steps?: Step[] };
  rate: Reply & { er?: number; level?: Level };
  generate: Reply;
}

export type Command = keyof Replies;

export interface Request {
  readonly puzzle?: string;
  readonly givens?: string;
  readonly ladder?: "player";
  readonly level?: Level;
  readonly true?: boolean;
}

export interface Engine {
  /** What messages call it. */
  readonly name: string;
  /** Rejects with an EngineError when there is no reply. */
  readonly call: (command: Command, request: Request, signal: AbortSignal) => Promise<Reply>;
}

export class EngineError extends Error {
  constructor(
    readonly title: string,
    message: string,
    /** Whether the same request may well succeed later. */
    readonly passing = false,
  ) {
    super(message);
  }
}

/** The only thing in a request that a user can get wrong is pasted text. */
export const unreadable = (cause: string): EngineError =>
  new EngineError("That could not be loaded", cause.replace(/^puzzle[:,] /, ""));

/** Throws an EngineError unless the engine reached a verdict. */
export type Ask = <C extends Command>(command: C, request: Request) => Promise<Replies[C]>;

export function asking(engine: Engine, signal: AbortSignal): Ask {
  return async <C extends Command>(command: C, request: Request) => {
    const reply = await engine.call(command, request, signal);
    if (reply.status === "timeout") {
      throw new EngineError("That took too long", `The ${engine.name}'s time limit ran out.`);
    }
    return reply as Replies[C];
  };
}
