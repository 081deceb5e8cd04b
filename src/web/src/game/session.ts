// The game with its undo history, and what the page is saying about it.
import { EMPTY_GAME, type Game, sameGame } from "./game";
import type { Step } from "./steps";

export interface History {
  readonly past: readonly Game[];
  readonly game: Game;
  readonly future: readonly Game[];
}

export type Flag = "suspect" | "ambiguous" | "mistake" | "replaced";

export interface Notice {
  readonly kind: "notice";
  readonly tone: "plain" | "good" | "warning" | "bad";
  readonly title: string;
  readonly text: string;
  readonly flag?: Flag;
  readonly cells?: readonly number[];
  readonly link?: string;
}

export interface Hint {
  readonly kind: "hint";
  readonly step: Step;
  /** 1 says where to look, 2 adds the technique, 3 shows everything. */
  readonly degree: number;
}

export interface Walk {
  readonly kind: "walk";
  readonly steps: readonly Step[];
  /** The step on show; `steps.length` is the finished grid. */
  readonly index: number;
}

/** It describes one game, so any change of the game replaces it. */
export type View = Notice | Hint | Walk | null;

export interface Session extends History {
  readonly view: View;
}

export type Action =
  | { type: "change"; game: Game; view: View }
  | { type: "show"; view: View }
  | { type: "mode"; mode: Game["mode"] }
  | { type: "undo" }
  | { type: "redo" };

export const UNDO_LIMIT = 500;
export const EMPTY_HISTORY: History = { past: [], game: EMPTY_GAME, future: [] };

export function reduce(session: Session, action: Action): Session {
  const { past, game, future, view } = session;
  switch (action.type) {
    case "change":
      if (sameGame(game, action.game)) return { ...session, view: action.view };
      return { past: [...past, game].slice(-UNDO_LIMIT), game: action.game, future: [], view: action.view };
    case "show":
      return { ...session, view: action.view };
    case "mode": {
      // Marked cells stay marked, since they are the reason to go and edit.
      const marked = view?.kind === "notice" && view.flag;
      return { ...session, game: { ...game, mode: action.mode }, view: marked ? view : null };
    }
    case "undo": {
      const previous = past.at(-1);
      return previous ? { past: past.slice(0, -1), game: previous, future: [game, ...future], view: null } : session;
    }
    case "redo": {
      const [next, ...rest] = future;
      return next ? { past: [...past, game], game: next, future: rest, view: null } : session;
    }
  }
}
