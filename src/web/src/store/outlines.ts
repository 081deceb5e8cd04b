// A plan as it is stored, and the difference between two.
import { NO_REGION, type Outline, Plan } from "../game/plan";
import { type Fields, fieldsOf, isListOf, isWhole } from "./fields";

const MOST = 10_000;

const isName = (value: unknown) => typeof value === "string" && /^r\d+c\d+$/.test(value);
const same = (a: unknown, b: unknown) => a === b || JSON.stringify(a) === JSON.stringify(b);

function isRule(value: unknown): boolean {
  const { kind, cells = [], digits = [] } = fieldsOf(value);
  return typeof kind === "string" && isListOf(cells, isName) && Array.isArray(digits);
}

/** Null unless the board could show it. Whether its rules make sense is for the engine to say. */
export function readPlan(value: unknown): Plan | null {
  const { size, rows, columns, grids, regions, rules, groups, ...words } = fieldsOf(value);
  const sound =
    isWhole(size, 4, 25) &&
    isWhole(rows, size, MOST) &&
    isWhole(columns, size, MOST) &&
    isListOf(grids, isName) &&
    isListOf(regions, (region) => region === null || isWhole(region, NO_REGION, MOST)) &&
    regions.length === rows * columns &&
    regions.some((region) => region !== null) &&
    isListOf(rules, isRule) &&
    isListOf(groups, (group) => isListOf(group, (cell) => isWhole(cell, 0, MOST))) &&
    Object.values(words).every((text) => text === undefined || typeof text === "string");
  return sound ? new Plan(value as Outline) : null;
}

/** The one stretch of a list that has to be replaced. */
function splice(from: readonly unknown[], to: readonly unknown[]) {
  const shared = Math.min(from.length, to.length);
  let [at, tail] = [0, 0];
  while (at < shared && same(from[at], to[at])) at++;
  while (at + tail < shared && same(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  return { at, drop: from.length - at - tail, add: to.slice(at, to.length - tail) };
}

/** The members that differ: a list as a splice, and one that has gone as null. */
export function writeChanges(from: Plan, to: Plan): Fields {
  const [old, next] = [fieldsOf(from.outline), fieldsOf(to.outline)];
  const changed = Object.keys({ ...old, ...next }).filter((key) => !same(old[key], next[key]));
  const change = (a: unknown, b: unknown) => (Array.isArray(a) && Array.isArray(b) ? splice(a, b) : (b ?? null));
  return Object.fromEntries(changed.map((key) => [key, change(old[key], next[key])]));
}

export function readChanges(from: Plan, changes: unknown): Plan | null {
  const outline = fieldsOf(from.outline);
  for (const [key, change] of Object.entries(fieldsOf(changes))) {
    const [old, { at, drop, add }] = [outline[key], fieldsOf(change)];
    const splices =
      isListOf(old, () => true) && isWhole(at, 0, old.length) && isWhole(drop, 0, MOST) && isListOf(add, () => true);
    outline[key] = splices ? [...old.slice(0, at), ...add, ...old.slice(at + drop)] : (change ?? undefined);
  }
  return readPlan(outline);
}
