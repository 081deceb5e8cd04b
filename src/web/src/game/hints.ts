// Between the engine's steps and the marks that the player sees.
//
// Automatic marks are complete, so a hint reasons from them. Hand marks may be partial, so a missing one proves
// nothing, and is no mistake. They count as the candidates only when every blank has its right digit among them.
import { autoMarks, enter, type Game, positionOf } from "./game";
import { ALL_DIGITS, at, bit, cellName, CELLS, type Digits, type Masks } from "./grid";
import { onlyDigit, plainMarks, union, unitNames, without } from "./grid";
import { masksOf, type Step } from "./steps";
import { candidatesText } from "./text";
import type { Hint } from "./view";

const blanksOf = (game: Game) => positionOf(game).flatMap((digit, cell) => (digit ? [] : [cell]));

/** Wrong entries, and blanks that are seen to have lost every digit that is `right`: that some solution has there. */
export function mistakesIn(game: Game, right: Masks, automatic: boolean): number[] {
  const wrong = game.entries.flatMap((digit, cell) => (digit && !(bit(digit) & at(right, cell)) ? [cell] : []));
  const struck = blanksOf(game).filter((cell) => automatic && !(at(right, cell) & ~at(game.struck, cell)));
  return [...wrong, ...struck];
}

/** The hand marks that see their own digit. */
export function staleMarks(game: Game): Masks {
  const position = positionOf(game);
  return without(game.marks, plainMarks(position)).map((mask, cell) => (at(position, cell) ? 0 : mask));
}

/** The candidates to reason from, in a game with no mistakes. `solution` is null if there are several. */
export function candidatesFor(game: Game, solution: Digits | null, automatic: boolean): Masks {
  if (automatic) return autoMarks(game);
  const right = (cell: number) => (solution ? bit(at(solution, cell)) : ALL_DIGITS);
  const complete = solution !== null && blanksOf(game).every((cell) => at(game.marks, cell) & right(cell));
  // What earlier hints removed stays out, as far as the hand marks bear it out.
  const struck = game.marks.map((marks, cell) => {
    const missing = marks ? ALL_DIGITS & ~marks : 0;
    return complete ? missing : missing & at(game.struck, cell) & ~right(cell);
  });
  return autoMarks({ ...game, struck });
}

/**
 * Always a candidate grid, from which the engine finds one step and not all those up to a placement. It would take a
 * blank with one candidate for a filled cell, so a blank that has lost none is left wide open.
 */
export function positionText(game: Game, marks: Masks): string {
  const digits = positionOf(game);
  const sent = plainMarks(digits).map((plain, cell) => (plain === marks[cell] ? ALL_DIGITS : at(marks, cell)));
  return candidatesText(digits, sent);
}

/** The step that fills a blank which has lost all its candidates but one. `positionText` cannot express that blank. */
export function lastMarkStep(game: Game, marks: Masks): Step | undefined {
  const plain = plainMarks(positionOf(game));
  const index = CELLS.find((cell) => onlyDigit(at(marks, cell)) && marks[cell] !== plain[cell]);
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
    where: `Look at the candidates in ${units.join()}.`,
    text: `${digit} is the only candidate left in ${cell}.`,
  };
}

/** Whether every cell that a step touches has hand marks, and none of those that it removes. */
export const marksShow = (game: Game, step: Step): boolean =>
  step.place.length === 0 &&
  masksOf(step.eliminate).every((gone, cell) => !gone || (at(game.marks, cell) && !(at(game.marks, cell) & gone)));

/** By hand, a cell that loses a candidate and would show nothing gets the others written in. */
export function applyHint(game: Game, { step, marks: candidates, taken }: Hint, automatic: boolean): Game {
  const removed = masksOf(step.eliminate);
  const struck = union(game.struck, masksOf([...taken, step].flatMap(({ eliminate }) => eliminate)));
  const writes = !automatic && step.place.length === 0;
  const marks = without(game.marks, removed).map((mask, cell) =>
    writes && !mask && at(removed, cell) ? at(candidates, cell) & ~at(removed, cell) : mask,
  );
  const start: Game = { ...game, mode: "play", struck, marks };
  return masksOf(step.place).reduce((next, mask, cell) => (mask ? enter(next, cell, onlyDigit(mask)) : next), start);
}
