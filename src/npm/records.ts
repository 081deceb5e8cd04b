// The requests and records of the program's JSON. Cells are named as "r1c2".

/** Text in any form that the program reads, or nine rows of nine integers with 0 for a blank. */
export type PuzzleInput = string | readonly (readonly number[])[];
export type Status = "unique" | "multiple" | "unsolvable" | "invalid" | "timeout";
export type Level = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Ladder = "se" | "player";
export type Symmetry = "none" | "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal";

export interface Options {
  /** Seconds for each puzzle. */
  time_limit?: number;
}
/** The side, 4 to 25, or a box's rows and columns, as "2x3"; and rules to add, as "diagonal,anti-knight". */
export interface VariantOptions {
  size?: number | string;
  variant?: string | readonly string[];
}
export interface ReadOptions extends Options, VariantOptions {
  input_format?: string;
  column?: string | number;
  ignore_rules?: boolean;
}
export interface MarksOptions extends ReadOptions {
  /** Only the candidates that occur in some solution. */
  true?: boolean;
}
export interface SolveOptions extends ReadOptions {
  /** Fail on a puzzle with more than one solution. */
  unique?: boolean;
}
export interface CountOptions extends ReadOptions {
  /** 1,000,000 by default; 0 is no limit. */
  limit?: number;
}
export interface ExplainOptions extends ReadOptions {
  /** Sudoku Explainer's techniques, which is the default, or named patterns first. */
  ladder?: Ladder;
}
export interface HintOptions extends ExplainOptions {
  /** List every step that applies to the position, or every one of a `technique`. */
  all?: boolean;
  technique?: string;
  /** The puzzle as it was set, so that a wrong entry is pointed out first. */
  givens?: PuzzleInput;
  /** 1 says where to look, 2 adds the technique, and 3 gives all of it. */
  detail?: 1 | 2 | 3;
}
export interface GenerateOptions extends Options, VariantOptions {
  ladder?: Ladder;
  /** A string for a value past 2^53. */
  seed?: number | string;
  level?: Level;
  technique?: string;
  symmetry?: Symmetry;
  /** A value or a range: 3.2, "4.5-7" or "8-". */
  rating?: number | string;
  clues?: number | string;
}

/** A record that failed has `error`, and lacks its command's own members. */
export interface BaseRecord {
  status: Status;
  /** Missing when it could not be read. */
  puzzle?: string;
  error?: string;
  /** For a puzzle that is not unique, what its input had that was not applied, such as rules in prose. */
  note?: string;
}
export interface SolveRecord extends BaseRecord {
  /** Of several, the smallest. */
  solution?: string;
}
export interface CountRecord extends BaseRecord {
  count?: number;
  complete?: boolean;
}
export interface CheckRecord extends BaseRecord {
  conflicts: string[];
  suspects: string[];
  ambiguous: string[];
  /** Every change of one given that makes the puzzle unique, likeliest first. */
  repairs: Candidate[];
  /** For a variant, each rule that the givens break. */
  breaches?: { rule: string; cells: string[]; text: string }[];
  text: string;
}
export interface RateRecord extends BaseRecord {
  er?: number;
  ep?: number;
  ed?: number;
  level?: Level;
  effort?: number;
  technique?: string;
}
export interface GenerateRecord extends RateRecord {
  solution?: string;
  seed: number;
}

export interface Candidate {
  cell: string;
  digit: number;
}
export interface Link {
  from: Candidate;
  to: Candidate;
  strong: boolean;
  /** Indexes in the step's `sets`: of the group that an end stands for, and of the set that makes the link strong. */
  from_group?: number;
  to_group?: number;
  als?: number;
}
export interface CellSet {
  role: "group" | "als" | "color" | "pivot" | "subset";
  cells: string[];
  digits: number[];
}
/** A lower `detail` leaves members out. */
export interface Step {
  where: string;
  text: string;
  units: string[];
  technique?: string;
  name?: string;
  rating?: number;
  place?: Candidate[];
  eliminate?: Candidate[];
  cells?: string[];
  digits?: number[];
  links?: Link[];
  /** A chain in Eureka notation, then the outcome. */
  notation?: string;
  fins?: Candidate[];
  cover?: string[];
  sets?: CellSet[];
}
export interface ExplainRecord extends BaseRecord {
  steps?: Step[];
}
export interface HintRecord extends ExplainRecord {
  step?: Step | null;
  mistakes?: string[];
  text?: string;
}

/** Each command that takes a puzzle: its options, and its record. */
export interface Commands {
  solve: [SolveOptions, SolveRecord];
  count: [CountOptions, CountRecord];
  check: [ReadOptions, CheckRecord];
  hint: [HintOptions, HintRecord];
  explain: [ExplainOptions, ExplainRecord];
  rate: [ReadOptions, RateRecord];
  marks: [MarksOptions, BaseRecord & { marks?: string[] }];
  minimize: [ReadOptions, BaseRecord & { minimal?: string }];
}
