// A stand-in. In the package, complete.mjs writes these types from the engine's own tables, so that each name is a
// union and each command has its options.
import type { Records } from "./records.js";

export type Kind = string;
export type Level = string;
export type Technique = string;

/** For one puzzle, and for many. */
export type CommandOptions = Record<keyof Records, object>;
export type ManyOptions = CommandOptions;
