// The stored format, which docs/board.md describes. Every later release must still read version 1.
import type { Game } from "./game";
import { ALL_DIGITS } from "./grid";
import { EMPTY_HISTORY, type History } from "./session";

export const STORAGE_KEY = "pencilmark.board";
const VERSION = 1;
/** Undo and redo steps kept each way; the whole is rewritten at every keystroke. */
const KEPT = 100;

export interface Preferences {
  readonly autoMarks: boolean;
  readonly theme: "system" | "light" | "dark";
}

export interface Saved {
  readonly history: History;
  readonly preferences: Preferences;
}

export function serialize({ history: { past, game, future }, preferences }: Saved): string {
  const kept = { past: past.slice(-KEPT), future: future.slice(0, KEPT) };
  return JSON.stringify({ version: VERSION, game, ...kept, ...preferences });
}

const fieldsOf = (value: unknown): Record<string, unknown> => (typeof value === "object" ? { ...value } : {});

const isGrid = (value: unknown, most: number): value is number[] =>
  Array.isArray(value) && value.length === 81 && value.every((n) => Number.isInteger(n) && n >= 0 && n <= most);

function readGame(value: unknown): Game | null {
  const { mode, givens, excluded, entries, solved, marks, struck } = fieldsOf(value);
  if (mode !== "edit" && mode !== "play") return null;
  if (!isGrid(givens, 9) || !isGrid(entries, 9) || !isGrid(solved, 9)) return null;
  if (!isGrid(excluded, ALL_DIGITS) || !isGrid(marks, ALL_DIGITS) || !isGrid(struck, ALL_DIGITS)) return null;
  return { mode, givens, excluded, entries, solved, marks, struck };
}

const readGames = (value: unknown): Game[] => (Array.isArray(value) ? value.flatMap((v) => readGame(v) ?? []) : []);

function readFields(text: string): Record<string, unknown> {
  try {
    const fields = fieldsOf(JSON.parse(text));
    return fields.version === VERSION ? fields : {};
  } catch {
    return {};
  }
}

/** Keeps whatever is sound, and never throws. */
export function deserialize(text: string): Saved {
  const { game, past, future, autoMarks, theme } = readFields(text);
  return {
    history: { past: readGames(past), game: readGame(game) ?? EMPTY_HISTORY.game, future: readGames(future) },
    preferences: { autoMarks: autoMarks === true, theme: theme === "light" || theme === "dark" ? theme : "system" },
  };
}
