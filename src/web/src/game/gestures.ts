// From a drag or a tap to a rule. Only the shape of a kind matters here, never what it means.
import type { Kind } from "./findings";
import { NO_REGION, type Plan, type Rule, type Square } from "./plan";

/** `x` and `y`, in cells from the top left corner of r1c1. */
export type Point = readonly [number, number];

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
/** The point that is a share of the way from `a` to `b`. */
export const between = (a: Point, b: Point, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];

export interface Stroke {
  /** In the order of the drag. There are none if it stayed outside the grid. */
  readonly cells: readonly number[];
  /** Where the pointer went down. The keyboard has none. */
  readonly from?: Point;
}

/** The rule that is to stand at an index, which may be the one there now or a new last one; or how to do better. */
export type Meaning = { readonly index: number; readonly rule: Rule } | { readonly advice: string };

export const HOW: Record<Kind["shape"], string> = {
  grid: "",
  cell: "Tap a cell.",
  pair: "Tap between two cells, or drag from one to the other.",
  corner: "Tap where cells meet.",
  area: "Drag over its cells. To change one, drag from inside it.",
  line: "Drag along its cells. To lengthen the last one, drag on from its end.",
  arrow: "Drag from the bulb to the tip.",
  clone: "Drag over one area, and then tap where its first cell comes again.",
  diagonal: "Drag along a diagonal, away from the clue.",
  outside: "Tap beside a row or column, or drag along it away from the clue.",
};

/** Whether the order of the cells matters, so that a step back undoes the last. */
export const isOrdered = ({ shape }: Kind): boolean => shape === "line" || shape === "arrow";
export const isOutside = ({ shape }: Kind): boolean => shape === "outside" || shape === "diagonal";

const plus = (a: Square, b: Square, times = 1): Square => [a[0] + times * b[0], a[1] + times * b[1]];
const squareAt = ([x, y]: Point): Square => [Math.floor(y), Math.floor(x)];
/** How far a point is from the middle of its square, down and to the right. */
const offsetOf = ([x, y]: Point): Square => [y - Math.floor(y) - 0.5, x - Math.floor(x) - 0.5];
const side = (offset: number) => (offset < 0 ? -1 : 1);
const distinct = (cells: readonly number[]) => [...new Set(cells)];

/** The whole line of cells through a square, in this direction. */
function rayThrough(plan: Plan, square: Square, direction: Square): number[] {
  let next = square;
  while (plan.cellAt(plus(next, direction, -1)) >= 0) next = plus(next, direction, -1);
  const cells = [];
  for (; plan.cellAt(next) >= 0; next = plus(next, direction)) cells.push(plan.cellAt(next));
  return cells;
}

/** The lines that a stroke may mean, the likeliest first. */
function raysOf(plan: Plan, { cells, from }: Stroke, slanting: boolean): number[][] {
  const clue = from && plan.cellAt(squareAt(from)) < 0 ? squareAt(from) : undefined;
  const [first, second] = [...(clue ? [clue] : []), ...cells.map((cell) => plan.square(cell))];
  if (!first) return [];
  const all = [-1, 0, 1].flatMap((down) => [-1, 0, 1].map((right): Square => [down, right]));
  const fitting = all.filter(([down, right]) => Math.abs(down) + Math.abs(right) === (slanting ? 2 : 1));
  const lean = second ? plus(second, first, -1) : offsetOf(from ?? [0.5, 0.5]);
  const along = ([down, right]: Square) => down * lean[0] + right * lean[1];
  const directions = second ? fitting.filter((each) => String(each) === String(lean)) : clue ? fitting : [];
  return directions
    .sort((a, b) => along(b) - along(a))
    .map((direction) => rayThrough(plan, plus(first, direction), direction))
    .filter((ray) => ray.length > 0);
}

function pairOf(plan: Plan, { cells, from }: Stroke): number[] {
  const [cell] = cells;
  if (cell === undefined || cells.length > 1 || !from) return cells.length === 2 ? [...cells] : [];
  const [down, right] = offsetOf(from);
  const other = plan.cellAt(
    plus(plan.square(cell), Math.abs(down) > Math.abs(right) ? [side(down), 0] : [0, side(right)]),
  );
  return other < 0 ? [] : [cell, other];
}

function cornerOf(plan: Plan, { cells, from }: Stroke): number[] {
  const [cell] = cells;
  if (cell === undefined || cells.length > 1) return distinct(cells);
  const [down, right] = offsetOf(from ?? [0.9, 0.9]).map(side) as [number, number];
  const steps: Square[] = [
    [0, 0],
    [0, right],
    [down, 0],
    [down, right],
  ];
  return steps.map((step) => plan.cellAt(plus(plan.square(cell), step))).filter((each) => each >= 0);
}

/** `half` and its copy, which starts at the stroke's first cell. */
function cloneOf(plan: Plan, { cells: [start] }: Stroke, half: readonly number[]): number[] {
  const [first] = half;
  if (start === undefined || first === undefined || start === first) return [];
  const shift = plus(plan.square(start), plan.square(first), -1);
  const copy = half.map((cell) => plan.cellAt(plus(plan.square(cell), shift)));
  return copy.includes(-1) ? [] : [...half, ...copy];
}

/** The lists of cells that a stroke may mean, the likeliest first. */
function readingsOf(plan: Plan, kind: Kind, stroke: Stroke, half: readonly number[]): readonly (readonly number[])[] {
  if (isOutside(kind)) return raysOf(plan, stroke, kind.shape === "diagonal");
  if (kind.shape === "pair") return [pairOf(plan, stroke)];
  if (kind.shape === "corner") return [cornerOf(plan, stroke)];
  if (kind.shape === "clone") return [cloneOf(plan, stroke, half)];
  if (kind.shape === "cell") return [stroke.cells.slice(-1)];
  if (isOrdered(kind)) return [stroke.cells.length > 1 ? stroke.cells : []];
  return [distinct(stroke.cells)];
}

/** The index of the latest rule of this kind whose cells pass a test, or -1. */
export function latestRule(plan: Plan, kind: Kind, test: (cells: number[]) => boolean): number {
  return plan.outline.rules
    .map((rule) => rule.kind === kind.keyword && test(plan.allNamed(rule.cells)))
    .lastIndexOf(true);
}

/** The value that a rule has until one is typed. */
export const firstValue = ({ value }: Kind): number | undefined => value?.usual ?? value?.least;

/** A stroke on a rule that is there picks it, turns it round or reshapes it. Any other makes a new one. */
export function meaningOf(plan: Plan, kind: Kind, stroke: Stroke, half: readonly number[] = []): Meaning {
  const { rules } = plan.outline;
  const at = (index: number, cells = plan.allNamed(rules[index]?.cells)): Meaning => {
    const fresh = { kind: kind.keyword, cells: [], value: firstValue(kind), digits: kind.digits ? [1] : undefined };
    return {
      index,
      rule: { ...(rules[index] ?? fresh), cells: plan.names(kind.cells.distinct ? distinct(cells) : cells) },
    };
  };
  const [start = -1] = stroke.cells;
  const drawn = isOrdered(kind) || kind.shape === "area";
  const under = drawn ? latestRule(plan, kind, (cells) => cells.includes(start)) : -1;
  const own = plan.allNamed(rules[under]?.cells);
  if (under >= 0 && stroke.cells.length === 1) return at(under);
  if (under >= 0 && kind.shape === "area") {
    return at(
      under,
      distinct(stroke.cells.every((cell) => own.includes(cell)) ? stroke.cells : [...own, ...stroke.cells]),
    );
  }
  if (under >= 0 && under === rules.length - 1 && own.at(-1) === start)
    return at(under, [...own, ...stroke.cells.slice(1)]);

  const readings = readingsOf(plan, kind, stroke, half).filter(
    (cells) => cells.length >= Math.max(kind.cells.least, 1),
  );
  const directed = isOutside(kind) || isOrdered(kind);
  const print = (cells: readonly number[]) => String(directed ? cells : [...cells].sort());
  for (const cells of readings) {
    const twin = latestRule(plan, kind, (other) => print(other) === print(cells));
    if (twin >= 0) return stroke.cells.length > 1 ? at(twin, [...cells]) : at(twin);
  }
  return readings[0] ? at(rules.length, [...readings[0]]) : { advice: HOW[kind.shape] };
}

/** A digit typed for a rule starts its number or its list of digits afresh, or with `more` goes on with it. */
export function withTyped(kind: Kind, rule: Rule, digit: number, more: boolean): Rule {
  if (kind.digits > 0)
    return digit ? { ...rule, digits: [...(more ? (rule.digits ?? []) : []), digit].slice(-kind.digits) } : rule;
  if (!kind.value) return rule;
  const { least, most, choices } = kind.value;
  if (choices)
    return { ...rule, value: choices.find((choice) => String(choice).startsWith(String(digit))) ?? rule.value };
  const longer = more ? (rule.value ?? 0) * 10 + digit : digit;
  const value = longer <= most ? longer : digit;
  return value >= least && value <= most ? { ...rule, value } : rule;
}

/** Without the digit typed last, or null if that was the only one. */
export function withoutTyped(rule: Rule): Rule | null {
  if (rule.digits) return rule.digits.length > 1 ? { ...rule, digits: rule.digits.slice(0, -1) } : null;
  return rule.value && rule.value > 9 ? { ...rule, value: Math.floor(rule.value / 10) } : null;
}

/**
 * The regions, once these cells are one of their own. If what is left of the others comes to one whole region, it
 * becomes that. They are numbered in reading order, so that the usual boxes are the usual boxes however they came.
 */
export function withRegion(plan: Plan, cells: readonly number[]): (number | null)[] {
  const [drawn, rest] = [plan.cells.length, plan.cells.length + 1];
  const cut = plan.cells.map((cell) => (cells.includes(cell) ? drawn : plan.region(cell)));
  const isLoose = (region: number) =>
    region !== NO_REGION && cut.filter((each) => each === region).length !== plan.size;
  const loose = new Set([...new Set(cut)].filter(isLoose));
  const joins = !loose.has(drawn) && cut.filter((region) => loose.has(region)).length === plan.size;
  const joined = cut.map((region) => (joins && loose.has(region) ? rest : region));
  const order = [...new Set(joined)].filter((region) => region !== NO_REGION);
  return plan.spread(joined.map((region) => order.indexOf(region)));
}
