// What each cell shows, worked out from the game and the view, so that the grid only has to draw it.
import { autoMarks, type Game, positionOf } from "./game";
import { at, bit, BLANK, cellName, CELLS, clashesIn, type Digits, digitsIn, type Masks, unitNames } from "./grid";
import { type Candidate, frameAfter, masksOf, type PatternSet, type Step } from "./steps";
import type { Flag, Spot, View } from "./view";

/** A pencil mark's part in a step. A chain takes its candidates to be `on` (true) or `off` (false). */
export type MarkRole = "plain" | "pattern" | "fin" | "on" | "off" | "eliminated" | "placed";

export interface CellScene {
  readonly digit: number;
  readonly kind: "given" | "entry" | "solved" | "placed" | "blank";
  readonly marks: readonly { digit: number; role: MarkRole }[];
  readonly clash: boolean;
  readonly flag: Flag | undefined;
  readonly shade: "spot" | "pattern" | "unit" | undefined;
}

export interface Arrow {
  readonly from: readonly Candidate[];
  readonly to: readonly Candidate[];
  readonly strong: boolean;
}

export interface SetScene extends PatternSet {
  readonly letter?: string;
  /** Its place among the sets that have a letter. */
  readonly index?: number;
}

export interface Scene {
  readonly cells: readonly CellScene[];
  readonly arrows: readonly Arrow[];
  readonly sets: readonly SetScene[];
  /** The units that a fish acts on. */
  readonly cover: readonly string[];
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
  const marks = step.eliminate.length > 0 || step.links.length > 0 ? view.marks : own.marks;
  return { ...own, marks, step, units: step.units };
}

const candidatesIn = ({ cells, digits }: Pick<PatternSet, "cells" | "digits">): Candidate[] =>
  cells.flatMap((cell) => digits.map((digit) => ({ cell, digit })));

/** Each link with all the candidates of its ends, which are more than one where an end is a group. */
function arrowsOf({ links, sets = [] }: Step): Arrow[] {
  function members(end: Candidate, index = -1) {
    const group = sets[index];
    return group ? candidatesIn(group) : [end];
  }
  return links.map(({ from, to, strong, from_group, to_group }) => ({
    from: members(from, from_group),
    to: members(to, to_group),
    strong,
  }));
}

/** With more arrows than this, only those of one line of the words are drawn. */
export const CROWD = 16;

/** The arrows that lead to the first candidate that a line names, and for a strong one, those that lead to it. */
function arrowsOfLine(arrows: readonly Arrow[], { line, nested }: Spot): Arrow[] {
  const [, cell, digit] = /(r\d+c\d+)\D+(\d+)/.exec(line) ?? [];
  const into = (ends: readonly Candidate[]) =>
    arrows.filter(({ to }) => to.some((a) => ends.some((b) => a.cell === b.cell && a.digit === b.digit)));
  const last = cell && !nested ? into([{ cell, digit: Number(digit) }]) : [];
  return [...new Set([...into(last.flatMap(({ strong, from }) => (strong ? from : []))), ...last])];
}

/** A step's text calls its sets a, b, c and so on, apart from groups and pivots. */
export function setsOf({ sets = [] }: Step): SetScene[] {
  const lettered = sets.filter(({ role }) => role !== "group" && role !== "pivot");
  return sets.map((set) => {
    const index = lettered.indexOf(set);
    return index < 0 ? set : { ...set, index, letter: String.fromCharCode(97 + index) };
  });
}

const isColoring = ({ sets = [] }: Step) => sets.some(({ role }) => role === "color");

function markRoles(
  step: Step | undefined,
  arrows: readonly Arrow[],
  linked: boolean,
): (cell: number, digit: number) => MarkRole {
  if (!step) return () => "plain";
  const sets = (step.sets ?? []).flatMap(candidatesIn);
  // The links of a coloring hold both ways, so they take no candidate to be true.
  const chain = isColoring(step) ? [] : arrows;
  const roles: [MarkRole, readonly Candidate[]][] = [
    ["placed", step.place],
    ["eliminated", step.eliminate],
    ["fin", step.fins ?? []],
    ["on", chain.flatMap((arrow) => (arrow.strong ? arrow.to : []))],
    ["off", chain.flatMap((arrow) => (arrow.strong ? arrow.from : arrow.to))],
    ["on", chain.flatMap((arrow) => arrow.from)],
    ["pattern", linked && !isColoring(step) ? [] : [...candidatesIn(step), ...sets]],
  ];
  const layers = roles.map(([role, candidates]) => [role, masksOf(candidates)] as const);
  return (cell, digit) => layers.find(([, masks]) => at(masks, cell) & bit(digit))?.[0] ?? "plain";
}

export function sceneOf(game: Game, view: View, automatic: boolean): Scene {
  const { entries, solved, marks, step, units = [] } = layersOf(game, view, automatic);
  const clashes = view?.kind === "walk" ? [] : clashesIn(positionOf(game));
  const spot = view?.kind === "notice" ? undefined : view?.spot;
  const spotted: readonly string[] = spot?.line.match(/r\d+c\d+/g) ?? [];
  const links = step ? arrowsOf(step) : [];
  const arrows = spot ? arrowsOfLine(links, spot) : links.length > CROWD && step?.text.includes("\n") ? [] : links;
  const roleOf = markRoles(step, arrows, links.length > 0);
  // A chain's arrows end on pencil marks, so there a placement stays the size of one.
  const placed = step?.links.length === 0 ? step.place : [];
  function shadeOf(cell: number) {
    if (spot) return spotted.includes(cellName(cell)) ? "spot" : undefined;
    // Yellow would muddy the colors.
    if (step && isColoring(step)) return undefined;
    if (step?.cells.includes(cellName(cell))) return "pattern";
    return unitNames(cell).some((unit) => units.includes(unit)) ? "unit" : undefined;
  }
  const cells = CELLS.map((cell): CellScene => {
    const name = cellName(cell);
    const sources = [
      ["given", at(game.givens, cell)],
      ["entry", at(entries, cell)],
      ["solved", at(solved, cell)],
      ["placed", placed.find((candidate) => candidate.cell === name)?.digit ?? 0],
    ] as const;
    const [kind, digit] = sources.find(([, value]) => value) ?? (["blank", 0] as const);
    return {
      digit,
      kind,
      marks: digit ? [] : digitsIn(at(marks, cell)).map((mark) => ({ digit: mark, role: roleOf(cell, mark) })),
      clash: clashes.includes(cell),
      flag: view?.kind === "notice" && view.cells?.includes(cell) ? view.flag : undefined,
      shade: shadeOf(cell),
    };
  });
  return { cells, arrows, sets: step ? setsOf(step) : [], cover: step?.cover ?? [] };
}
