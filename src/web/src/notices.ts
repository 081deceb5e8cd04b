// What the page says about a puzzle.
import type { Replies } from "./api";
import { type Game, isWon, positionOf } from "./game/game";
import { cellName, cellNamed, clashesIn } from "./game/grid";
import type { Notice } from "./game/session";

export const notice = (tone: Notice["tone"], title: string, text: string): Notice => ({
  kind: "notice",
  tone,
  title,
  text,
});

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text: string): string =>
  (/^r\dc\d/.test(text) ? text : capitalized(text)).replace(/\.?$/, ".");

/** Why a puzzle is not a proper one, or null if it is. */
export function diagnosis({ status, conflicts, suspects, ambiguous, text }: Replies["check"]): Notice | null {
  if (status === "unique") return null;
  if (status === "multiple") {
    const why = `The solutions differ in the ${ambiguous.length} marked cells, so a given may be missing.`;
    return { ...notice("warning", "More than one solution", why), flag: "ambiguous", cells: ambiguous.map(cellNamed) };
  }
  const advice = suspects.length > 0 ? "Compare the marked cells with your source. " : "";
  const why = advice + sentence(text.replace(/^[a-z ]+: /, ""));
  const title = conflicts.length > 0 ? "The givens clash" : "No solution";
  return { ...notice("bad", title, why), flag: "suspect", cells: suspects.map(cellNamed) };
}

export function solvedNotice(replaced: readonly number[]): Notice {
  if (replaced.length === 0) return notice("good", "Solved", "This is the only solution.");
  const what = replaced.length === 1 ? "one wrong entry" : `${replaced.length} wrong entries`;
  const text = `This is the only solution. It replaces ${what}, marked on the grid.`;
  return { ...notice("good", "Solved", text), flag: "replaced", cells: replaced };
}

/** What to say when nothing has been asked. */
export function standingNotice(game: Game): Notice {
  const clashes = clashesIn(positionOf(game));
  if (clashes.length > 0) {
    return notice("bad", "Digits clash", `A row, column or box repeats a digit: ${clashes.map(cellName).join(", ")}.`);
  }
  if (isWon(game)) return notice("good", "You solved it", "Every row, column and box is complete.");
  if (game.solved.some(Boolean)) return notice("plain", "A solution is on show", "Undo hides it again.");
  if (game.mode === "play") {
    return notice(
      "plain",
      "Your move",
      "Pick a cell, then a digit. If you get stuck, Hint tells you a little at a time.",
    );
  }
  const how = "Type its digits or paste it in any form, then press Solve. To work on it yourself, switch to Play.";
  return notice("plain", "Enter a puzzle", how);
}
