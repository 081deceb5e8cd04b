// One moment of a game, and the edits that lead to the next. Every function is pure.
import { at, bit, BLANK, CELLS, clashesIn, type Digits, type Masks } from "./grid";
import { heldByPeers, plainMarks, put, union, without } from "./grid";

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
  /** Hand marks that an entry has taken from its peers. They return when it goes. */
  readonly hidden: Masks;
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
  hidden: BLANK,
  struck: BLANK,
};

export const LAYERS = ["givens", "excluded", "entries", "solved", "marks", "hidden", "struck"] as const;
export type Layer = (typeof LAYERS)[number];

/** The cells in which two games differ. */
export const changesIn = (layer: Layer, a: Game, b: Game): number[] =>
  a[layer] === b[layer] ? [] : CELLS.filter((cell) => a[layer][cell] !== b[layer][cell]);

const agreeIn = (layers: readonly Layer[], a: Game, b: Game) =>
  layers.every((layer) => changesIn(layer, a, b).length === 0);

/** Whatever their modes. */
export const sameGame = (a: Game, b: Game): boolean => agreeIn(LAYERS, a, b);
export const samePuzzle = (a: Game, b: Game): boolean => agreeIn(["givens", "excluded"], a, b);
export const isEmpty = (game: Game): boolean => sameGame(game, EMPTY_GAME);
export const isPlayed = (game: Game): boolean => !agreeIn(["entries", "marks", "struck"], game, EMPTY_GAME);

/** With fewer givens no puzzle has just one solution. */
export const FEWEST_GIVENS = 17;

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

/** How many more of a digit the grid needs. */
export const digitsLeft = (game: Game, digit: number): number =>
  Math.max(9 - [...positionOf(game), ...game.solved].filter((held) => held === digit).length, 0);

/** A new entry hides its digit among the hand marks of its peers, and one that has gone gives them back. */
function withEntries(game: Game, entries: Digits): Game {
  const taken = heldByPeers(entries.map((digit, cell) => (digit === game.entries[cell] ? 0 : digit)));
  const freed = without(game.hidden, heldByPeers(entries));
  const marks = union(without(game.marks, taken), freed);
  return { ...game, entries, marks, hidden: without(union(game.hidden, without(game.marks, marks)), freed) };
}

export function setGiven(game: Game, cell: number, digit: number): Game {
  if (at(game.givens, cell) === digit && !at(game.entries, cell)) return game;
  return {
    ...withEntries(game, put(game.entries, cell, 0)),
    givens: put(game.givens, cell, digit),
    excluded: put(game.excluded, cell, 0),
    // What followed from the old givens no longer holds.
    solved: BLANK,
    struck: BLANK,
  };
}

/** Writes a digit, or with 0 erases one. */
export function enter(game: Game, cell: number, digit: number): Game {
  if (game.mode === "edit") return setGiven(game, cell, digit);
  if (isLocked(game, cell)) return game;
  return { ...withEntries(game, put(game.entries, cell, digit)), solved: BLANK };
}

/** Erases a cell's digit, or resets the marks that a blank shows. Those of the other kind are out of sight, and stay. */
export function erase(game: Game, cell: number, automatic: boolean): Game {
  if (game.mode === "edit" || at(positionOf(game), cell)) return enter(game, cell, 0);
  const reset = (masks: Masks) => put(masks, cell, 0);
  const marks = automatic ? { struck: reset(game.struck) } : { marks: reset(game.marks), hidden: reset(game.hidden) };
  return { ...game, solved: BLANK, ...marks };
}

export function toggleMark(game: Game, cell: number, digit: number, automatic: boolean): Game {
  if (at(positionOf(game), cell)) return game;
  const toggled = (masks: Masks) => put(masks, cell, at(masks, cell) ^ bit(digit));
  if (!automatic) {
    const hidden = put(game.hidden, cell, at(game.hidden, cell) & ~bit(digit));
    return { ...game, solved: BLANK, marks: toggled(game.marks), hidden };
  }
  const possible = at(autoMarks({ ...game, struck: BLANK }), cell) & bit(digit);
  return possible ? { ...game, solved: BLANK, struck: toggled(game.struck) } : game;
}

/** For a puzzle that was typed in Play. */
export const entriesAsGivens = (game: Game): Game => ({
  ...game,
  givens: positionOf(game),
  entries: BLANK,
  solved: BLANK,
  hidden: BLANK,
});

export const restart = ({ mode, givens, excluded }: Game): Game => ({ ...EMPTY_GAME, mode, givens, excluded });

/** The entries that differ from a solution. */
export const entriesAgainst = (game: Game, solution: Digits): number[] =>
  CELLS.filter((cell) => at(game.entries, cell) && game.entries[cell] !== solution[cell]);

/** Keeps the entries that agree with the solution and fills in the rest. */
export function withSolution(game: Game, solution: Digits): Game {
  const entries = game.entries.map((digit, cell) => (digit === solution[cell] ? digit : 0));
  const solved = solution.map((digit, cell) => (at(game.givens, cell) || at(entries, cell) ? 0 : digit));
  return { ...withEntries(game, entries), solved };
}

/** Takes back the entries in these cells, and restores those of their struck marks that are `right`. */
export function withoutMistakes(game: Game, cells: readonly number[], right: Masks): Game {
  const entries = game.entries.map((digit, cell) => (cells.includes(cell) ? 0 : digit));
  const struck = game.struck.map((mask, cell) => (cells.includes(cell) ? mask & ~at(right, cell) : mask));
  return { ...withEntries(game, entries), struck };
}
