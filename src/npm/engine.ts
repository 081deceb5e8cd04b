// The C interface, in a WebAssembly instance. A number is an address in the engine's memory.
import { PencilmarkError } from "./error.js";
import type { Code, SolveRecord } from "./records.js";

/** What each of the project's WebAssembly modules exports. */
export interface Instance {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
}

interface Exports extends Instance {
  pencilmark_free(memory: number): void;
  pencilmark_call(command: number, request: number, many: number, answer: number, options: number): number;
  pencilmark_commands(answer: number): number;
  pencilmark_solve(puzzles: number, size: number, solutions: number, statuses: number, options: number): number;
  pencilmark_error(): number;
  pencilmark_error_cause(): number;
  pencilmark_error_code(): number;
  pencilmark_version(): number;
}

const FIRST_FAULT = 2;
const CELLS = 81;
const NOT_IMPLEMENTED = 52;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** All that the engine asks of its system: a clock, a seed, and an empty environment. Each returns 0 for success. */
function system(view: () => DataView): Record<string, ((...values: never[]) => number) | undefined> {
  return {
    clock_time_get(_clock: number, _precision: bigint, time: number) {
      view().setBigUint64(time >>> 0, BigInt(Math.round(performance.now() * 1e6)), true);
      return 0;
    },
    random_get(bytes: number, size: number) {
      for (let i = 0; i < size; ++i) view().setUint8((bytes >>> 0) + i, Math.random() * 256);
      return 0;
    },
    environ_sizes_get(count: number, size: number) {
      for (const place of [count, size]) view().setUint32(place >>> 0, 0);
      return 0;
    },
    environ_get: () => 0,
  };
}

export async function instantiate(module: WebAssembly.Module): Promise<Instance> {
  const known = system(() => new DataView(c.memory.buffer));
  const imports: Record<string, WebAssembly.ModuleImports> = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    (imports[from] ??= {})[name] = known[name] ?? (() => NOT_IMPLEMENTED);
  }
  const c = (await WebAssembly.instantiate(module, imports)).exports as unknown as Instance;
  c._initialize();
  return c;
}

/** The UTF-8 at an address, up to its zero byte. */
export function textAt({ memory }: Instance, address: number): string {
  const rest = new Uint8Array(memory.buffer, address >>> 0);
  return decoder.decode(rest.subarray(0, rest.indexOf(0)));
}

export class Engine {
  private constructor(private readonly c: Exports) {}

  static async start(module: WebAssembly.Module): Promise<Engine> {
    return new Engine((await instantiate(module)) as Exports);
  }

  version(): string {
    return textAt(this.c, this.c.pencilmark_version());
  }

  /** The JSON of pencilmark_commands. */
  commands(): string {
    return this.answer("", (_text, answer) => this.c.pencilmark_commands(answer));
  }

  /** JSON in, and JSON out. */
  call(command: string, request: string, many: boolean): string {
    const after = encoder.encode(command).length + 1;
    return this.answer(`${command}\0${request}`, (text, answer) =>
      this.c.pencilmark_call(text, text + after, Number(many), answer, 0),
    );
  }

  /** Solves bare lines as an array, since JSON would take longer than the solving. A failure is left undefined. */
  solveLines(lines: readonly string[]): (SolveRecord | undefined)[] {
    const size = lines.length * CELLS;
    const block = this.allocate(size + lines.length);
    try {
      const cells = this.bytesAt(block, size);
      encoder.encodeInto(lines.join(""), cells);
      // A dot is two below a zero.
      for (let i = 0; i < size; ++i) cells[i] = Math.max((cells[i] ?? 0) - 48, 0);
      this.check(this.c.pencilmark_solve(block, lines.length, block, block + size, 0));
      const solved = this.bytesAt(block, size + lines.length);
      for (let i = 0; i < size; ++i) solved[i] = (solved[i] ?? 0) + 48;
      const text = decoder.decode(solved.subarray(0, size));
      return lines.map((line, i) => {
        const status = (["unique", "multiple"] as const)[solved[size + i] ?? 0];
        const puzzle = line.includes("0") ? line.replaceAll("0", ".") : line;
        return status && { status, puzzle, solution: text.slice(i * CELLS, (i + 1) * CELLS) };
      });
    } finally {
      this.c.pencilmark_free(block);
    }
  }

  /** A view lasts only until the memory grows. */
  private bytesAt(address: number, size?: number): Uint8Array {
    return new Uint8Array(this.c.memory.buffer, address >>> 0, size);
  }

  private allocate(size: number): number {
    const block = this.c.malloc(size) >>> 0;
    if (block === 0) throw new PencilmarkError("out of memory", "limit");
    return block;
  }

  private check(outcome: number): void {
    if (outcome < FIRST_FAULT) return;
    const code = textAt(this.c, this.c.pencilmark_error_code()) as Code;
    throw new PencilmarkError(
      textAt(this.c, this.c.pencilmark_error()),
      code,
      textAt(this.c, this.c.pencilmark_error_cause()),
    );
  }

  /** One block holds the answer's address and then the text. */
  private answer(text: string, ask: (text: number, answer: number) => number): string {
    const bytes = encoder.encode(`\0\0\0\0${text}\0`);
    const block = this.allocate(bytes.length);
    const answer = () => new DataView(this.c.memory.buffer).getUint32(block, true);
    try {
      this.bytesAt(block).set(bytes);
      this.check(ask(block + 4, block));
      return textAt(this.c, answer());
    } finally {
      this.c.pencilmark_free(answer());
      this.c.pencilmark_free(block);
    }
  }
}
