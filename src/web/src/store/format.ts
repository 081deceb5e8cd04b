// Version 3 of the stored format, which docs/board-internals.md describes. Reading keeps whatever is sound, and never
// throws.
import { type Level, LEVELS } from "../game/findings";
import { changesIn, COLOURS, emptyGame, type Game, type Layer, LAYERS, MODES } from "../game/game";
import type { History } from "../game/history";
import { CLASSIC, type Plan, samePlan } from "../game/plan";
import { type Fields, fieldsOf, isListOf, isWhole, stringify } from "./fields";
import { readChanges, readPlan, writeChanges } from "./outlines";

// No page of an older version looks at these keys, so one that is still open cannot harm them.
export const SETTINGS_KEY = "pencilmark.3.settings";
export const GAME_PREFIX = "pencilmark.3.game.";
export const CLOCK_PREFIX = "pencilmark.3.clock.";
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

function isLayer(layer: Layer, value: unknown, plan: Plan): boolean {
  const holdsDigits = layer === "givens" || layer === "entries" || layer === "solved";
  const most = layer === "colours" ? COLOURS.length : holdsDigits ? plan.size : plan.allDigits;
  return isListOf(value, (item) => isWhole(item, 0, most)) && value.length === plan.cells.length;
}

/** `game` with some of its fields replaced, or null if one of those is unsound. */
function withFields(game: Game, fields: Fields): Game | null {
  const mode = MODES.find((each) => each === (fields.mode ?? game.mode));
  const fresh = LAYERS.filter((layer) => layer in fields);
  if (!mode || !fresh.every((layer) => isLayer(layer, fields[layer], game.plan))) return null;
  const confirmed = (fields.confirmed ?? game.confirmed) === true;
  return { ...game, mode, confirmed, ...Object.fromEntries(fresh.map((layer) => [layer, fields[layer]])) };
}

/** A layer that is left out is blank, and a plan that is left out is the classic one. */
export function readGame(value: unknown): Game | null {
  const fields = fieldsOf(value);
  const plan = "plan" in fields ? readPlan(fields.plan) : CLASSIC;
  return plan && "givens" in fields ? withFields(emptyGame(plan, "edit"), fields) : null;
}

function writeGame(game: Game): Fields {
  const { mode, plan, confirmed } = game;
  const layers = LAYERS.filter((layer) => layer === "givens" || game[layer].some(Boolean));
  return {
    mode,
    plan: samePlan(plan, CLASSIC) ? undefined : plan.outline,
    confirmed: confirmed || undefined,
    ...Object.fromEntries(layers.map((layer) => [layer, game[layer]])),
  };
}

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

function writeStep(before: Game, game: Game): Fields {
  const step: Fields = game.mode === before.mode ? {} : { mode: game.mode };
  if (game.confirmed !== before.confirmed) step.confirmed = game.confirmed;
  if (!samePlan(game.plan, before.plan)) step.plan = writeChanges(before.plan, game.plan);
  for (const layer of LAYERS) {
    const cells = changesIn(layer, before, game);
    if (cells.length > 0) step[layer] = Object.fromEntries(cells.map((cell) => [cell, game[layer][cell]]));
  }
  // An empty step would read as a damaged one.
  return Object.keys(step).length > 0 ? step : { mode: game.mode };
}

/** The whole history is written at every move, so each step is worked out only once. */
const written = new WeakMap<Game, { readonly before: Game; readonly step: Fields }>();

/** Each game as what differs from the one before it. */
function writeSteps(start: Game, games: readonly Game[]): Fields[] {
  return games.map((game, index) => {
    const before = games[index - 1] ?? start;
    const known = written.get(game);
    const step = known?.before === before ? known.step : writeStep(before, game);
    if (step !== known?.step) written.set(game, { before, step });
    return step;
  });
}

function readStep(before: Game, step: Fields): Game | null {
  const plan = "plan" in step ? readChanges(before.plan, step.plan) : before.plan;
  const touched = LAYERS.filter((layer) => layer in step);
  const changes = touched.map((layer) => [layer, fieldsOf(step[layer])] as const);
  const onGrid = (cells: Fields) => Object.keys(cells).every((cell) => Number(cell) in before.plan.cells);
  if (plan?.cells.length !== before.plan.cells.length) return null;
  if (Object.keys(step).length === 0 || !changes.every(([, cells]) => onGrid(cells))) return null;
  const layers = changes.map(
    ([layer, cells]) => [layer, before[layer].map((old, cell) => cells[cell] ?? old)] as const,
  );
  return withFields({ ...before, plan }, { ...step, ...Object.fromEntries(layers) });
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
  stringify({
    game: writeGame(game),
    undo: writeSteps(game, [...past].reverse()),
    redo: writeSteps(game, future),
    writers,
  });

export function readHistory(fields: Fields): History | null {
  const game = readGame(fields.game);
  return game && { past: readSteps(game, fields.undo).reverse(), game, future: readSteps(game, fields.redo) };
}
