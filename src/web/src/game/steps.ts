// Following the server's deductions.
import { autoMarks, enter, type Game, restart } from "./game";
import { at, bit, BLANK, cellName, cellNamed, CELLS, type Digits, type Masks } from "./grid";
import { onlyDigit, peersOf, plainMarks, put, unitNames, without, withoutInPeers } from "./grid";

export interface Candidate {
  readonly cell: string;
  readonly digit: number;
}

export interface Link {
  readonly from: Candidate;
  readonly to: Candidate;
  readonly strong: boolean;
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
  readonly where: string;
  readonly text: string;
}

/** The grid between two steps. */
export interface Frame {
  readonly digits: Digits;
  readonly marks: Masks;
}

export function masksOf(candidates: readonly Candidate[]): number[] {
  const masks = [...BLANK];
  for (const { cell, digit } of candidates) masks[cellNamed(cell)] = at(masks, cellNamed(cell)) | bit(digit);
  return masks;
}

function follow(frame: Frame, step: Step): Frame {
  let digits = frame.digits;
  let marks = without(frame.marks, masksOf(step.eliminate));
  for (const { cell, digit } of step.place) {
    digits = put(digits, cellNamed(cell), digit);
    marks = put(withoutInPeers(marks, cellNamed(cell), digit), cellNamed(cell), 0);
  }
  return { digits, marks };
}

/** The puzzle as set, after its first `count` steps. */
export const frameAfter = (game: Game, steps: readonly Step[], count: number): Frame =>
  steps.slice(0, count).reduce(follow, { digits: game.givens, marks: autoMarks(restart(game)) });

export function playFrom(game: Game, frame: Frame): Game {
  const entries = frame.digits.map((digit, cell) => (at(game.givens, cell) ? 0 : digit));
  return { ...restart(game), mode: "play", entries, struck: without(plainMarks(frame.digits), frame.marks) };
}

export function applyStep(game: Game, step: Step): Game {
  const removed = masksOf(step.eliminate);
  const struck = game.struck.map((mask, cell) => mask | at(removed, cell));
  const start: Game = { ...game, mode: "play", solved: BLANK, struck, marks: without(game.marks, removed) };
  return step.place.reduce((next, { cell, digit }) => enter(next, cellNamed(cell), digit), start);
}

/**
 * The step that fills a blank whose one mark no peer shares. In a candidate grid such a cell looks filled
 * already, so the server never proposes it.
 */
export function loneMarkStep(game: Game): Step | undefined {
  const marks = autoMarks(game);
  const isLone = (cell: number) =>
    onlyDigit(at(marks, cell)) && peersOf(cell).every((peer) => !(at(marks, peer) & at(marks, cell)));
  const index = CELLS.find(isLone);
  if (index === undefined) return undefined;
  const [cell, digit, units] = [cellName(index), onlyDigit(at(marks, index)), unitNames(index).slice(2)];
  return {
    name: "Naked single",
    rating: 2.3,
    place: [{ cell, digit }],
    eliminate: [],
    cells: [cell],
    digits: [digit],
    units,
    links: [],
    where: `Look at ${units.join()}.`,
    text: `${digit} is the only candidate left in ${cell}.`,
  };
}
