// The two one-line forms that the server writes: 81 digits, or 729 candidates. It reads every other form.
import { autoMarks, EMPTY_GAME, type Game, positionOf, restart } from "./game";
import { at, bit, CELLS, clashesIn, DIGITS, type Digits, onlyDigit, plainMarks, without } from "./grid";

export const digitsText = (digits: Digits): string => digits.map((digit) => digit || ".").join("");
export const readDigits = (text: string): number[] => CELLS.map((cell) => Number(text[cell]) || 0);

/** Digits, unless more candidates are gone than the digits account for. */
export function positionText(game: Game): string {
  const digits = positionOf(game);
  const marks = autoMarks(game);
  const plain = plainMarks(digits).every((mask, cell) => mask === marks[cell]);
  if (plain || clashesIn(digits).length > 0) return digitsText(digits);
  const masks = digits.map((digit, cell) => bit(digit) | at(marks, cell));
  return masks.map((mask) => digitsText(DIGITS.map((digit) => (mask & bit(digit) ? digit : 0)))).join("");
}

/** The puzzle as it was set. */
export const puzzleText = (game: Game): string => positionText(restart(game));

/** A new game, or null when the text is in neither form. */
export function gameFrom(text: string): Game | null {
  if (/^[.\d]{81}$/.test(text)) return { ...EMPTY_GAME, mode: "play", givens: readDigits(text) };
  if (!/^[.\d]{729}$/.test(text)) return null;
  const masks = CELLS.map((cell) => DIGITS.reduce((mask, i) => mask | bit(Number(text[cell * 9 + i - 1]) || 0), 0));
  const givens = masks.map(onlyDigit);
  return { ...EMPTY_GAME, mode: "play", givens, excluded: without(plainMarks(givens), masks) };
}
