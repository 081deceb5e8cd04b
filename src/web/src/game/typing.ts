// The cursor and the selection. In Edit, givens run on from cell to cell as text does.
import { at, cellsWith } from "./digits";
import { changesIn, type Game, setGiven } from "./game";
import type { Plan, Square } from "./plan";

export interface Cursor {
  readonly cell: number;
  /** Whether typing brought it here, and not a click or an arrow key. */
  readonly typed: boolean;
  /** Whether this is the last cell, and has been typed. */
  readonly ended?: boolean;
  /** The cells that were selected on the way here, in order. */
  readonly trail?: readonly number[];
}

export const cursorAt = (cell: number): Cursor => ({ cell, typed: false });

/** In order. A cell comes again if the way led back to it. */
export const pathOf = ({ trail = [], cell }: Cursor): number[] => [...trail, cell];
export const selectionOf = (cursor: Cursor): number[] => [...new Set(pathOf(cursor))];

/** Adds a cell to the selection. With `retracing`, a step back takes the last one out. */
export function extended(cursor: Cursor, cell: number, retracing: boolean): Cursor {
  const { trail = [] } = cursor;
  if (cell === cursor.cell) return cursor;
  return { ...cursorAt(cell), trail: retracing && trail.at(-1) === cell ? trail.slice(0, -1) : pathOf(cursor) };
}

/** Adds a cell to the selection, or takes it out unless it is the only one. */
export function toggled(cursor: Cursor, cell: number): Cursor {
  const others = pathOf(cursor).filter((each) => each !== cell);
  if (!pathOf(cursor).includes(cell)) return extended(cursor, cell, false);
  return { ...cursorAt(others.pop() ?? cell), trail: others };
}

/** The next cell in a direction, over any gap and round the edge. */
export function neighbourOf(plan: Plan, cell: number, [down, right]: Square): number {
  const { rows, columns } = plan.outline;
  for (let [row, column] = plan.square(cell); ;) {
    [row, column] = [(row + down + rows) % rows, (column + right + columns) % columns];
    if (plan.cellAt([row, column]) >= 0) return plan.cellAt([row, column]);
  }
}

const past = ({ cells }: Plan, cell: number): Cursor =>
  cell + 1 < cells.length ? { cell: cell + 1, typed: true } : { cell, typed: true, ended: true };

export function typeGiven(game: Game, cursor: Cursor, digit: number): [Game, Cursor] {
  return cursor.ended ? [game, cursor] : [setGiven(game, cursor.cell, digit), past(game.plan, cursor.cell)];
}

/** Erases what was typed last, or what is in the cell that the cursor was put on. */
export function backspace(game: Game, { cell: here, typed, ended }: Cursor): [Game, Cursor] {
  const cell = typed && !ended ? Math.max(here - 1, 0) : here;
  return [setGiven(game, cell, 0), { cell, typed }];
}

/** Where a game opens: a puzzle that is being typed goes on after its last given. */
export function openingCursor({ mode, plan, givens }: Game): Cursor {
  const last = cellsWith(givens).at(-1);
  return mode === "edit" && last !== undefined ? { ...past(plan, last), typed: false } : cursorAt(0);
}

/** Undo and redo go to the one cell that they change, and past it if they write a given there again. */
export function cursorAfter(from: Game, to: Game, redoing: boolean): Cursor | undefined {
  const changes = (["givens", "entries", "marks", "struck"] as const).map((layer) => changesIn(layer, from, to));
  const [cell, ...others] = changes.find((cells) => cells.length > 0) ?? [];
  if (cell === undefined || others.length > 0) return undefined;
  const retyped = to.mode === "edit" && at(to.givens, cell) !== 0 && (redoing || !at(from.givens, cell));
  return retyped ? past(to.plan, cell) : cursorAt(cell);
}
