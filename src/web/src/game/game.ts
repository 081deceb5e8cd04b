// One moment of a game, and the edits that lead to the next. Every function is pure.
import { at, bit, type Digits, type Masks, put, union, without } from "./digits";
import { CLASSIC, type Plan, samePlan } from "./plan";

export const MODES = ["edit", "play", "set"] as const;

export interface Game {
  /** In `play` a digit typed is an entry, and the givens are locked. Otherwise it is a given. `set` changes rules too. */
  readonly mode: (typeof MODES)[number];
  readonly plan: Plan;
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
  /** The player's own colours, from 1. */
  readonly colours: readonly number[];
  /** Whether the engine has found that the grid is full and breaks no rule. */
  readonly confirmed: boolean;
}

export const COLOURS = ["red", "orange", "yellow", "green", "teal", "blue", "violet", "pink", "grey"];

export function emptyGame(plan: Plan, mode: Game["mode"]): Game {
  const { blank } = plan;
  const marks = { excluded: blank, marks: blank, hidden: blank, struck: blank };
  return { mode, plan, givens: blank, entries: blank, solved: blank, colours: blank, ...marks, confirmed: false };
}

export const EMPTY_GAME = emptyGame(CLASSIC, "edit");

export const LAYERS = ["givens", "excluded", "entries", "solved", "marks", "hidden", "struck", "colours"] as const;
export type Layer = (typeof LAYERS)[number];

/** The cells in which two games differ. */
export const changesIn = (layer: Layer, a: Game, b: Game): number[] =>
  a[layer] === b[layer] ? [] : a.plan.cells.filter((cell) => a[layer][cell] !== b[layer][cell]);

const agreeIn = (layers: readonly Layer[], a: Game, b: Game) =>
  samePlan(a.plan, b.plan) && layers.every((layer) => changesIn(layer, a, b).length === 0);
const hasAny = (layers: readonly Layer[], game: Game) => layers.some((layer) => game[layer].some(Boolean));

/** Whatever their modes. */
export const sameGame = (a: Game, b: Game): boolean => agreeIn(LAYERS, a, b);
export const samePuzzle = (a: Game, b: Game): boolean => agreeIn(["givens", "excluded"], a, b);
export const isEmpty = (game: Game): boolean => sameGame(game, EMPTY_GAME);
export const isPlayed = (game: Game): boolean => hasAny(["entries", "marks", "struck", "colours"], game);
export const hasPuzzle = (game: Game): boolean =>
  hasAny(["givens", "excluded"], game) || game.plan.outline.rules.length > 0;

/** With fewer givens no classic puzzle has just one solution. */
export const FEWEST_GIVENS = 17;

/** Givens and entries. */
export const positionOf = (game: Game): number[] => game.givens.map((given, cell) => given || at(game.entries, cell));

export const autoMarks = (game: Game): number[] =>
  without(without(game.plan.plainMarks(positionOf(game)), game.excluded), game.struck);

export const isLocked = (game: Game, cell: number): boolean => game.mode === "play" && at(game.givens, cell) !== 0;

export function isWon(game: Game): boolean {
  const position = positionOf(game);
  const allowed = position.every((digit, cell) => digit && !(at(game.excluded, cell) & bit(digit)));
  const lawful = game.confirmed || game.plan.outline.rules.length === 0;
  return allowed && lawful && game.entries.some(Boolean) && game.plan.clashes(position).length === 0;
}

/** For each digit from 1, how many more of it the grid needs. */
export function digitsLeft(game: Game): number[] {
  const { plan } = game;
  const held = [...positionOf(game), ...game.solved];
  const needed = Math.round(plan.cells.length / plan.size);
  return plan.digits.map((digit) => Math.max(needed - held.filter((each) => each === digit).length, 0));
}

/** A new entry hides its digit among the hand marks of its peers, and one that has gone gives them back. */
function withEntries(game: Game, entries: Digits): Game {
  const taken = game.plan.heldByPeers(entries.map((digit, cell) => (digit === game.entries[cell] ? 0 : digit)));
  const freed = without(game.hidden, game.plan.heldByPeers(entries));
  const marks = union(without(game.marks, taken), freed);
  const hidden = without(union(game.hidden, without(game.marks, marks)), freed);
  return { ...game, entries, marks, hidden, confirmed: false };
}

export function setGiven(game: Game, cell: number, digit: number): Game {
  if (at(game.givens, cell) === digit && !at(game.entries, cell)) return game;
  return {
    ...withEntries(game, put(game.entries, cell, 0)),
    givens: put(game.givens, cell, digit),
    excluded: put(game.excluded, cell, 0),
    // What followed from the old givens no longer holds.
    solved: game.plan.blank,
    struck: game.plan.blank,
  };
}

/** Writes a digit, or with 0 erases one. */
export function enter(game: Game, cell: number, digit: number): Game {
  if (game.mode !== "play") return setGiven(game, cell, digit);
  if (isLocked(game, cell)) return game;
  return { ...withEntries(game, put(game.entries, cell, digit)), solved: game.plan.blank };
}

/** Erases a cell's digit, or resets the marks that a blank shows. Those of the other kind are out of sight, and stay. */
export function erase(game: Game, cell: number, automatic: boolean): Game {
  if (game.mode !== "play" || at(positionOf(game), cell)) return enter(game, cell, 0);
  const reset = (masks: Masks) => put(masks, cell, 0);
  const marks = automatic ? { struck: reset(game.struck) } : { marks: reset(game.marks), hidden: reset(game.hidden) };
  return { ...game, solved: game.plan.blank, ...marks };
}

export function toggleMark(game: Game, cell: number, digit: number, automatic: boolean): Game {
  if (at(positionOf(game), cell)) return game;
  const toggled = (masks: Masks) => put(masks, cell, at(masks, cell) ^ bit(digit));
  if (!automatic) {
    const hidden = put(game.hidden, cell, at(game.hidden, cell) & ~bit(digit));
    return { ...game, solved: game.plan.blank, marks: toggled(game.marks), hidden };
  }
  const possible = at(autoMarks({ ...game, struck: game.plan.blank }), cell) & bit(digit);
  return possible ? { ...game, solved: game.plan.blank, struck: toggled(game.struck) } : game;
}

/** For a puzzle that was typed in Play. */
export const entriesAsGivens = (game: Game): Game => ({
  ...game,
  givens: positionOf(game),
  entries: game.plan.blank,
  solved: game.plan.blank,
  hidden: game.plan.blank,
});

export const restart = ({ mode, plan, givens, excluded }: Game): Game => ({
  ...emptyGame(plan, mode),
  givens,
  excluded,
});

/** The same cells under other rules, by which what followed from the old ones no longer holds. */
export const withPlan = (game: Game, plan: Plan): Game => ({
  ...game,
  plan,
  solved: plan.blank,
  struck: plan.blank,
  confirmed: false,
});

/** Colours the cells, or clears them if they all have this colour. */
export function withColour(game: Game, cells: readonly number[], colour: number): Game {
  const next = cells.every((cell) => game.colours[cell] === colour) ? 0 : colour;
  return { ...game, colours: game.colours.map((old, cell) => (cells.includes(cell) ? next : old)) };
}

/** Gives every one of these cells the mark, or if none lacks it that can have it, takes it from them all. */
export function toggleMarks(game: Game, cells: readonly number[], digit: number, automatic: boolean): Game {
  const shown = automatic ? autoMarks(game) : game.marks;
  const [open, position] = [autoMarks({ ...game, struck: game.plan.blank }), positionOf(game)];
  const able = cells.filter((cell) => (automatic ? at(open, cell) & bit(digit) : !at(position, cell)));
  const lacking = able.filter((cell) => !(at(shown, cell) & bit(digit)));
  return (lacking.length > 0 ? lacking : able).reduce((next, cell) => toggleMark(next, cell, digit, automatic), game);
}

/** The entries that differ from a solution. */
export const entriesAgainst = (game: Game, solution: Digits): number[] =>
  game.plan.cells.filter((cell) => at(game.entries, cell) && game.entries[cell] !== solution[cell]);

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
