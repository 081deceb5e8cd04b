// A picture of a classic puzzle, and what was read in it.
import type { Digits } from "./digits";
import type { Game } from "./game";
import { between, type Point } from "./gestures";
import { CLASSIC } from "./plan";

/** Red, green, blue and alpha for each, row by row. */
export interface Pixels {
  readonly data: Uint8ClampedArray<ArrayBuffer>;
  readonly width: number;
  readonly height: number;
}

/** As the recogniser gives it. docs/pictures.md describes it. */
export interface Reading {
  readonly reading: string;
  readonly doubtful: readonly string[];
  /** How many the picture has. */
  readonly grids: number;
  /** Of the grid's lines, row by row, in the picture's pixels. */
  readonly crossings: readonly Point[];
}

export interface Photo {
  /** The grid alone, upright and square. */
  readonly pixels: Pixels;
  readonly digits: Digits;
  readonly doubtful: readonly number[];
  readonly certain: boolean;
  readonly grids: number;
}

const CELL_PIXELS = 96;

/** Each cell is stretched between its own four corners, which follow curved paper. Beyond the picture it is clear. */
export function straightened({ data, width, height }: Pixels, crossings: readonly Point[]): Pixels {
  const { size } = CLASSIC;
  const side = size * CELL_PIXELS;
  const [from, to] = [new Uint32Array(data.buffer), new Uint32Array(side * side)];
  const crossing = (row: number, column: number) => crossings[row * (size + 1) + column] ?? [-1, -1];
  for (let y = 0; y < side; ++y) {
    const [row, down] = [Math.floor(y / CELL_PIXELS), ((y % CELL_PIXELS) + 0.5) / CELL_PIXELS];
    const onLine = (column: number) => between(crossing(row, column), crossing(row + 1, column), down);
    for (let column = 0; column < size; ++column) {
      const [[x0, y0], [x1, y1]] = [onLine(column), onLine(column + 1)];
      for (let x = 0; x < CELL_PIXELS; ++x) {
        const across = (x + 0.5) / CELL_PIXELS;
        const u = Math.floor(x0 + (x1 - x0) * across);
        const v = Math.floor(y0 + (y1 - y0) * across);
        if (u >= 0 && u < width && v >= 0 && v < height)
          to[y * side + column * CELL_PIXELS + x] = from[v * width + u] ?? 0;
      }
    }
  }
  return { data: new Uint8ClampedArray(to.buffer), width: side, height: side };
}

/** The doubtful cells that the player has not corrected. */
export const doubtsLeft = ({ doubtful, digits }: Photo, { givens }: Game): number[] =>
  doubtful.filter((cell) => givens[cell] === digits[cell]);
