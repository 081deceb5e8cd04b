import start, { type Engine } from "./engine.js";
import type { Commands, GenerateOptions, GenerateRecord, PuzzleInput, SolveRecord } from "./records.js";

export type * from "./records.js";

type Command<Name extends keyof Commands> = (puzzle: PuzzleInput, options?: Commands[Name][0]) => Commands[Name][1];

/** Every call blocks its thread, so make slow ones in a Worker or give them a `time_limit`. A bad request throws. */
export type Pencilmark = { readonly [Name in keyof Commands]: Command<Name> } & {
  readonly version: string;
  generate(options?: GenerateOptions): GenerateRecord;
  /** One record for each puzzle of a list, or of text with any number. Far quicker than a call for each. */
  many<Name extends keyof Commands>(
    command: Name,
    puzzles: string | readonly PuzzleInput[],
    options?: Commands[Name][0],
  ): Commands[Name][1][];
};

const FIRST_FAULT = 2;
const CELLS = 81;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function textAt(engine: Engine, address: number): string {
  const rest = engine.HEAPU8.subarray(address >>> 0);
  return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

function allocate(engine: Engine, size: number): number {
  const block = engine._malloc(size) >>> 0;
  if (block === 0) throw new RangeError("out of memory");
  return block;
}

function call(engine: Engine, command: string, request: object, many: boolean): unknown {
  // One block holds the answer's address, the command and the request.
  const head = `\0\0\0\0${command}\0`;
  const bytes = encoder.encode(`${head}${JSON.stringify(request)}\0`);
  const block = allocate(engine, bytes.length);
  engine.HEAPU8.set(bytes, block);
  const code = engine._pencilmark_call(block + 4, block + head.length, Number(many), block, 0);
  const answer = engine.HEAPU32[block / 4] ?? 0;
  try {
    if (code >= FIRST_FAULT) throw new Error(textAt(engine, engine._pencilmark_error()));
    return JSON.parse(textAt(engine, answer));
  } finally {
    engine._pencilmark_free(answer);
    engine._pencilmark_free(block);
  }
}

/** The puzzles, if each is a bare line of digits and dots. */
function bareLines(puzzles: string | readonly PuzzleInput[]): string[] | undefined {
  const items = typeof puzzles === "string" ? puzzles.trimEnd().split("\n") : puzzles;
  const bare = (item: PuzzleInput): item is string => typeof item === "string" && /^[0-9.]{81}$/.test(item);
  return items.length > 0 && items.every(bare) ? [...items] : undefined;
}

/** Solves bare lines as an array, since JSON would take longer than the solving. A failure is left undefined. */
function solveLines(engine: Engine, lines: string[]): (SolveRecord | undefined)[] {
  const size = lines.length * CELLS;
  const block = allocate(engine, size + lines.length);
  try {
    const cells = engine.HEAPU8.subarray(block, block + size);
    encoder.encodeInto(lines.join(""), cells);
    // A dot is two below a zero.
    for (let i = 0; i < size; ++i) cells[i] = Math.max((cells[i] ?? 0) - 48, 0);
    if (engine._pencilmark_solve(block, lines.length, block, block + size, 0) >= FIRST_FAULT) {
      throw new Error(textAt(engine, engine._pencilmark_error()));
    }
    const solved = engine.HEAPU8.subarray(block, block + size + lines.length);
    for (let i = 0; i < size; ++i) solved[i] = (solved[i] ?? 0) + 48;
    const text = decoder.decode(solved.subarray(0, size));
    return lines.map((line, i) => {
      const status = (["unique", "multiple"] as const)[solved[size + i] ?? 0];
      const puzzle = line.includes("0") ? line.replaceAll("0", ".") : line;
      return status && { status, puzzle, solution: text.slice(i * CELLS, (i + 1) * CELLS) };
    });
  } finally {
    engine._pencilmark_free(block);
  }
}

/** Starts the engine. `wasm` is the address or the bytes of engine.wasm, if it is not beside this file. */
export async function load(wasm?: string | URL | BufferSource): Promise<Pencilmark> {
  const located = typeof wasm === "string" || wasm instanceof URL;
  const engine = await start(located ? { locateFile: () => wasm.toString() } : { wasmBinary: wasm });
  const one =
    <Name extends keyof Commands>(name: Name): Command<Name> =>
    (puzzle, options) =>
      call(engine, name, { ...options, puzzle }, false) as Commands[Name][1];
  return {
    version: textAt(engine, engine._pencilmark_version()),
    solve: one("solve"),
    count: one("count"),
    check: one("check"),
    hint: one("hint"),
    explain: one("explain"),
    rate: one("rate"),
    marks: one("marks"),
    minimize: one("minimize"),
    generate: (options = {}) => call(engine, "generate", options, false) as GenerateRecord,
    many: (name, puzzles, options) => {
      const lines = name === "solve" && options === undefined ? bareLines(puzzles) : undefined;
      const records = lines
        ? solveLines(engine, lines).map((record, i) => record ?? one("solve")(lines[i] ?? ""))
        : (call(engine, name, { ...options, puzzles }, true) as { records: unknown[] }).records;
      return records as Commands[typeof name][1][];
    },
  };
}
