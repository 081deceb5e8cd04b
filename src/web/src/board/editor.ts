// Writing on the grid, by key or by touch.
import { enter, erase as erased, type Game, isLocked, toggleMark } from "../game/game";
import { backspace, cursorAt, END, selectedBy, typeGiven } from "../game/typing";
import { notice } from "./notices";
import { isUnderWay, type Session, type State } from "./session";

export interface Editor {
  readonly select: (cell: number) => void;
  /** 0 is a blank. In Edit the cursor moves on. */
  readonly type: (digit: number) => void;
  /** In Edit there are no marks, so it types the digit. */
  readonly mark: (digit: number) => void;
  /** Empties the selected cell. */
  readonly erase: () => void;
  readonly backspace: () => void;
  readonly setMode: (mode: Game["mode"]) => void;
  readonly togglePencil: () => void;
  readonly toggleAutomatic: () => void;
  readonly togglePause: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

const LOCKED = notice("plain", "That is a given", "To change it, switch to Edit.");
const FULL = notice("plain", "That was the last cell", "All 81 have been typed. Pick a cell to change it.");

/** Makes a command, which gets the fresh state. While the grid is hidden by a pause, it only ends the pause. */
export function unlessPaused<A extends unknown[]>(session: Session, command: (state: State, ...args: A) => void) {
  return (...args: A): void => {
    const state = session.fresh();
    if (state.paused) session.pause(false);
    else command(state, ...args);
  };
}

function write(session: Session, { game, cursor, preferences }: State, digit: number, asMark: boolean): void {
  if (game.mode === "edit") {
    const [next, after] = typeGiven(game, cursor, digit);
    session.change(next, { cursor: after, view: cursor.cell === END && digit ? FULL : null });
    return;
  }
  const cell = selectedBy(cursor);
  if (isLocked(game, cell)) {
    session.set({ view: LOCKED });
    return;
  }
  if (!digit) session.change(erased(game, cell, preferences.autoMarks));
  else session.change(asMark ? toggleMark(game, cell, digit, preferences.autoMarks) : enter(game, cell, digit));
}

function setMode(session: Session, { game, view }: State, mode: Game["mode"]): void {
  // Marked cells stay marked, since they are the reason to go and edit; and so does an offer.
  const stays = view?.kind === "notice" && (view.flag ?? view.offers);
  session.change({ ...game, mode }, { view: stays ? view : null });
}

export function editorOf(session: Session): Editor {
  const command = <A extends unknown[]>(run: (state: State, ...args: A) => void) => unlessPaused(session, run);
  const erase = (state: State) => {
    const cell = selectedBy(state.cursor);
    if (state.game.mode === "edit") session.change(enter(state.game, cell, 0), { cursor: cursorAt(cell) });
    else write(session, state, 0, false);
  };
  return {
    select: (cell) => session.set({ cursor: cursorAt(cell) }),
    type: command((state, digit: number) => write(session, state, digit, state.pencil)),
    mark: command((state, digit: number) => write(session, state, digit, true)),
    erase: command(erase),
    backspace: command((state) => {
      if (state.game.mode === "play") {
        erase(state);
        return;
      }
      const [game, cursor] = backspace(state.game, state.cursor);
      session.change(game, { cursor });
    }),
    setMode: command((state, mode: Game["mode"]) => setMode(session, state, mode)),
    // Marks belong to play, so asking for any while editing starts it.
    togglePencil: command((state) => {
      if (state.game.mode === "edit") setMode(session, state, "play");
      session.set({ pencil: state.game.mode === "edit" || !state.pencil });
    }),
    toggleAutomatic: command((state) => {
      if (state.game.mode === "edit") setMode(session, state, "play");
      session.prefer({ autoMarks: state.game.mode === "edit" || !state.preferences.autoMarks });
      // A hint speaks of the marks that were on show.
      if (state.view?.kind === "hint") session.set({ view: null });
    }),
    togglePause: command(({ game }) => session.pause(isUnderWay(game))),
    undo: command(() => session.undo()),
    redo: command(() => session.redo()),
  };
}
