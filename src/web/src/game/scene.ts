// What each cell shows, worked out from the game and the view, so that the grid only has to draw it.
import { autoMarks, type Game, positionOf } from "./game";
import { at, bit, BLANK, cellName, CELLS, clashesIn, type Digits, digitsIn, type Masks, unitNames } from "./grid";
import type { Flag, View } from "./session";
import { frameAfter, type Link, masksOf, type Step } from "./steps";

/** A pencil mark's part in a step. A chain takes its candidates to be `on` (true) or `off` (false). */
export type MarkRole = "plain" | "pattern" | "on" | "off" | "eliminated" | "placed";

export interface CellScene {
  readonly digit: number;
  readonly kind: "given" | "entry" | "solved" | "placed" | "blank";
  readonly marks: readonly { digit: number; role: MarkRole }[];
  readonly clash: boolean;
  readonly flag: Flag | undefined;
  readonly shade: "pattern" | "unit" | undefined;
}

export interface Scene {
  readonly cells: readonly CellScene[];
  readonly links: readonly Link[];
}

interface Layers {
  readonly entries: Digits;
  readonly solved: Digits;
  readonly marks: Masks;
  readonly step?: Step;
  readonly units?: readonly string[];
}

function layersOf(game: Game, view: View, automatic: boolean): Layers {
  if (view?.kind === "walk") {
    const { digits, marks } = frameAfter(game, view.steps, view.index);
    const step = view.steps[view.index];
    return { entries: BLANK, solved: digits, marks, step, units: step?.units };
  }
  const own = { entries: game.entries, solved: game.solved, marks: automatic ? autoMarks(game) : game.marks };
  if (view?.kind !== "hint") return own;
  const { step, degree } = view;
  if (degree < 3) return { ...own, units: step.units };
  // Reasoning about candidates cannot be followed without seeing them all.
  const marks = step.eliminate.length > 0 || step.links.length > 0 ? autoMarks(game) : own.marks;
  return { ...own, marks, step, units: step.units };
}

function markRoles(step: Step | undefined): (cell: number, digit: number) => MarkRole {
  if (!step) return () => "plain";
  const pattern = step.links.length > 0 ? [] : step.cells;
  const roles: [MarkRole, Masks][] = [
    ["placed", masksOf(step.place)],
    ["eliminated", masksOf(step.eliminate)],
    ["on", masksOf(step.links.filter((link) => link.strong).map((link) => link.to))],
    ["off", masksOf(step.links.map((link) => (link.strong ? link.from : link.to)))],
    ["on", masksOf(step.links.map((link) => link.from))],
    ["pattern", masksOf(pattern.flatMap((cell) => step.digits.map((digit) => ({ cell, digit }))))],
  ];
  return (cell, digit) => roles.find(([, masks]) => at(masks, cell) & bit(digit))?.[0] ?? "plain";
}

export function sceneOf(game: Game, view: View, automatic: boolean): Scene {
  const { entries, solved, marks, step, units = [] } = layersOf(game, view, automatic);
  const clashes = view?.kind === "walk" ? [] : clashesIn(positionOf(game));
  const roleOf = markRoles(step);
  // A chain's arrows end on pencil marks, so there a placement stays the size of one.
  const placed = step?.links.length === 0 ? step.place : [];
  const cells = CELLS.map((cell): CellScene => {
    const name = cellName(cell);
    const sources = [
      ["given", at(game.givens, cell)],
      ["entry", at(entries, cell)],
      ["solved", at(solved, cell)],
      ["placed", placed.find((candidate) => candidate.cell === name)?.digit ?? 0],
    ] as const;
    const [kind, digit] = sources.find(([, value]) => value) ?? (["blank", 0] as const);
    const inUnit = unitNames(cell).some((unit) => units.includes(unit));
    return {
      digit,
      kind,
      marks: digit ? [] : digitsIn(at(marks, cell)).map((mark) => ({ digit: mark, role: roleOf(cell, mark) })),
      clash: clashes.includes(cell),
      flag: view?.kind === "notice" && view.cells?.includes(cell) ? view.flag : undefined,
      shade: step?.cells.includes(name) ? "pattern" : inUnit ? "unit" : undefined,
    };
  });
  return { cells, links: step?.links ?? [] };
}
