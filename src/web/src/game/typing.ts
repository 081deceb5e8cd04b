// In Edit, givens run on from cell to cell as text does.
import { changesIn, type Game, setGiven } from "./game";
import { at } from "./grid";

export interface Cursor {
  /** 81 once the last cell has been typed. */
  readonly cell: number;
  /** Whether typing brought it here, and not a click or an arrow key. */
  readonly typed: boolean;
}

export const END = 81;

export const cursorAt = (cell: number): Cursor => ({ cell, typed: false });
export const selectedBy = ({ cell }: Cursor): number => Math.min(cell, END - 1);

export function typeGiven(game: Game, cursor: Cursor, digit: number): [Game, Cursor] {
  if (cursor.cell === END) return [game, cursor];
  return [setGiven(game, cursor.cell, digit), { cell: cursor.cell + 1, typed: true }];
}

/** Erases what was typed last, or what is in the cell that the cursor was put on. */
export function backspace(game: Game, cursor: Cursor): [Game, Cursor] {
  const cell = cursor.typed ? Math.max(cursor.cell - 1, 0) : cursor.cell;
  return [setGiven(game, cell, 0), { ...cursor, cell }];
}

/** Where a game opens: a puzzle that is being typed goes on after its last given. */
export function openingCursor({ mode, givens }: Game): Cursor {
  const last = givens.reduce((found, given, cell) => (given ? cell : found), -1);
  return cursorAt(mode === "edit" ? Math.min(last + 1, END - 1) : 0);
}

/** Undo and redo go to the one cell that they change, and past it if they write a given there again. */
export function cursorAfter(from: Game, to: Game, redoing: boolean): Cursor | undefined {
  const changes = (["givens", "entries", "marks", "struck"] as const).map((layer) => changesIn(layer, from, to));
  const [cell, ...others] = changes.find((cells) => cells.length > 0) ?? [];
  if (cell === undefined || others.length > 0) return undefined;
  const retyped = to.mode === "edit" && at(to.givens, cell) !== 0 && (redoing || !at(from.givens, cell));
  return retyped ? { cell: cell + 1, typed: true } : cursorAt(cell);
}
