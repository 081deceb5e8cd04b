// The engine's commands, as far as the board uses them. http.ts and wasm.ts each provide them.
import type { Combinations, Drawing, Kind, Level, Survey } from "../game/findings";
import type { Pixels, Reading } from "../game/photo";
import type { Definition } from "../game/plan";
import type { Candidate, Step } from "../game/steps";
import type { Position, Puzzle } from "../game/text";

export interface Reply {
  /** A puzzle that is drawn has none. */
  readonly status?: "unique" | "multiple" | "unsolvable" | "invalid" | "timeout" | "unchecked";
  readonly puzzle?: string;
  readonly definition?: Definition;
  readonly error?: string;
  readonly code?: string;
  /** The error without its advice about options, if it has any. */
  readonly cause?: string;
}

interface Diagnosis {
  conflicts: string[];
  suspects: string[];
  suspect_rules: number[];
  ambiguous: string[];
  repairs: Candidate[];
  breaches: { index?: number; cells: string[]; text: string }[];
  redundant: { givens: string[]; rules: number[] };
}

/** A failure may have none of its command's fields. */
export interface Replies {
  solve: Reply & { solution?: string };
  count: Reply & Pick<Survey, "count" | "complete">;
  check: Reply & Partial<Diagnosis>;
  marks: Reply & { marks?: string[]; counts?: Survey["counts"] };
  hint: Reply & { steps?: Step[]; text?: string; combinations?: Combinations[] };
  explain: Reply & { steps?: Step[] };
  rate: Reply & { er?: number | null; level?: Level };
  draw: Reply & { drawing?: Drawing; kinds?: Kind[]; svg?: string; text?: string };
  generate: Reply;
}

export type Command = keyof Replies;

/** A puzzle, and the command's options as docs/http.md lists them. */
export interface Request {
  readonly puzzle?: Puzzle | Position | Partial<Definition>;
  readonly [option: string]: unknown;
}

/** Why there is no answer, in words that name no option. */
export const causeOf = ({ cause, error }: Reply): string => cause ?? error ?? "";

export interface Engine {
  /** What messages call it. */
  readonly name: string;
  /** Rejects with an EngineError when there is no reply. */
  readonly call: (command: Command, request: Request, signal: AbortSignal) => Promise<Reply>;
  /** Reads the puzzle in a picture. A reply with no reading says why. */
  readonly scan: (pixels: Pixels, signal: AbortSignal) => Promise<Reply & Partial<Reading>>;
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

export const badPicture = (cause: string): EngineError => new EngineError("That picture could not be read", cause);

/** The only thing in a request that a user can get wrong is pasted text. */
export const unreadable = (cause: string): EngineError =>
  new EngineError("That could not be loaded", cause.replace(/^puzzle[:,] /, ""));

export const TOO_LONG = "That took too long";

/** Throws an EngineError unless the engine reached a verdict. */
export type Ask = <C extends Command>(command: C, request: Request) => Promise<Replies[C]>;

export function asking(engine: Engine, signal: AbortSignal): Ask {
  return async <C extends Command>(command: C, request: Request) => {
    const reply = await engine.call(command, request, signal);
    if (reply.status === "timeout") {
      // The generator says what it looked for, and may have given up sooner because there is no such puzzle.
      const cause = command === "generate" && causeOf(reply);
      throw new EngineError(TOO_LONG, cause || `The ${engine.name}'s time limit ran out.`);
    }
    return reply as Replies[C];
  };
}
