// Each question that the board puts to the server, from the game as it stands to what should then be shown.
import { ask, type Level } from "./api";
import { entriesAgainst, type Game, positionOf, withSolution } from "./game/game";
import { at, cellNamed, clashesIn } from "./game/grid";
import type { View } from "./game/session";
import { loneMarkStep } from "./game/steps";
import { digitsText, gameFrom, positionText, puzzleText, readDigits } from "./game/text";
import { diagnosis, notice, sentence, solvedNotice } from "./notices";

export interface Outcome {
  readonly game?: Game;
  readonly view: View;
}

export type Question = (game: Game, signal: AbortSignal) => Promise<Outcome>;

const NOTHING_YET = {
  view: notice("plain", "The board is empty", "Type or paste a puzzle first, or start a new one."),
};
const isEmpty = (game: Game) => !/\d/.test(positionText(game));

const diagnose = async (game: Game, signal: AbortSignal) =>
  diagnosis(await ask("check", { puzzle: puzzleText(game) }, signal));

/** Solves the puzzle as it was set, so that a wrong entry is never mistaken for a fault of the puzzle. */
export const solve: Question = async (game, signal) => {
  if (isEmpty(game)) return NOTHING_YET;
  const { status, solution } = await ask("solve", { puzzle: puzzleText(game) }, signal);
  if (!solution) return { view: await diagnose(game, signal) };
  if (status === "unique") {
    const digits = readDigits(solution);
    return { game: withSolution(game, digits), view: solvedNotice(entriesAgainst(game, digits)) };
  }
  const [fault, own] = await Promise.all([
    diagnose(game, signal),
    ask("solve", { puzzle: digitsText(positionOf(game)) }, signal),
  ]);
  // Of several solutions, prefer one that keeps the player's entries.
  const chosen = game.excluded.some(Boolean) ? solution : (own.solution ?? solution);
  const view = fault && { ...fault, text: `This is one of them. ${fault.text}` };
  return { game: withSolution(game, readDigits(chosen)), view };
};

export const hint: Question = async (game, signal) => {
  if (isEmpty(game)) return NOTHING_YET;
  if (game.solved.some(Boolean)) {
    return { view: notice("plain", "The grid is already solved", "Undo to play on, or press Explain to see how.") };
  }
  if (clashesIn(game.givens).length > 0) return { view: await diagnose(game, signal) };
  const puzzle = positionText(game);
  const { steps, mistakes, text, error } = await ask("hint", { puzzle, givens: digitsText(game.givens) }, signal);
  // A candidate grid may have come with a wrong elimination, which is not the player's to take back.
  const cells = mistakes?.map(cellNamed) ?? [];
  if (cells.some((cell) => at(game.entries, cell) || at(game.struck, cell))) {
    return { view: { ...notice("bad", "A mistake first", text ?? ""), flag: "mistake", cells } };
  }
  const step = (steps && cells.length === 0 && puzzle.length > 81 ? loneMarkStep(game) : undefined) ?? steps?.[0];
  if (step) return { view: { kind: "hint", step, degree: 1 } };
  return { view: (await diagnose(game, signal)) ?? notice("plain", "No hint", sentence(text ?? error ?? "")) };
};

export const explain: Question = async (game, signal) => {
  if (isEmpty(game)) return NOTHING_YET;
  const { status, steps } = await ask("explain", { puzzle: puzzleText(game) }, signal);
  if (status !== "unique" || !steps) return { view: await diagnose(game, signal) };
  return { view: { kind: "walk", steps, index: 0 } };
};

export function generate(level: Level): Question {
  return async (_, signal) => {
    const { puzzle, error } = await ask("generate", { level }, signal);
    const game = gameFrom(puzzle ?? "");
    return game ? { game, view: null } : { view: notice("bad", "No puzzle was made", sentence(error ?? "")) };
  };
}

/** Reads text in any form. A faulty puzzle opens for editing, and unreadable text leaves the game alone. */
export function read(text: string): Question {
  return async (current, signal) => {
    const reply = await ask("check", { puzzle: text }, signal);
    const game = gameFrom(reply.puzzle ?? "");
    if (!game) return { view: notice("bad", "That could not be loaded", sentence(reply.error ?? reply.text)) };
    const fault = diagnosis(reply);
    if (puzzleText(game) === puzzleText(current)) {
      return {
        view: fault ?? notice("plain", "Already on the board", "This is the same puzzle, so your progress is kept."),
      };
    }
    if (fault) return { game: { ...game, mode: "edit" }, view: fault };
    const undo = isEmpty(current) ? "" : " Undo brings back your previous game.";
    return { game, view: notice("plain", "Puzzle loaded", `It has exactly one solution.${undo}`) };
  };
}
