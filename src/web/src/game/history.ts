// One game with its undo history. Every function is pure, and returns the same history when it has nothing to do.
import { EMPTY_GAME, type Game, hasPuzzle, isPlayed, sameGame, samePuzzle } from "./game";

export interface History {
  readonly past: readonly Game[];
  readonly game: Game;
  readonly future: readonly Game[];
}

export const UNDO_LIMIT = 2000;

export const historyOf = (game: Game): History => ({ past: [], game, future: [] });
export const EMPTY_HISTORY = historyOf(EMPTY_GAME);

export const momentsOf = ({ past, game, future }: History): Game[] => [...past, game, ...future];

/** A change of mode alone is no step, and nor is being confirmed. */
export function changed(history: History, next: Game): History {
  const { past, game } = history;
  if (sameGame(game, next)) {
    const confirmed = game.confirmed || next.confirmed;
    return game.mode === next.mode && game.confirmed === confirmed
      ? history
      : { ...history, game: { ...next, confirmed } };
  }
  return { past: [...past, game].slice(-UNDO_LIMIT), game: next, future: [] };
}

/** A change that belongs to the step before it. */
export const amended = ({ past }: History, game: Game): History => ({ past, game, future: [] });

/** The same history, `steps` further on; or back, if that is negative. */
export function moved(history: History, steps: number): History {
  const moments = momentsOf(history);
  const index = history.past.length + steps;
  const game = moments[index];
  return game && steps !== 0 ? { past: moments.slice(0, index), game, future: moments.slice(index + 1) } : history;
}

/** Whether a change turns from a puzzle that has been played to another. Only the first of a run of edits does. */
export function leavesPlayedPuzzle(history: History, next: Game): boolean {
  const moments = momentsOf(history);
  const latest = moments.at(-1) ?? history.game;
  if (sameGame(history.game, next) || !isPlayed(latest) || !hasPuzzle(latest)) return false;
  return !samePuzzle(latest, next) && samePuzzle(moments.at(-2) ?? latest, latest);
}
