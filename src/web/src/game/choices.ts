// The grids and the rules that New and Set offer.
import { upTo } from "./digits";
import { type Definition, type Outline, squareNamed } from "./plan";

export interface GridChoice {
  readonly name: string;
  readonly size: number;
  readonly grids: readonly string[];
}

const GATTAI = "r1c1 r1c13 r1c25 r7c7 r7c19 r13c1 r13c13 r13c25";
const LAYOUTS = {
  Twodoku: "r1c1 r7c7",
  Butterfly: "r1c1 r1c4 r4c1 r4c4",
  Flower: "r1c4 r4c1 r4c4 r4c7 r7c4",
  Sohei: "r1c7 r7c1 r7c13 r13c7",
  Samurai: "r1c1 r1c13 r7c7 r13c1 r13c13",
  Windmill: "r1c4 r4c13 r7c7 r10c1 r13c10",
  "Gattai-8": GATTAI,
  Shogun: `${GATTAI} r1c37 r7c31 r13c37`,
  Sumo: `${GATTAI} r19c7 r19c19 r25c1 r25c13 r25c25`,
};

export const GRIDS: readonly GridChoice[] = [
  ...[4, 5, 6, 7, 8, 9, 10, 12, 14, 15, 16, 20, 25].map((size) => ({ name: `${size}x${size}`, size, grids: ["r1c1"] })),
  ...Object.entries(LAYOUTS).map(([name, grids]) => ({ name, size: 9, grids: grids.split(" ") })),
];

export const choiceOf = ({ size, grids }: Outline): GridChoice | undefined =>
  GRIDS.find((choice) => choice.size === size && String([...choice.grids].sort()) === String([...grids].sort()));

/** What `generate` takes as a variant. */
export const VARIANTS = (
  "killer jigsaw diagonal thermometer arrow kropki xv sandwich little-killer renban whispers greater odd-even " +
  "windoku disjoint anti-knight anti-king nonconsecutive"
).split(" ");

/** An empty grid, whose boxes the engine chooses. */
export function blankDefinition({ size, grids }: Omit<GridChoice, "name">): Partial<Definition> {
  const corners = grids.map(squareNamed);
  const reach = (axis: 0 | 1) => upTo(size + Math.max(...corners.map((corner) => corner[axis])));
  const within = (from: number, index: number) => index >= from && index < from + size;
  const isCell = (row: number, column: number) =>
    corners.some(([top, left]) => within(top, row) && within(left, column));
  return { size, grids, givens: reach(0).flatMap((row) => reach(1).map((column) => (isCell(row, column) ? 0 : null))) };
}
