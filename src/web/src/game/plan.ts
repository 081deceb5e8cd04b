// A puzzle without its givens. The board knows where the cells are and which of them must differ. What any rule
// means is the engine's business.
import { at, bit, type Digits, upTo } from "./digits";

export interface Rule {
  readonly kind: string;
  readonly cells?: readonly string[];
  readonly value?: number;
  readonly digits?: readonly number[];
}

/** A puzzle as the engine takes it. `givens` and `regions` go row by row, with null where there is no cell. */
export interface Definition {
  readonly size: number;
  readonly rows: number;
  readonly columns: number;
  /** The top left cell of each grid. */
  readonly grids: readonly string[];
  readonly givens: readonly (number | null)[];
  readonly regions: readonly (number | null)[];
  readonly rules: readonly Rule[];
  readonly alphabet?: string;
  readonly title?: string;
  readonly author?: string;
  readonly prose?: string;
}

/** All that a plan is made from, and is stored as. In a draft, a region may have any number of cells. */
export interface Outline extends Omit<Definition, "givens"> {
  /** The cells that rules keep apart, as the engine lists them. */
  readonly groups: readonly (readonly number[])[];
  /** Why the engine takes the puzzle to have rules that were only drawn or told. */
  readonly doubt?: string;
}

/** A row and a column, from 0. It may lie outside the grid. */
export type Square = readonly [number, number];

export interface House {
  readonly name: string;
  readonly cells: readonly number[];
}

export const NO_REGION = -1;

const ALPHABETS: Record<string, string> = { letters: "ABCDEFGHIJKLMNOPQRSTUVWXY", hexadecimal: "0123456789ABCDEF" };
const NUMERALS = "123456789ABCDEFGHIJKLMNOP";

export function squareNamed(name: string): Square {
  const [row = 0, column = 0] = name.slice(1).split("c").map(Number);
  return [row - 1, column - 1];
}

const usualBox = (cell: number) => Math.floor(cell / 27) * 3 + Math.floor((cell % 9) / 3);

/** Cells are numbered row by row, without the gaps between overlapping grids. */
export class Plan {
  readonly size: number;
  /** One character for each digit. */
  readonly symbols: string;
  readonly allDigits: number;
  readonly cells: readonly number[];
  readonly blank: readonly number[];
  /** Whether it is one 9x9 grid of the usual boxes, with no further rule. */
  readonly classic: boolean;
  /** Each cell's index among the squares, and each square's cell or -1. */
  readonly #places: readonly number[];
  readonly #numbers: readonly number[];
  // An undo history holds many plans that are never played, so these are worked out on demand.
  #key?: string;
  #houses?: readonly House[];
  #peers?: readonly (readonly number[])[];

  constructor(readonly outline: Outline) {
    const { size, regions, rules, alphabet = "" } = outline;
    let count = 0;
    this.#numbers = regions.map((region) => (region === null ? -1 : count++));
    this.#places = regions.flatMap((region, place) => (region === null ? [] : [place]));
    this.size = size;
    this.symbols = (ALPHABETS[alphabet] ?? NUMERALS).slice(0, size);
    this.allDigits = 2 ** size - 1;
    this.cells = upTo(count);
    this.blank = this.cells.map(() => 0);
    const boxed = regions.length === 81 && regions.every((region, cell) => region === usualBox(cell));
    this.classic = boxed && rules.length === 0 && this.symbols === "123456789";
  }

  /** The same for equal plans. */
  get key(): string {
    return (this.#key ??= JSON.stringify(
      Object.entries(this.outline)
        .filter(([, value]) => value)
        .sort(),
    ));
  }

  get digits(): number[] {
    return upTo(this.size).map((index) => index + 1);
  }

  symbol(digit: number): string {
    return this.symbols.charAt(digit - 1);
  }

  /** The digits of a text of symbols, with 0 for any other character. */
  read(text: string): number[] {
    return Array.from(text, (symbol) => this.symbols.indexOf(symbol) + 1);
  }

  square(cell: number): Square {
    const place = at(this.#places, cell);
    return [Math.floor(place / this.outline.columns), place % this.outline.columns];
  }

  /** -1 if there is none. */
  cellAt([row, column]: Square): number {
    const { columns } = this.outline;
    return column >= 0 && column < columns ? (this.#numbers[row * columns + column] ?? -1) : -1;
  }

  name(cell: number): string {
    const [row, column] = this.square(cell);
    return `r${row + 1}c${column + 1}`;
  }

  named(name: string): number {
    return this.cellAt(squareNamed(name));
  }

  names(cells: readonly number[]): string[] {
    return cells.map((cell) => this.name(cell));
  }

  allNamed(names: readonly string[] = []): number[] {
    return names.map((name) => this.named(name));
  }

  region(cell: number): number {
    return this.outline.regions[at(this.#places, cell)] ?? NO_REGION;
  }

  /** From a value for each cell to one for each square. */
  spread(values: readonly number[]): (number | null)[] {
    return this.#numbers.map((cell) => values[cell] ?? null);
  }

  /** The cells of each region, by its number. */
  get regions(): Map<number, number[]> {
    const regions = new Map<number, number[]>();
    for (const cell of this.cells) regions.set(this.region(cell), [...(regions.get(this.region(cell)) ?? []), cell]);
    regions.delete(NO_REGION);
    return regions;
  }

  /** The cells of a draft's regions that have too few or too many. They count as being in none. */
  get unfinished(): number[] {
    return [...this.regions.values()].filter((cells) => cells.length !== this.size).flat();
  }

  /** Rows, columns and regions. */
  get houses(): readonly House[] {
    const line = (name: string, square: (step: number) => Square) => ({
      name,
      cells: upTo(this.size).map((step) => this.cellAt(square(step))),
    });
    const linesOf = ([top, left]: Square) =>
      upTo(this.size).flatMap((index) => [
        line(`row ${top + index + 1}`, (step) => [top + index, left + step]),
        line(`column ${left + index + 1}`, (step) => [top + step, left + index]),
      ]);
    return (this.#houses ??= [
      ...this.outline.grids.map(squareNamed).flatMap(linesOf),
      ...[...this.regions].flatMap(([region, cells]) =>
        cells.length === this.size ? { name: `box ${region + 1}`, cells } : [],
      ),
    ]);
  }

  /** The cells that must differ from this one. */
  peers(cell: number): readonly number[] {
    if (!this.#peers) {
      const sets = this.cells.map(() => new Set<number>());
      for (const group of [...this.houses.map(({ cells }) => cells), ...this.outline.groups]) {
        for (const one of group) for (const other of group) if (one !== other) sets[one]?.add(other);
      }
      this.#peers = sets.map((set) => [...set]);
    }
    return this.#peers[cell] ?? [];
  }

  /** The cells whose digit a peer repeats. */
  clashes(digits: Digits): number[] {
    return this.cells.filter(
      (cell) => at(digits, cell) && this.peers(cell).some((peer) => digits[peer] === digits[cell]),
    );
  }

  /** For each cell, the digits of its peers. */
  heldByPeers(digits: Digits): number[] {
    return this.cells.map((cell) => this.peers(cell).reduce((mask, peer) => mask | bit(at(digits, peer)), 0));
  }

  /** For each blank, the digits that no peer holds. */
  plainMarks(digits: Digits): number[] {
    return this.heldByPeers(digits).map((held, cell) => (at(digits, cell) ? 0 : this.allDigits & ~held));
  }

  /** With these digits as its givens, and without its words. */
  definition(givens: Digits, rules = this.outline.rules): Definition {
    const { size, rows, columns, grids, alphabet } = this.outline;
    const unfinished = new Set(this.unfinished);
    const regions = this.spread(this.cells.map((cell) => (unfinished.has(cell) ? NO_REGION : this.region(cell))));
    return { size, rows, columns, grids, alphabet, givens: this.spread(givens), regions, rules };
  }
}

export const samePlan = (a: Plan, b: Plan): boolean => a === b || a.key === b.key;

export const CLASSIC = new Plan({
  size: 9,
  rows: 9,
  columns: 9,
  grids: ["r1c1"],
  regions: upTo(81).map(usualBox),
  rules: [],
  groups: [],
});
