// A game as the engine takes it: a classic one as a line of 81 digits or 729 candidates, any other as a definition.
import { at, bit, cellsWith, type Digits, digitsIn, maskOf, type Masks, onlyDigit, without } from "./digits";
import { autoMarks, emptyGame, type Game, restart } from "./game";
import { CLASSIC, type Definition, type Plan, type Rule } from "./plan";

export type Puzzle = string | Definition;
/** A classic line, or for each cell its digit or its marks. */
export type Position = string | readonly (number | readonly number[])[];

export const digitsText = (digits: Digits): string => digits.map((digit) => digit || ".").join("");

/** Each cell's digit, or for a blank its marks. */
export const candidatesText = (digits: Digits, marks: Masks): string =>
  digits
    .map((held, cell) => bit(held) || at(marks, cell))
    .map((mask) => digitsText(CLASSIC.digits.map((digit) => (mask & bit(digit) ? digit : 0))))
    .join("");

/** A classic puzzle as it was set: digits, unless more candidates are gone than the digits account for. */
export function puzzleText(game: Game): string {
  const { givens } = game;
  const marks = autoMarks(restart(game));
  const plain = CLASSIC.plainMarks(givens).every((mask, cell) => mask === marks[cell]);
  return plain || CLASSIC.clashes(givens).length > 0 ? digitsText(givens) : candidatesText(givens, marks);
}

/** Holds each of these cells to its marks. */
const limitsOf = (plan: Plan, cells: readonly number[], marks: Masks): Rule[] =>
  cells.map((cell) => ({ kind: "candidates", cells: [plan.name(cell)], digits: digitsIn(at(marks, cell)) }));

export function definitionOf({ plan, givens, excluded }: Game): Definition {
  const left = excluded.map((gone) => plan.allDigits & ~gone);
  return plan.definition(givens, [...plan.outline.rules, ...limitsOf(plan, cellsWith(excluded), left)]);
}

/** With its title, author and prose, which a question is better without: prose might be taken for a further rule. */
export function documentOf(game: Game): Definition {
  const { title, author, prose } = game.plan.outline;
  return { title, author, prose, ...definitionOf(game) };
}

/** The puzzle as it was set. */
export const puzzleOf = (game: Game): Puzzle => (game.plan.classic ? puzzleText(game) : definitionOf(game));

const CANDIDATES = new RegExp(`^(${CLASSIC.digits.map((digit) => `[.0${digit}]`).join("")}){81}$`);

/** A new classic game, or null when the text is in neither of its forms. */
export function gameFrom(text: string): Game | null {
  const game = emptyGame(CLASSIC, "play");
  if (/^[.\d]{81}$/.test(text)) return { ...game, givens: CLASSIC.read(text) };
  if (!CANDIDATES.test(text)) return null;
  const masks = CLASSIC.cells.map((cell) => maskOf(CLASSIC.read(text.slice(cell * 9, cell * 9 + 9))));
  const givens = masks.map(onlyDigit);
  return { ...game, givens, excluded: without(CLASSIC.plainMarks(givens), masks) };
}
