import type { Code } from "./records.js";

/** A request that was refused, or an engine that could not be loaded. A puzzle that fails is a record instead. */
export class PencilmarkError extends Error {
  constructor(
    message: string,
    readonly code: Code,
    /** The message without its advice on options. */
    override readonly cause: string = message,
  ) {
    super(message);
  }
}
