// What each cell shows, worked out from the game and the view, so that the grid only has to draw it.
import { at, bit, type Digits, digitsIn, maskOf, type Masks, onlyDigit } from "./digits";
import type { Findings, Survey } from "./findings";
import { autoMarks, type Game, positionOf } from "./game";
import { doubtsLeft, type Photo } from "./photo";
import type { Plan } from "./plan";
import { type Candidate, cellsOfUnit, frameAfter, masksOf, type PatternSet, type Step } from "./steps";
import type { Flag, Spot, View } from "./view";

/**
 * A pencil mark's part in a step, where a chain takes its candidates to be `on` (true) or `off` (false). In a draft,
 * whether it is in just one solution, or in `few`.
 */
export type MarkRole = "plain" | "pattern" | "fin" | "on" | "off" | "eliminated" | "placed" | "once" | "few";
export type RuleRole = "used" | "broken" | "spare" | "chosen";

export interface CellScene {
  readonly digit: number;
  readonly kind: "given" | "entry" | "solved" | "placed" | "blank";
  readonly marks: readonly { digit: number; role: MarkRole }[];
  readonly colour: number;
  readonly clash: boolean;
  readonly flag: Flag | "spare" | undefined;
  readonly shade: "spot" | "pattern" | "unit" | "unfinished" | undefined;
}

export interface Arrow {
  readonly from: readonly Candidate[];
  readonly to: readonly Candidate[];
  readonly strong: boolean;
}

export interface SetScene extends PatternSet {
  readonly letter?: string;
  readonly name?: string;
  /** Its place among the sets that have a letter. */
  readonly index?: number;
}

export interface Scene {
  readonly plan: Plan;
  readonly cells: readonly CellScene[];
  readonly arrows: readonly Arrow[];
  readonly sets: readonly SetScene[];
  /** The cells of each unit that a fish acts on. */
  readonly cover: readonly (readonly number[])[];
  /** The rules that stand out, by their indexes. */
  readonly rules: ReadonlyMap<number, RuleRole>;
}

interface Layers {
  readonly entries: Digits;
  readonly solved: Digits;
  readonly marks: Masks;
  /** The step that is drawn whole. */
  readonly step?: Step;
  /** The step whose place is shown. */
  readonly near?: Step;
}

/** A candidate in fewer solutions than this stands out. */
export const FEW = 10;
/** With more arrows than this, only those of one line of the words are drawn. */
export const CROWD = 16;

/** A draft's true candidates. A cell that is still wide open shows none, since they would tell nothing. */
function draftMarks({ blank, size }: Plan, survey: Survey | undefined): Masks {
  const isOpen = (counts: object) => Object.values(counts).filter((count) => count >= FEW).length === size;
  return survey?.counts?.map((counts) => (isOpen(counts) ? 0 : maskOf(Object.keys(counts).map(Number)))) ?? blank;
}

function layersOf(game: Game, view: View, automatic: boolean, survey: Survey | undefined): Layers {
  const { plan } = game;
  if (view?.kind === "walk") {
    const { digits, marks } = frameAfter(game, view.steps, view.index);
    const step = view.steps[view.index];
    return { entries: plan.blank, solved: digits, marks, step, near: step };
  }
  const shown =
    game.mode === "set" ? draftMarks(plan, automatic ? survey : undefined) : automatic ? autoMarks(game) : game.marks;
  const own = { entries: game.entries, solved: game.solved, marks: shown };
  if (view?.kind !== "hint") return own;
  const { step, degree } = view;
  if (degree < 3) return { ...own, near: step };
  // Reasoning about candidates cannot be followed without seeing them all.
  const marks = step.eliminate.length > 0 || step.links.length > 0 ? view.marks : own.marks;
  return { ...own, marks, step, near: step };
}

const candidatesIn = ({ cells, digits }: Pick<PatternSet, "cells" | "digits">): Candidate[] =>
  cells.flatMap((cell) => digits.map((digit) => ({ cell, digit })));

/** The arrows that lead to the first candidate that a line names, and for a strong one, those that lead to it. */
function arrowsOfLine(plan: Plan, arrows: readonly Arrow[], { line, nested }: Spot): Arrow[] {
  const [, cell, symbol = ""] = /(r\d+c\d+)\D*?\b([\dA-Z])\b/.exec(line) ?? [];
  const into = (ends: readonly Candidate[]) =>
    arrows.filter(({ to }) => to.some((a) => ends.some((b) => a.cell === b.cell && a.digit === b.digit)));
  const last = cell && !nested ? into(plan.read(symbol).map((digit) => ({ cell, digit }))) : [];
  return [...new Set([...into(last.flatMap(({ strong, from }) => (strong ? from : []))), ...last])];
}

/** Each link with all the candidates of its ends, which are more than one where an end is a group. */
function arrowsOf(plan: Plan, { links, sets = [], text }: Step, spot: Spot | undefined): Arrow[] {
  function members(end: Candidate, index = -1) {
    const group = sets[index];
    return group ? candidatesIn(group) : [end];
  }
  const arrows = links.map(({ from, to, strong, from_group, to_group }) => ({
    from: members(from, from_group),
    to: members(to, to_group),
    strong,
  }));
  if (spot) return arrowsOfLine(plan, arrows, spot);
  return arrows.length > CROWD && text.includes("\n") ? [] : arrows;
}

/** A step's text calls its sets a, b, c and so on, apart from groups, pivots, innies and outies. */
export function setsOf({ sets = [] }: Step): SetScene[] {
  const drawn = sets.filter(({ cells }) => cells.length > 0);
  const lettered = drawn.filter(({ role }) => role !== "group" && role !== "pivot");
  return drawn.map((set) => {
    const index = lettered.indexOf(set);
    if (index < 0) return set;
    if (set.role === "innies" || set.role === "outies") return { ...set, index, letter: set.role[0], name: set.role };
    const letter = String.fromCharCode(97 + index);
    return { ...set, index, letter, name: `set ${letter}` };
  });
}

const isColoring = ({ sets = [] }: Step) => sets.some(({ role }) => role === "color");

type RoleOf = (cell: number, digit: number) => MarkRole;

function stepRoles(plan: Plan, step: Step, arrows: readonly Arrow[]): RoleOf {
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
    ["pattern", step.links.length > 0 && !isColoring(step) ? [] : [...candidatesIn(step), ...sets]],
  ];
  const layers = roles.map(([role, candidates]) => [role, masksOf(plan, candidates)] as const);
  return (cell, digit) => layers.find(([, masks]) => at(masks, cell) & bit(digit))?.[0] ?? "plain";
}

const draftRoles =
  (survey: Survey | undefined): RoleOf =>
  (cell, digit) => {
    const count = survey?.counts?.[cell]?.[digit] ?? FEW;
    return count === 1 ? "once" : count < FEW ? "few" : "plain";
  };

/** Gives each of the keys in a list that list's value. A later list wins. */
const tagged = <T>(...lists: (readonly [T, readonly number[] | undefined])[]) =>
  new Map(lists.flatMap(([value, keys = []]) => keys.map((key) => [key, value] as const)));

function shadesOf(game: Game, { step, near }: Layers, spot: Spot | undefined) {
  const { plan } = game;
  if (spot) return tagged(["spot" as const, plan.allNamed(spot.line.match(/r\d+c\d+/g) ?? [])]);
  // Yellow would muddy the colors.
  if (step && isColoring(step)) return tagged<undefined>();
  return tagged<CellScene["shade"]>(
    ["unfinished", game.mode === "set" ? plan.unfinished : []],
    ["unit", near?.units.flatMap((unit) => cellsOfUnit(plan, near, unit))],
    ["pattern", plan.allNamed(step?.cells)],
  );
}

/** What else bears on the grid. */
interface Context {
  readonly findings?: Findings;
  /** The rule that a setter is working on. */
  readonly chosen?: number;
  readonly photo?: Photo;
}

export function sceneOf(game: Game, view: View, automatic: boolean, context: Context = {}): Scene {
  const { plan } = game;
  const { findings = {}, chosen, photo } = context;
  const walking = view?.kind === "walk";
  const { survey, breaches = [] } = walking ? ({} as Findings) : findings;
  const [said, spot] = view?.kind === "notice" ? [view, undefined] : [undefined, view?.spot];
  const layers = layersOf(game, view, automatic, survey);
  const { entries, solved, marks, step, near } = layers;
  const clashes = new Set(
    walking ? [] : [...plan.clashes(positionOf(game)), ...breaches.flatMap(({ cells }) => cells)],
  );
  const arrows = step ? arrowsOf(plan, step, spot) : [];
  const roleOf = step ? stepRoles(plan, step, arrows) : draftRoles(survey);
  // A chain's arrows end on pencil marks, so there a placement stays the size of one.
  const placed = masksOf(plan, step?.links.length === 0 ? step.place : []);
  const shades = shadesOf(game, layers, spot);
  const flags = tagged<CellScene["flag"]>(
    ["doubtful", photo && !walking ? doubtsLeft(photo, game) : []],
    ["spare", survey?.redundant?.cells],
    ["suspect", survey?.suspects?.cells],
    [said?.flag, said?.cells],
  );
  const cells = plan.cells.map((cell): CellScene => {
    const sources = [
      ["given", at(game.givens, cell)],
      ["entry", at(entries, cell)],
      ["solved", at(solved, cell)],
      ["placed", onlyDigit(at(placed, cell))],
    ] as const;
    const [kind, digit] = sources.find(([, value]) => value) ?? (["blank", 0] as const);
    return {
      digit,
      kind,
      marks: digit ? [] : digitsIn(at(marks, cell)).map((mark) => ({ digit: mark, role: roleOf(cell, mark) })),
      colour: near ? 0 : at(game.colours, cell),
      clash: digit > 0 && clashes.has(cell),
      flag: flags.get(cell),
      shade: shades.get(cell),
    };
  });
  const rules = tagged<RuleRole>(
    ["spare", survey?.redundant?.rules],
    ["broken", [...breaches.map(({ rule }) => rule), ...(survey?.suspects?.rules ?? []), ...(said?.rules ?? [])]],
    ["used", near?.rules],
    ["chosen", chosen === undefined ? [] : [chosen]],
  );
  const cover = step?.cover?.map((unit) => cellsOfUnit(plan, step, unit)) ?? [];
  return { plan, cells, arrows, sets: step ? setsOf(step) : [], cover, rules };
}
