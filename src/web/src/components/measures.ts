// Where things lie on the grid. A cell is 100 units wide.
import type { CSSProperties } from "react";
import type { Drawing } from "../game/findings";
import type { Point } from "../game/gestures";
import type { Plan } from "../game/plan";

export function cornerOf(plan: Plan, cell: number): Point {
  const [row, column] = plan.square(cell);
  return [column * 100, row * 100];
}

/** The room that a cell leaves around its pencil marks. */
export type Inset = "plain" | "caged" | "labelled";

/** Above, at the sides and below. */
const INSETS: Record<Inset, readonly [number, number, number]> = {
  plain: [5, 5, 5],
  caged: [11, 13, 11],
  labelled: [29, 13, 8],
};

/** Marks keep clear of a cage's outline, and of a label at the top of their cell. */
export function insetsOf(plan: Plan, drawing: Drawing | undefined): Inset[] {
  const cages = new Set(
    drawing?.under.flatMap(({ role, rule }) => (role === "cage" ? (drawing.rules[rule]?.cells ?? []) : [])),
  );
  const high = drawing?.labels.filter(({ y }) => y % 1 > 0.1 && y % 1 < 0.3);
  const labelled = new Set(high?.map(({ x, y }) => plan.cellAt([Math.floor(y), Math.floor(x)])));
  return plan.cells.map((cell) => (labelled.has(cell) ? "labelled" : cages.has(cell) ? "caged" : "plain"));
}

/** The middle of a pencil mark within its cell, and its diameter. */
export function placeOfMark(size: number, inset: Inset, digit: number): [...Point, number] {
  const across = Math.ceil(Math.sqrt(size));
  const [top, side, bottom] = INSETS[inset];
  const [width, height] = [(100 - 2 * side) / across, (100 - top - bottom) / Math.ceil(size / across)];
  const [column, row] = [(digit - 1) % across, Math.floor((digit - 1) / across)];
  return [side + (column + 0.5) * width, top + (row + 0.5) * height, Math.min(width, height * 1.15, 36) - 1];
}

/** Custom properties, for the style sheet to work from. */
export const variables = (values: Record<string, number | string>): CSSProperties =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [`--${name}`, value]));

/** The paths of the cells' area, of the thin lines, and of the walls between regions and around the grids. */
export function outlinesOf(plan: Plan): Record<"paper" | "lines" | "walls" | "rim", string> {
  const paths = { paper: "", lines: "", walls: "", rim: "" };
  for (const cell of plan.cells) {
    const [row, column] = plan.square(cell);
    const [x, y] = cornerOf(plan, cell);
    paths.paper += `M${x} ${y}h100v100h-100z`;
    const sides = [
      [plan.cellAt([row - 1, column]), `M${x} ${y}h100`],
      [plan.cellAt([row, column - 1]), `M${x} ${y}v100`],
      [plan.cellAt([row + 1, column]), `M${x} ${y + 100}h100`],
      [plan.cellAt([row, column + 1]), `M${x + 100} ${y}v100`],
    ] as const;
    for (const [other, path] of sides) {
      if (other < 0) paths.rim += path;
      else if (other < cell) paths[plan.region(other) === plan.region(cell) ? "lines" : "walls"] += path;
    }
  }
  return paths;
}
