// One moment of a game, and the edits that lead to the next. Every function is pure.
import { at, bit, BLANK, CELLS, clashesIn, type Digits, type Masks } from "./grid";
import { plainMarks, put, without, withoutInPeers } from "./grid";

export interface Game {
  /** In `edit` a digit typed is a given; in `play` it is an entry, and the givens are locked. */
  readonly mode: "edit" | "play";
  readonly givens: Digits;
  /** Candidates that the puzzle itself rules out, when it came as a candidate grid. */
  readonly excluded: Masks;
  readonly entries: Digits;
  /** What Solve filled in. */
  readonly solved: Digits;
  /** Pencil marks made by hand. */
  readonly marks: Masks;
  /** Automatic pencil marks that the player or a hint has removed. */
  readonly struck: Masks;
}

export const EMPTY_GAME: Game = {
  mode: "edit",
  givens: BLANK,
  excluded: BLANK,
  entries: BLANK,
  solved: BLANK,
  marks: BLANK,
  struck: BLANK,
};

export const sameGame = (a: Game, b: Game): boolean => JSON.stringify(a) === JSON.stringify(b);

/** Givens and entries. */
export const positionOf = (game: Game): number[] => game.givens.map((given, cell) => given || at(game.entries, cell));

export const autoMarks = (game: Game): number[] =>
  without(without(plainMarks(positionOf(game)), game.excluded), game.struck);

export const isLocked = (game: Game, cell: number): boolean => game.mode === "play" && at(game.givens, cell) !== 0;

export function isWon(game: Game): boolean {
  const position = positionOf(game);
  const allowed = position.every((digit, cell) => digit && !(at(game.excluded, cell) & bit(digit)));
  return allowed && game.entries.some(Boolean) && clashesIn(position).length === 0;
}

function setGiven(game: Game, cell: number, digit: number): Game {
  if (at(game.givens, cell) === digit && !at(game.entries, cell)) return game;
  return {
    ...game,
    givens: put(game.givens, cell, digit),
    excluded: put(game.excluded, cell, 0),
    entries: put(game.entries, cell, 0),
    // What followed from the old givens no longer holds.
    solved: BLANK,
    struck: BLANK,
  };
}

/** Writes a digit, or with 0 erases one. Erasing a blank resets its pencil marks. */
export function enter(game: Game, cell: number, digit: number): Game {
  if (game.mode === "edit") return setGiven(game, cell, digit);
  if (isLocked(game, cell)) return game;
  if (digit === 0 && !at(game.entries, cell)) {
    return { ...game, solved: BLANK, marks: put(game.marks, cell, 0), struck: put(game.struck, cell, 0) };
  }
  const marks = withoutInPeers(game.marks, cell, digit);
  return { ...game, entries: put(game.entries, cell, digit), solved: BLANK, marks };
}

export function toggleMark(game: Game, cell: number, digit: number, automatic: boolean): Game {
  if (at(positionOf(game), cell)) return game;
  const toggled = (masks: Masks) => put(masks, cell, at(masks, cell) ^ bit(digit));
  if (!automatic) return { ...game, solved: BLANK, marks: toggled(game.marks) };
  const possible = at(autoMarks({ ...game, struck: BLANK }), cell) & bit(digit);
  return possible ? { ...game, solved: BLANK, struck: toggled(game.struck) } : game;
}

export const restart = ({ mode, givens, excluded }: Game): Game => ({ ...EMPTY_GAME, mode, givens, excluded });

/** The entries that differ from a solution. */
export const entriesAgainst = (game: Game, solution: Digits): number[] =>
  CELLS.filter((cell) => at(game.entries, cell) && game.entries[cell] !== solution[cell]);

/** Keeps the entries that agree with the solution and fills in the rest. */
export function withSolution(game: Game, solution: Digits): Game {
  const entries = game.entries.map((digit, cell) => (digit === solution[cell] ? digit : 0));
  const solved = solution.map((digit, cell) => (at(game.givens, cell) || at(entries, cell) ? 0 : digit));
  return { ...game, entries, solved };
}

/** Takes back the entries and the removed marks in these cells. */
export function withoutMistakes(game: Game, cells: readonly number[]): Game {
  const reset = (values: readonly number[]) => values.map((value, cell) => (cells.includes(cell) ? 0 : value));
  return { ...game, entries: reset(game.entries), struck: reset(game.struck) };
}
