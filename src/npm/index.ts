import { Engine } from "./engine.js";
import { PencilmarkError } from "./error.js";
import type { CommandOptions, ManyOptions } from "./options.js";
import type { Attempt, Outcome, Position, PuzzleInput, Records, Solved } from "./records.js";
import { compiled, type Source } from "./source.js";

export type * from "./options.js";
export type * from "./records.js";
export { PencilmarkError, type Source };

export type Command = keyof CommandOptions;
export type RecordOf<Name extends Command> = Name extends keyof Records
  ? Records[Name]
  : Outcome<Record<string, unknown>>;
type Reading = Exclude<Command, "generate">;

/**
 * Every call blocks its thread, so make slow ones in a Worker or give them a `time_limit`.
 * A bad request throws a PencilmarkError.
 */
export type Pencilmark = {
  solve(puzzle: PuzzleInput, options: CommandOptions["solve"] & { unique: true }): Outcome<Solved>;
  hint(position: Position, options: CommandOptions["hint"] & { givens: PuzzleInput }): RecordOf<"hint">;
  /** Marks one attempt: any text, such as a model's whole reply, or its cells. */
  score(puzzle: PuzzleInput, attempt: Attempt, options?: CommandOptions["score"]): RecordOf<"score">;
} & {
  readonly [Name in Reading]: (puzzle: PuzzleInput, options?: CommandOptions[Name]) => RecordOf<Name>;
} & {
  readonly version: string;
  generate(options?: CommandOptions["generate"]): RecordOf<"generate">;
  /** The records for each puzzle of a list, or of text with any number. Far quicker than a call for each. */
  many<Name extends Reading>(
    command: Name,
    puzzles: string | readonly PuzzleInput[],
    options?: ManyOptions[Name],
  ): RecordOf<Name>[];
  many(command: "generate", options: ManyOptions["generate"]): RecordOf<"generate">[];
  /** `request` is the body of `POST /api/v1/COMMAND`. */
  call<Name extends Command>(command: Name, request: object): RecordOf<Name>;
};

function toJson(key: string, value: unknown): unknown {
  if (ArrayBuffer.isView(value)) return Array.from(value as Uint8Array);
  if (typeof value === "bigint") return key === "seed" ? value.toString() : Number(value);
  if (key === "seed" && typeof value === "number" && !Number.isSafeInteger(value)) {
    throw new PencilmarkError(`seed takes a whole number, and past 2^53 a bigint or a string, not ${value}`, "usage");
  }
  return value;
}

/** A seed that no number can hold becomes a string. Inside a string, a quote would follow a backslash. */
function parsed(json: string): unknown {
  const exact = (member: string, start: string, digits: string) =>
    Number.isSafeInteger(Number(digits)) ? member : `${start}"${digits}"`;
  return JSON.parse(json.replace(/([{,]"seed":)(\d{16,})(?=[,}])/g, exact));
}

/** The puzzles, if each is a bare line of digits and dots. */
function bareLines(puzzles: unknown): string[] | undefined {
  const items: unknown = typeof puzzles === "string" ? puzzles.trimEnd().split("\n") : puzzles;
  const bare = (item: unknown): item is string => typeof item === "string" && /^[0-9.]{81}$/.test(item);
  return Array.isArray(items) && items.length > 0 && items.every(bare) ? items : undefined;
}

function isOptions(value: unknown): value is object {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !ArrayBuffer.isView(value);
}

function methodsOf(engine: Engine): Pencilmark {
  const ask = (command: string, request: object, many = false) =>
    parsed(engine.call(command, JSON.stringify(request, toJson), many));
  const methods: Record<string, unknown> = { version: engine.version() };
  const { commands } = JSON.parse(engine.commands()) as { commands: { name: string }[] };
  for (const { name } of commands) {
    methods[name] = (puzzle: unknown, options?: object) => ask(name, { ...options, puzzle });
  }
  methods.generate = (options = {}) => ask("generate", options);
  methods.score = (puzzle: unknown, second: unknown, options?: object) =>
    ask("score", isOptions(second) ? { ...second, puzzle } : { ...options, puzzle, answers: [second] });
  methods.call = (command: string, request: object) => ask(command, request);
  methods.many = (command: string, puzzles: unknown, options?: object) => {
    const lines = command === "solve" && options === undefined ? bareLines(puzzles) : undefined;
    if (lines) return engine.solveLines(lines).map((record, i) => record ?? ask("solve", { puzzle: lines[i] }));
    const request = command === "generate" && isOptions(puzzles) ? puzzles : { ...options, puzzles };
    return (ask(command, request, true) as { records: unknown[] }).records;
  };
  return methods as Pencilmark;
}

/** Starts the engine. With no `source`, it uses the copy inside the package, which any bundler takes along. */
export async function load(source?: Source): Promise<Pencilmark> {
  try {
    return methodsOf(await Engine.start(await compiled(source)));
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new PencilmarkError(`the engine could not be loaded: ${reason}`, "io");
  }
}
