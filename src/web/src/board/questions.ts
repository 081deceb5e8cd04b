// Each question that the board puts to the engine, from the game as it stands to what should then be shown.
import {
  type Ask,
  badPicture,
  causeOf,
  type Engine,
  EngineError,
  type Replies,
  type Reply,
  type Request,
  TOO_LONG,
  unreadable,
} from "../engine/api";
import { bit, maskOf, type Masks, without } from "../game/digits";
import { entriesAgainst, type Game, hasPuzzle, positionOf, restart, samePuzzle, withSolution } from "../game/game";
import { candidatesFor, lastMarkStep, marksShow, mistakesIn, positionFor, staleMarks } from "../game/hints";
import { isPacked, unpacked } from "../game/links";
import { type Photo, type Pixels, straightened } from "../game/photo";
import { CLASSIC } from "../game/plan";
import { masksOf, type Step } from "../game/steps";
import { gameFrom, puzzleOf } from "../game/text";
import type { Notice, View } from "../game/view";
import type { Artist } from "./artist";
import { diagnosis, doubtNotice, givensNotice, mistakesNotice, notice, sentence } from "./notices";
import { solvedNotice, staleNotice } from "./notices";

export interface Outcome {
  readonly game?: Game;
  readonly view: View;
}

/** `automatic` is whether the player sees the automatic marks, and not those made by hand. */
export type Question = (ask: Ask, game: Game, automatic: boolean) => Promise<Outcome>;

/** What to say when the board holds no puzzle that the engine can answer for. */
export function lackOfPuzzle(game: Game): Notice | null {
  if (hasPuzzle(game)) return doubtNotice(game);
  return (
    givensNotice(game) ?? notice("plain", "The board is empty", "Type or paste a puzzle first, or start a new one.")
  );
}

export const diagnose = async (ask: Ask, game: Game): Promise<Notice | null> =>
  diagnosis(game, await ask("check", { puzzle: puzzleOf(game) }));

/** Solves the puzzle as it was set, so that a wrong entry is never mistaken for a fault of the puzzle. */
export const solve: Question = async (ask, game) => {
  const { status, solution } = await ask("solve", { puzzle: puzzleOf(game) });
  if (!solution) return { view: await diagnose(ask, game) };
  if (status === "unique") {
    const digits = game.plan.read(solution);
    return { game: withSolution(game, digits), view: solvedNotice(entriesAgainst(game, digits)) };
  }
  const fault = await diagnose(ask, game);
  // Of several solutions, prefer one that keeps the player's entries.
  const own = game.excluded.some(Boolean)
    ? null
    : await ask("solve", { puzzle: puzzleOf({ ...game, givens: positionOf(game) }) });
  const view = fault && { ...fault, text: `This is one of them. ${fault.text}` };
  return { game: withSolution(game, game.plan.read(own?.solution ?? solution)), view };
};

/** The first step from these candidates that would change what the player sees. */
async function nextStep(ask: Ask, game: Game, start: Masks, automatic: boolean): Promise<View> {
  const request = { givens: puzzleOf({ ...restart(game), excluded: game.plan.blank }) };
  const taken: Step[] = [];
  for (let marks = start; ;) {
    const last = lastMarkStep(game, marks);
    const reply = last ? null : await ask("hint", { ...request, puzzle: positionFor(game, marks) });
    const step = last ?? reply?.steps?.[0];
    if (!step) {
      const why = sentence(causeOf(reply ?? {}) || (reply?.text ?? ""));
      return (reply?.error ? null : await diagnose(ask, game)) ?? notice("plain", "No hint", why);
    }
    if (automatic || !marksShow(game, step)) return { kind: "hint", step, marks, taken, degree: 1 };
    taken.push(step);
    marks = without(marks, masksOf(game.plan, step.eliminate));
  }
}

/** For each cell, the digits that some solution has there. */
async function trueMarks(ask: Ask, game: Game): Promise<Masks> {
  const { marks = [] } = await ask("marks", { puzzle: puzzleOf(game), true: true });
  return marks.map((digits) => maskOf(game.plan.read(digits)));
}

/** The puzzle that was last solved for a hint, so that a hard one is not solved again for the next. */
export interface Memo {
  last?: { readonly game: Game; readonly reply: Replies["solve"] };
}

async function solvedOnce(ask: Ask, game: Game, memo: Memo): Promise<Replies["solve"]> {
  if (!memo.last || !samePuzzle(memo.last.game, game)) {
    memo.last = { game, reply: await ask("solve", { puzzle: puzzleOf(game) }) };
  }
  return memo.last.reply;
}

/** `strict` also stops at hand marks that see their own digit. */
export const hint =
  (memo: Memo, strict: boolean): Question =>
  async (ask, game, automatic) => {
    if (game.solved.some(Boolean)) {
      return { view: notice("plain", "The grid is already solved", "Undo to play on, or press Explain to see how.") };
    }
    const { status, solution } = await solvedOnce(ask, game, memo);
    if (!solution) return { view: await diagnose(ask, game) };
    const only = status === "unique" ? game.plan.read(solution) : null;
    const right = only?.map(bit) ?? (await trueMarks(ask, game));
    const mistakes = mistakesIn(game, right, automatic);
    if (mistakes.length > 0) return { view: mistakesNotice(game, mistakes, right) };
    const stale = strict && !automatic ? staleNotice(game, staleMarks(game)) : null;
    return { view: stale ?? (await nextStep(ask, game, candidatesFor(game, only, automatic), automatic)) };
  };

export const explain: Question = async (ask, game) => {
  const { status, steps } = await ask("explain", { puzzle: puzzleOf(game) });
  if (status !== "unique" || !steps) return { view: await diagnose(ask, game) };
  return { view: { kind: "walk", steps, index: 0 } };
};

export async function generate(ask: Ask, artist: Artist, request: Request): Promise<Game> {
  const reply = await ask("generate", request).catch((error: unknown) => {
    throw error instanceof EngineError && !error.passing ? new EngineError("No puzzle was made", error.message) : error;
  });
  const game = reply.definition ? await artist.game(ask, reply.definition) : gameFrom(reply.puzzle ?? "");
  if (!game) throw new EngineError("No puzzle was made", causeOf(reply));
  return game;
}

export async function scan(engine: Engine, pixels: Pixels, signal: AbortSignal): Promise<Photo> {
  const { reading, crossings, doubtful, grids = 1, ...reply } = await engine.scan(pixels, signal);
  if (!reading || !crossings) throw badPicture(causeOf(reply));
  return {
    pixels: straightened(pixels, crossings),
    digits: CLASSIC.read(reading),
    doubtful: CLASSIC.allNamed(doubtful).sort((a, b) => a - b),
    certain: reply.status === "unique",
    grids,
  };
}

/** Reads text in any form. Only by solving it can the engine tell that a link has rules which it did not enter. */
export async function read(ask: Ask, artist: Artist, text: string): Promise<Game> {
  if (isPacked(text)) {
    const content = await unpacked(text);
    if (!content) throw unreadable("the link is damaged, or has been cut short");
    return artist.game(ask, content.text, content.doubt);
  }
  const reply = await ask("solve", { puzzle: text }).catch((error: unknown): Reply => {
    // A puzzle that takes too long to solve can still be played.
    if (error instanceof EngineError && error.title === TOO_LONG) return {};
    throw error;
  });
  const doubt = reply.code === "unsupported-rule" ? causeOf(reply) : undefined;
  // A link or a definition may have a title and prose, which a line of cells would lose.
  const plain = doubt || /^\s*(\{|https?:)/.test(text) ? null : gameFrom(reply.puzzle ?? "");
  return plain ?? artist.game(ask, text, doubt);
}
