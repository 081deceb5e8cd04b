// Between the engine's steps and the marks that the player sees.
//
// Automatic marks are complete, so a hint reasons from them. Hand marks may be partial, so a missing one proves
// nothing, and is no mistake. They count as the candidates only when every blank has its right digit among them.
import { at, bit, cellsWith, type Digits, digitsIn, type Masks, onlyDigit, union, without } from "./digits";
import { autoMarks, enter, type Game, positionOf } from "./game";
import { masksOf, type Step } from "./steps";
import { candidatesText, type Position } from "./text";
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
  return without(game.marks, game.plan.plainMarks(position)).map((mask, cell) => (at(position, cell) ? 0 : mask));
}

/** The candidates to reason from, in a game with no mistakes. `solution` is null if there are several. */
export function candidatesFor(game: Game, solution: Digits | null, automatic: boolean): Masks {
  if (automatic) return autoMarks(game);
  const right = (cell: number) => (solution ? bit(at(solution, cell)) : game.plan.allDigits);
  const complete = solution !== null && blanksOf(game).every((cell) => at(game.marks, cell) & right(cell));
  // What earlier hints removed stays out, as far as the hand marks bear it out.
  const struck = game.marks.map((marks, cell) => {
    const missing = marks ? game.plan.allDigits & ~marks : 0;
    return complete ? missing : missing & at(game.struck, cell) & ~right(cell);
  });
  return autoMarks({ ...game, struck });
}

/**
 * Always with candidates, from which the engine finds one step and not all those up to a placement. It would take a
 * blank with one candidate for a filled cell, so a blank that has lost none is left wide open.
 */
export function positionFor(game: Game, marks: Masks): Position {
  const { plan } = game;
  const digits = positionOf(game);
  const sent = plan.plainMarks(digits).map((plain, cell) => (plain === marks[cell] ? plan.allDigits : at(marks, cell)));
  if (plan.classic) return candidatesText(digits, sent);
  const first = digits.indexOf(0);
  return sent.map((mask, cell) => at(digits, cell) || (mask !== plan.allDigits || cell === first ? digitsIn(mask) : 0));
}

/** The step that fills a blank which has lost all its candidates but one. `positionFor` cannot express that blank. */
export function lastMarkStep(game: Game, marks: Masks): Step | undefined {
  const { plan } = game;
  const plain = plan.plainMarks(positionOf(game));
  const index = cellsWith(marks).find((cell) => onlyDigit(at(marks, cell)) && marks[cell] !== plain[cell]);
  if (index === undefined) return undefined;
  const [cell, digit] = [plan.name(index), onlyDigit(at(marks, index))];
  // A row has the same name in every layout, which a region has not.
  const around = plan.houses.filter(({ cells }) => cells.includes(index));
  const { name = "", cells = [] } = around.find((house) => house.name.startsWith(plan.classic ? "box" : "row")) ?? {};
  return {
    name: "Naked single",
    rating: 2.3,
    place: [{ cell, digit }],
    eliminate: [],
    cells: [cell],
    digits: [digit],
    units: [name],
    houses: [{ name, cells: plan.names(cells) }],
    links: [],
    where: `Look at the candidates in ${name}.`,
    text: `${plan.symbol(digit)} is the only candidate left in ${cell}.`,
  };
}

/** Whether every cell that a step touches has hand marks, and none of those that it removes. */
export const marksShow = (game: Game, step: Step): boolean =>
  step.place.length === 0 &&
  masksOf(game.plan, step.eliminate).every(
    (gone, cell) => !gone || (at(game.marks, cell) && !(at(game.marks, cell) & gone)),
  );

/** By hand, a cell that loses a candidate and would show nothing gets the others written in. */
export function applyHint(game: Game, { step, marks: candidates, taken }: Hint, automatic: boolean): Game {
  const removed = masksOf(game.plan, step.eliminate);
  const struck = union(
    game.struck,
    masksOf(
      game.plan,
      [...taken, step].flatMap(({ eliminate }) => eliminate),
    ),
  );
  const writes = !automatic && step.place.length === 0;
  const marks = without(game.marks, removed).map((mask, cell) =>
    writes && !mask && at(removed, cell) ? at(candidates, cell) & ~at(removed, cell) : mask,
  );
  const start: Game = { ...game, mode: "play", struck, marks };
  return masksOf(game.plan, step.place).reduce(
    (next, mask, cell) => (mask ? enter(next, cell, onlyDigit(mask)) : next),
    start,
  );
}
