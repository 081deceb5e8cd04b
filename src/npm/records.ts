// Puzzles, and the records of the program's JSON. Cells are named as "r1c2".
import type { Kind, Level, Technique } from "./options.js";

/** Integers with 0 for a blank: rows of any size, or one list. Where overlapping grids leave a gap, null. */
export type Cells = readonly (readonly (number | null)[])[] | readonly number[] | Uint8Array;
/** Text in any form that the program reads, a definition, or cells. */
export type PuzzleInput = string | DefinitionInput | Cells;
/** For `hint` with `givens`: for each cell its entry, or its marks as a string or a list. */
export type Position = readonly (number | string | readonly number[] | null)[];
export type Attempt = string | Cells | null;
/** Past 2^53, a bigint or a string. */
export type Seed = number | bigint | string;
/** A value, text such as "4.5-7" or "8-", or the two ends. */
export type Range = number | string | readonly [number | null, number | null];

export type Status = "unique" | "multiple" | "unsolvable" | "invalid" | "timeout";
export type Code =
  "malformed" | "broken-rule" | "unsupported-rule" | "unsupported" | "ambiguous" | "limit" | "usage" | "io";

export interface Rule {
  kind: Kind;
  /** A rule over the whole grid has none. */
  cells?: readonly string[];
  value?: number;
  digits?: readonly number[];
}
/** Any puzzle as data. `givens` and `regions` have `rows` x `columns` entries, with null where there is no cell. */
export interface Definition {
  size: number;
  rows: number;
  columns: number;
  /** The top left cell of each grid. */
  grids: readonly string[];
  givens: readonly (number | null)[];
  regions: readonly (number | null)[];
  rules: readonly Rule[];
  alphabet?: "digits" | "letters" | "hexadecimal";
  title?: string;
  author?: string;
  prose?: string;
}
export type DefinitionInput = Pick<Definition, "size" | "givens"> & Partial<Definition>;

interface Common {
  /** For a puzzle that is not unique, what its input had that was not applied, such as rules in prose. */
  note?: string;
}
export interface Success extends Common {
  puzzle: string;
  error?: undefined;
  code?: undefined;
  cause?: undefined;
}
export interface Failure extends Common {
  /** Missing when it could not be read. */
  puzzle?: string;
  /** Why, and any advice on options. */
  error: string;
  code: Code;
  /** `error` without its advice, if it has any. */
  cause?: string;
}
/** A record that has its `Members` when its status is among `Fine`. Testing `status` or `error` narrows it. */
export type Outcome<Members, Fine extends Status | "unchecked" = "unique"> =
  ({ status: Fine } & Success & Members) | ({ status: Exclude<Status, Fine> } & Failure & Partial<Members>);
type Solvable = "unique" | "multiple";
type Legal = Solvable | "unsolvable";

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
  role: "group" | "als" | "color" | "pivot" | "subset" | "innies" | "outies";
  cells: string[];
  digits: number[];
}
/** A lower `detail` leaves members out. */
export interface Step {
  where: string;
  text: string;
  units: string[];
  technique?: Technique;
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
  /** The indexes in the definition's `rules` that it rests on. */
  rules?: number[];
  houses?: { name: string; cells: string[] }[];
  /** With `states`, each cell's candidates before the step. */
  marks?: string[];
  /** A trial's assumption, and the steps that refute it. */
  assume?: Candidate;
  steps?: Step[];
}
/** Givens by their cells, and rules by their indexes. */
export interface Clues {
  givens: string[];
  rules: number[];
}

export interface Solved {
  /** Of several, the smallest. */
  solution: string;
}
export interface Counted {
  count: number;
  /** False when counting stopped at the limit or ran out of time. */
  complete: boolean;
}
export interface Checked {
  conflicts: string[];
  suspects: string[];
  ambiguous: string[];
  /** Every change of one given that makes the puzzle unique, likeliest first. */
  repairs: Candidate[];
  /** Each rule that the givens break. A row, column or region has no `index`. */
  breaches: { rule: string; index?: number; cells: string[]; text: string }[];
  suspect_rules: number[];
  redundant?: Clues;
  text: string;
}
export interface Rated {
  /** Sudoku Explainer's ratings. Null unless the puzzle is classic. */
  er: number | null;
  ep: number | null;
  ed: number | null;
  level: Level;
  effort: number;
  technique: Technique;
  depth?: number;
  backdoor?: Candidate[];
}
export interface Hinted {
  step: Step | null;
  steps: Step[];
  mistakes: string[];
  text: string;
  combinations?: { rule: number; cells: string[]; sets: number[][] }[];
}
export interface Marked extends Partial<Counted> {
  /** Each cell's candidates, and "" for a given. */
  marks: string[];
  counts?: Record<string, number>[];
}
export interface Scored {
  correct: boolean;
  /** Among the puzzle's blanks. */
  cells_right: number;
  cells_blank: number;
  givens_changed: number;
  conflicts: number;
  malformed: boolean;
}
/** docs/drawing.md describes `drawing` and `kinds`. */
export interface Drawn {
  definition: Definition;
  drawing: Record<string, unknown>;
  svg?: string;
  kinds?: Record<string, unknown>[];
}

export type SolveRecord = Outcome<Solved, Solvable>;
export type CountRecord = Outcome<Counted, Legal>;
export type CheckRecord = Outcome<Checked, "unique" | "unchecked"> & Checked;
export type RateRecord = Outcome<Rated>;
export type HintRecord = Outcome<Hinted, Solvable>;
export type ExplainRecord = Outcome<{ steps: Step[] }>;
/** With `true` or `counts`, a puzzle that has no solution fails. */
export type MarksRecord = Outcome<Marked, Solvable> | ({ status: "unsolvable" } & Success & Marked);
export type MinimizeRecord = Outcome<{ minimal: string; removed?: Clues }>;
export type ConvertRecord = Outcome<{ definition: Definition }, Legal>;
export type CanonRecord = Outcome<{ canonical: string }, Legal>;
export type ShuffleRecord = Outcome<{ shuffled: string; source: string; solution?: string }, Legal>;
export type ScoreRecord = Outcome<Scored, Solvable>;
/** A seed past 2^53 is a string. */
export type GenerateRecord = Outcome<Solved & Partial<Rated> & { definition?: Definition }> & { seed: number | string };
export type DrawRecord = (Success & Drawn) | (Failure & Partial<Drawn>);

export interface Records {
  solve: SolveRecord;
  count: CountRecord;
  check: CheckRecord;
  hint: HintRecord;
  explain: ExplainRecord;
  rate: RateRecord;
  marks: MarksRecord;
  minimize: MinimizeRecord;
  convert: ConvertRecord;
  canon: CanonRecord;
  shuffle: ShuffleRecord;
  score: ScoreRecord;
  generate: GenerateRecord;
  draw: DrawRecord;
}
