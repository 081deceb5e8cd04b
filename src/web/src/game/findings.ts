// What the engine tells the board without being asked by the player. docs/drawing.md and docs/setting.md describe it.
import type { Step } from "./steps";

export const LEVELS = ["easy", "medium", "hard", "expert", "extreme"] as const;
export type Level = (typeof LEVELS)[number];

/** Lengths are in cells, and a tone runs from 0, the ink, to 1, the paper. */
export interface Shape {
  readonly rule: number;
  readonly role: string;
  readonly path: string;
  readonly fill?: number;
  readonly stroke?: {
    readonly tone: number;
    readonly width: number;
    readonly cap: "butt" | "round" | "square";
    readonly dashes?: readonly number[];
  };
}

export interface Label {
  readonly rule: number;
  readonly role: string;
  readonly text: string;
  readonly x: number;
  readonly y: number;
  readonly size: number;
  readonly tone: number;
}

export interface Picture {
  readonly under: readonly Shape[];
  readonly over: readonly Shape[];
  readonly labels: readonly Label[];
}

export interface Drawing extends Picture {
  readonly kind: string;
  readonly margin: number;
  readonly statements: readonly {
    readonly text: string;
    readonly rules: readonly number[];
    readonly sample?: Picture;
  }[];
  readonly cells: readonly { readonly rules: readonly { readonly rule: number; readonly text: string }[] }[];
  readonly rules: readonly { readonly text: string; readonly cells: readonly number[] }[];
  readonly groups: readonly { readonly rule: number | null; readonly cells: readonly number[] }[];
}

/** A row of the engine's table of the kinds of rule. */
export interface Kind {
  readonly keyword: string;
  readonly name: string;
  readonly shape: "grid" | "cell" | "pair" | "corner" | "area" | "line" | "arrow" | "clone" | "diagonal" | "outside";
  readonly allowed: boolean;
  readonly cells: { readonly least: number; readonly distinct: boolean };
  readonly value: {
    readonly least: number;
    readonly most: number;
    readonly usual: number | null;
    readonly choices?: readonly number[];
  } | null;
  /** How many it may list. */
  readonly digits: number;
  readonly sentence: string;
  readonly sample: Picture & { readonly view: readonly number[] };
}

/** A rule that the digits on show break. */
export interface Breach {
  /** The key of the plan that has the rule. */
  readonly plan: string;
  readonly rule: number;
  readonly text: string;
  readonly cells: readonly number[];
  /** Those in its cells. */
  readonly digits: readonly number[];
}

export interface Combinations {
  readonly rule: number;
  readonly cells: readonly string[];
  readonly sets: readonly (readonly number[])[];
  readonly complete: boolean;
}

/** Givens by their cells, and rules by their indexes. */
export interface Clues {
  readonly cells: readonly number[];
  readonly rules: readonly number[];
}

/** What is known of a draft so far. */
export interface Survey {
  readonly state: "working" | "slow" | "stopped" | "done";
  /** Why it stopped by itself. */
  readonly trouble?: string;
  readonly count?: number;
  /** Whether that is all of them. */
  readonly complete?: boolean;
  /** For each cell, from a digit to its number of solutions, which is counted up to `limit`. */
  readonly counts?: readonly Readonly<Record<string, number>>[];
  readonly limit?: number;
  readonly redundant?: Clues;
  /** With no solution: those without any one of which there is one. */
  readonly suspects?: Clues;
  readonly level?: Level;
  readonly steps?: readonly Step[];
}

/** Each is about the game on show, and is missing until it is known. */
export interface Findings {
  readonly drawing?: Drawing;
  readonly kinds?: readonly Kind[];
  readonly breaches?: readonly Breach[];
  readonly combinations?: readonly Combinations[];
  readonly rating?: { readonly status?: string; readonly level?: Level; readonly er?: number | null };
  readonly survey?: Survey;
}
