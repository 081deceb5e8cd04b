// Version 2 of the stored format, which docs/board.md describes. Reading keeps whatever is sound, and never throws.
import { changesIn, type Game, type Layer, LAYERS } from "../game/game";
import { ALL_DIGITS, CELLS } from "../game/grid";
import { type Level, LEVELS } from "../engine/api";
import type { History } from "../game/history";

const VERSION = 2;

export const SETTINGS_KEY = "pencilmark.settings";
export const GAME_PREFIX = "pencilmark.game.";
export const CLOCK_PREFIX = "pencilmark.clock.";
/** In sessionStorage, which each tab has to itself. */
export const TAB_KEY = "pencilmark.tab";

export interface Preferences {
  readonly autoMarks: boolean;
  readonly theme: "system" | "light" | "dark";
}

/** For each page that has lately written a game, the number of its last write. */
export type Writers = Readonly<Record<string, unknown>>;

/** What is noted about a game beside its moves. */
export interface Clock {
  /** Milliseconds of play. */
  readonly played: number;
  /** When the game was last on show. */
  readonly seen: number;
  readonly paused?: boolean;
  readonly level?: Level;
  /** The games in which Undo and Redo go on, where one history of version 1 ran through several puzzles. */
  readonly earlier?: string;
  readonly later?: string;
}

export type Fields = Record<string, unknown>;

export const fieldsOf = (value: unknown): Fields => (typeof value === "object" ? { ...value } : {});

/** The members of a stored object, or none unless it has this version. */
export function parse(text: string | null, version = VERSION): Fields {
  try {
    const fields = fieldsOf(JSON.parse(text ?? ""));
    return fields.version === version ? fields : {};
  } catch {
    return {};
  }
}

export const stringify = (fields: object): string => JSON.stringify({ version: VERSION, ...fields });

/** FNV-1a. */
export function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; ++i) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash >>> 0).toString(36);
}

function isLayer(layer: Layer, value: unknown): boolean {
  const most = layer === "givens" || layer === "entries" || layer === "solved" ? 9 : ALL_DIGITS;
  return Array.isArray(value) && value.length === 81 && value.every((n) => Number.isInteger(n) && n >= 0 && n <= most);
}

/** `game` with some of its fields replaced, or null if one of those is unsound. */
function withFields(game: Partial<Game>, fields: Fields): Game | null {
  const mode = fields.mode ?? game.mode;
  const fresh = LAYERS.filter((layer) => layer in fields || !(layer in game));
  if ((mode !== "edit" && mode !== "play") || !fresh.every((layer) => isLayer(layer, fields[layer]))) return null;
  return { ...game, mode, ...Object.fromEntries(fresh.map((layer) => [layer, fields[layer]])) } as Game;
}

export const readGame = (value: unknown): Game | null => withFields({}, fieldsOf(value));

export const readPreferences = ({ autoMarks, theme }: Fields): Preferences => ({
  autoMarks: autoMarks === true,
  theme: theme === "light" || theme === "dark" ? theme : "system",
});

export function readClock({ played, seen, paused, level, earlier, later }: Fields): Clock {
  const time = (value: unknown) => (typeof value === "number" && value > 0 ? value : 0);
  const id = (value: unknown) => (typeof value === "string" ? value : undefined);
  return {
    played: time(played),
    seen: time(seen),
    paused: paused === true || undefined,
    level: LEVELS.find((each) => each === level),
    earlier: id(earlier),
    later: id(later),
  };
}

/** Each game as what differs from the one before it. */
function writeSteps(start: Game, games: readonly Game[]): Fields[] {
  return games.map((game, index) => {
    const before = games[index - 1] ?? start;
    const step: Fields = game.mode === before.mode ? {} : { mode: game.mode };
    for (const layer of LAYERS) {
      const cells = changesIn(layer, before, game);
      if (cells.length > 0) step[layer] = Object.fromEntries(cells.map((cell) => [cell, game[layer][cell]]));
    }
    // An empty step would read as a damaged one.
    return Object.keys(step).length > 0 ? step : { mode: game.mode };
  });
}

function readStep(before: Game, step: Fields): Game | null {
  const touched = LAYERS.filter((layer) => layer in step);
  const changes = touched.map((layer) => [layer, fieldsOf(step[layer])] as const);
  const onGrid = (cells: Fields) => Object.keys(cells).every((cell) => Number(cell) in CELLS);
  if (Object.keys(step).length === 0 || !changes.every(([, cells]) => onGrid(cells))) return null;
  const layers = changes.map(
    ([layer, cells]) => [layer, before[layer].map((old, cell) => cells[cell] ?? old)] as const,
  );
  return withFields(before, { ...step, ...Object.fromEntries(layers) });
}

/** A damaged step ends the list, since those beyond it rest on it. */
function readSteps(start: Game, steps: unknown): Game[] {
  const games: Game[] = [];
  for (const step of Array.isArray(steps) ? steps : []) {
    const game = readStep(games.at(-1) ?? start, fieldsOf(step));
    if (!game) break;
    games.push(game);
  }
  return games;
}

export const writeHistory = ({ past, game, future }: History, writers: Writers): string =>
  stringify({ game, undo: writeSteps(game, [...past].reverse()), redo: writeSteps(game, future), writers });

export function readHistory(fields: Fields): History | null {
  const game = readGame(fields.game);
  return game && { past: readSteps(game, fields.undo).reverse(), game, future: readSteps(game, fields.redo) };
}
