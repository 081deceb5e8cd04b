// What Emscripten makes of the C interface. A number is an address in the engine's memory.
export interface Engine {
  /** Both views are replaced when the memory grows. */
  HEAPU8: Uint8Array;
  HEAPU32: Uint32Array;
  _malloc(size: number): number;
  _pencilmark_free(memory: number): void;
  _pencilmark_call(command: number, request: number, many: number, answer: number, options: number): number;
  _pencilmark_solve(puzzles: number, size: number, solutions: number, statuses: number, options: number): number;
  _pencilmark_error(): number;
  _pencilmark_version(): number;
}

export default function start(settings: { wasmBinary?: BufferSource; locateFile?: () => string }): Promise<Engine>;
