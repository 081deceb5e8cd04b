// Each question that the board puts to the engine, from the game as it stands to what should then be shown.
import { type Ask, EngineError, type Level, unreadable } from "../engine/api";
import { entriesAgainst, type Game, positionOf, withSolution } from "../game/game";
import { bit, type Masks, without } from "../game/grid";
import { candidatesFor, lastMarkStep, marksShow, mistakesIn, positionText, staleMarks } from "../game/hints";
import { masksOf, type Step } from "../game/steps";
import { digitsText, gameFrom, puzzleText, readDigits } from "../game/text";
import type { Notice, View } from "../game/view";
import { diagnosis, givensNotice, mistakesNotice, notice, sentence, solvedNotice, staleNotice } from "./notices";

export interface Outcome {
  readonly game?: Game;
  readonly view: View;
}

/** `automatic` is whether the player sees the automatic marks, and not those made by hand. */
export type Question = (ask: Ask, game: Game, automatic: boolean) => Promise<Outcome>;

/** What to say when the board holds no puzzle to ask about. */
export function lackOfPuzzle(game: Game): Notice | null {
  if (game.givens.some(Boolean) || game.excluded.some(Boolean)) return null;
  return (
    givensNotice(game) ?? notice("plain", "The board is empty", "Type or paste a puzzle first, or start a new one.")
  );
}

export const diagnose = async (ask: Ask, game: Game): Promise<Notice | null> =>
  diagnosis(game, await ask("check", { puzzle: puzzleText(game) }));

/** Solves the puzzle as it was set, so that a wrong entry is never mistaken for a fault of the puzzle. */
export const solve: Question = async (ask, game) => {
  const { status, solution } = await ask("solve", { puzzle: puzzleText(game) });
  if (!solution) return { view: await diagnose(ask, game) };
  if (status === "unique") {
    const digits = readDigits(solution);
    return { game: withSolution(game, digits), view: solvedNotice(entriesAgainst(game, digits)) };
  }
  const fault = await diagnose(ask, game);
  // Of several solutions, prefer one that keeps the player's entries.
  const own = game.excluded.some(Boolean) ? null : await ask("solve", { puzzle: digitsText(positionOf(game)) });
  const view = fault && { ...fault, text: `This is one of them. ${fault.text}` };
  return { game: withSolution(game, readDigits(own?.solution ?? solution)), view };
};

/** The first step from these candidates that would change what the player sees. */
async function nextStep(ask: Ask, game: Game, start: Masks, automatic: boolean): Promise<View> {
  const request = { givens: digitsText(game.givens), ladder: "player" } as const;
  const taken: Step[] = [];
  for (let marks = start; ;) {
    const last = lastMarkStep(game, marks);
    const reply = last ? null : await ask("hint", { ...request, puzzle: positionText(game, marks) });
    const step = last ?? reply?.steps?.[0];
    if (!step) {
      const why = sentence(reply?.cause ?? reply?.error ?? reply?.text ?? "");
      return (reply?.error ? null : await diagnose(ask, game)) ?? notice("plain", "No hint", why);
    }
    if (automatic || !marksShow(game, step)) return { kind: "hint", step, marks, taken, degree: 1 };
    taken.push(step);
    marks = without(marks, masksOf(step.eliminate));
  }
}

/** For each cell, the digits that some solution has there. */
async function trueMarks(ask: Ask, game: Game): Promise<Masks> {
  const { marks = [] } = await ask("marks", { puzzle: puzzleText(game), true: true });
  return marks.map((digits) => Array.from(digits).reduce((mask, digit) => mask | bit(Number(digit)), 0));
}

/** `strict` also stops at hand marks that see their own digit. */
export const hint =
  (strict: boolean): Question =>
  async (ask, game, automatic) => {
    if (game.solved.some(Boolean)) {
      return { view: notice("plain", "The grid is already solved", "Undo to play on, or press Explain to see how.") };
    }
    const { status, solution } = await ask("solve", { puzzle: puzzleText(game) });
    if (!solution) return { view: await diagnose(ask, game) };
    const only = status === "unique" ? readDigits(solution) : null;
    const right = only?.map(bit) ?? (await trueMarks(ask, game));
    const mistakes = mistakesIn(game, right, automatic);
    if (mistakes.length > 0) return { view: mistakesNotice(game, mistakes, right) };
    const stale = strict && !automatic ? staleNotice(game, staleMarks(game)) : null;
    return { view: stale ?? (await nextStep(ask, game, candidatesFor(game, only, automatic), automatic)) };
  };

export const explain: Question = async (ask, game) => {
  const { status, steps } = await ask("explain", { puzzle: puzzleText(game), ladder: "player" });
  if (status !== "unique" || !steps) return { view: await diagnose(ask, game) };
  return { view: { kind: "walk", steps, index: 0 } };
};

export async function generate(ask: Ask, level: Level): Promise<Game> {
  const { puzzle, error } = await ask("generate", { level });
  const game = gameFrom(puzzle ?? "");
  if (!game) throw new EngineError("No puzzle was made", error ?? "");
  return game;
}

/** Reads text in any form. `fault` is what is wrong with the puzzle. */
export async function read(ask: Ask, text: string): Promise<{ game: Game; fault: Notice | null }> {
  const reply = await ask("check", { puzzle: text });
  const game = gameFrom(reply.puzzle ?? "");
  if (!game) throw unreadable(reply.cause ?? reply.error ?? reply.text);
  return { game, fault: diagnosis(game, reply) };
}
