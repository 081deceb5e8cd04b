// Following the engine's deductions.
import { at, bit, type Digits, digitsIn, type Masks, put, without } from "./digits";
import { autoMarks, type Game, restart } from "./game";
import type { Plan } from "./plan";

export interface Candidate {
  readonly cell: string;
  readonly digit: number;
}

export interface Link {
  readonly from: Candidate;
  readonly to: Candidate;
  readonly strong: boolean;
  /** The index in the step's `sets` of the group that an end stands for. */
  readonly from_group?: number;
  readonly to_group?: number;
}

export interface PatternSet {
  readonly role: "group" | "als" | "color" | "pivot" | "subset" | "innies" | "outies";
  readonly cells: readonly string[];
  readonly digits: readonly number[];
}

export interface Step {
  readonly name: string;
  readonly rating: number;
  readonly place: readonly Candidate[];
  readonly eliminate: readonly Candidate[];
  readonly cells: readonly string[];
  readonly digits: readonly number[];
  readonly units: readonly string[];
  readonly links: readonly Link[];
  readonly fins?: readonly Candidate[];
  /** The units that a fish acts on. */
  readonly cover?: readonly string[];
  readonly sets?: readonly PatternSet[];
  /** Beyond classic puzzles: the cells of its units, and the indexes of the rules that it rests on. */
  readonly houses?: readonly { readonly name: string; readonly cells: readonly string[] }[];
  readonly rules?: readonly number[];
  readonly notation?: string;
  readonly where: string;
  readonly text: string;
}

/** The grid between two steps. */
export interface Frame {
  readonly digits: Digits;
  readonly marks: Masks;
}

export function masksOf(plan: Plan, candidates: readonly Candidate[]): number[] {
  const masks = [...plan.blank];
  for (const { cell, digit } of candidates) masks[plan.named(cell)] = at(masks, plan.named(cell)) | bit(digit);
  return masks;
}

/** The cells of a unit that a step names. */
export function cellsOfUnit(plan: Plan, { houses }: Step, unit: string): readonly number[] {
  if (houses) return houses.flatMap(({ name, cells }) => (name === unit ? plan.allNamed(cells) : []));
  return plan.houses.find(({ name }) => name === unit)?.cells ?? [];
}

function follow(plan: Plan, frame: Frame, step: Step): Frame {
  let digits = frame.digits;
  const marks = without(frame.marks, masksOf(plan, step.eliminate));
  for (const { cell: name, digit } of step.place) {
    const cell = plan.named(name);
    digits = put(digits, cell, digit);
    marks[cell] = 0;
    for (const peer of plan.peers(cell)) marks[peer] = at(marks, peer) & ~bit(digit);
  }
  return { digits, marks };
}

/** The puzzle as set, after its first `count` steps. */
export const frameAfter = (game: Game, steps: readonly Step[], count: number): Frame =>
  steps.slice(0, count).reduce((frame: Frame, step) => follow(game.plan, frame, step), {
    digits: game.givens,
    marks: autoMarks(restart(game)),
  });

/** By hand, the marks are written out if a step has removed any, or the steps so far would leave no trace. */
export function playFrom(game: Game, frame: Frame, automatic: boolean): Game {
  const entries = frame.digits.map((digit, cell) => (at(game.givens, cell) ? 0 : digit));
  const struck = without(without(game.plan.plainMarks(frame.digits), game.excluded), frame.marks);
  const marks = !automatic && struck.some(Boolean) ? frame.marks : game.plan.blank;
  return { ...restart(game), mode: "play", entries, struck, marks };
}

/** "a", "a and b", "a, b and c". */
export const listed = (items: readonly (string | number)[], last = "and"): string =>
  items.length < 2 ? items.join() : `${items.slice(0, -1).join(", ")} ${last} ${String(items.at(-1))}`;

export const symbolsIn = (plan: Plan, mask: number): string[] => digitsIn(mask).map((digit) => plan.symbol(digit));

/** What a step comes to, such as "r1c2 and r1c3 cannot be 4." */
export function conclusionOf(plan: Plan, { place, eliminate }: Step): string {
  if (place.length > 0) return `${listed(place.map(({ cell, digit }) => `${cell} is ${plan.symbol(digit)}`))}.`;
  const losers = new Map<number, string[]>();
  masksOf(plan, eliminate).forEach((mask, cell) => {
    if (mask) losers.set(mask, [...(losers.get(mask) ?? []), plan.name(cell)]);
  });
  const claims = [...losers].map(
    ([mask, cells]) => `${listed(cells)} cannot be ${listed(symbolsIn(plan, mask), "or")}`,
  );
  return `${claims.join("; ")}.`;
}

export interface Reason {
  readonly line: string;
  readonly because: Reason[];
}

/** A forcing chain is told as lines, with the grounds for each indented under it. */
export function reasonsOf(text: string): Reason[] {
  const top: Reason[] = [];
  const open: { indent: number; because: Reason[] }[] = [];
  for (const line of text.split("\n")) {
    const indent = line.length - line.trimStart().length;
    while ((open.at(-1)?.indent ?? -1) >= indent) open.pop();
    const because: Reason[] = [];
    (open.at(-1)?.because ?? top).push({ line: line.trim(), because });
    open.push({ indent, because });
  }
  return top;
}
