// Writing on the grid, by key or by touch.
import { at } from "../game/digits";
import { enter, erase, type Game, isLocked, positionOf, toggleMarks, withColour } from "../game/game";
import { isOrdered, type Point } from "../game/gestures";
import { backspace, type Cursor, cursorAt, extended, pathOf, selectionOf, toggled, typeGiven } from "../game/typing";
import { notice } from "./notices";
import { isUnderWay, kindInHand, type Session, type State } from "./session";
import type { Setter } from "./setter";

export interface Editor {
  readonly select: (cell: number) => void;
  /** These two add to the selection; the second also takes a cell out again. In Edit there is only the cursor. */
  readonly extend: (cell: number) => void;
  readonly toggle: (cell: number) => void;
  /** In Set, makes a rule or a region of the selection. `from` is where a pointer went down. */
  readonly draw: (from?: Point, onGrid?: boolean) => void;
  /** 0 is a blank. In Edit the cursor moves on. */
  readonly type: (digit: number) => void;
  /** Only Play has marks, so elsewhere it types the digit. */
  readonly mark: (digit: number) => void;
  /** Empties the selected cells. */
  readonly erase: () => void;
  readonly backspace: () => void;
  readonly setMode: (mode: Game["mode"]) => void;
  readonly togglePen: (pen: "mark" | "colour") => void;
  readonly toggleAutomatic: () => void;
  readonly togglePause: () => void;
  readonly toggleZoom: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
}

const LOCKED = notice("plain", "That is a given", "To change it, switch to Edit.");
const FULL = notice("plain", "That was the last cell", "They have all been typed. Pick a cell to change it.");

/** Zoom shows about this many cells across, and makes a smaller grid at least this much larger. */
const ZOOMED_CELLS = 9;
const LEAST_ZOOM = 1.6;

/** Makes a command, which gets the fresh state. While the grid is hidden by a pause, it only ends the pause. */
export function unlessPaused<A extends unknown[]>(session: Session, command: (state: State, ...args: A) => void) {
  return (...args: A): void => {
    const state = session.fresh();
    if (state.paused) session.pause(false);
    else command(state, ...args);
  };
}

/** Erasing several cells takes their digits, and only if they have none their marks, and then their colours. */
function erased(game: Game, cells: readonly number[], automatic: boolean): Game {
  const filled = cells.filter((cell) => at(positionOf(game), cell));
  const marked = cells.filter((cell) => at(automatic ? game.struck : game.marks, cell));
  if (filled.length + marked.length === 0 && cells.some((cell) => at(game.colours, cell)))
    return withColour(game, cells, 0);
  return (filled.length > 0 ? filled : cells).reduce((next, cell) => erase(next, cell, automatic), game);
}

function write(session: Session, { game, cursor, preferences }: State, digit: number, pen: State["pen"]): void {
  if (game.mode === "edit") {
    const [next, after] = typeGiven(game, cursor, digit);
    session.change(next, { cursor: after, view: cursor.ended && digit ? FULL : null });
    return;
  }
  const playing = game.mode === "play";
  const cells = selectionOf(cursor).filter((cell) => !isLocked(game, cell));
  if (playing && pen === "colour") session.change(withColour(game, selectionOf(cursor), digit));
  else if (cells.length === 0) session.set({ view: LOCKED });
  else if (!digit) session.change(erased(game, cells, preferences.autoMarks));
  else if (playing && pen === "mark") session.change(toggleMarks(game, cells, digit, preferences.autoMarks));
  else session.change(cells.reduce((next, cell) => enter(next, cell, digit), game));
}

function setMode(session: Session, { game, view, cursor }: State, mode: Game["mode"]): void {
  // Marked cells stay marked, since they are the reason to go and edit; and so does an offer.
  const stays = mode !== "set" && view?.kind === "notice" && (view.flag ?? view.offers);
  session.change({ ...game, mode }, { view: stays ? view : null, cursor: { ...cursor, trail: [] } });
}

function selecting(session: Session, setter: Setter): Pick<Editor, "select" | "extend" | "toggle" | "draw"> {
  const move = (next: (cursor: Cursor, cell: number) => Cursor) => (cell: number) => {
    const { game, cursor } = session.state;
    session.set({ cursor: game.mode === "edit" ? cursorAt(cell) : next(cursor, cell) });
    if (game.mode === "set") setter.release();
  };
  return {
    select: move((_, cell) => cursorAt(cell)),
    extend: move((cursor, cell) => {
      const kind = kindInHand(session.state);
      return extended(cursor, cell, kind !== null && isOrdered(kind));
    }),
    toggle: move(toggled),
    draw(from, onGrid = true) {
      const { game, cursor } = session.state;
      if (game.mode === "set") setter.stroke({ cells: onGrid ? pathOf(cursor) : [], from });
    },
  };
}

export function editorOf(session: Session, setter: Setter): Editor {
  const command = <A extends unknown[]>(run: (state: State, ...args: A) => void) => unlessPaused(session, run);
  const type = (state: State, digit: number, pen: State["pen"]) =>
    kindInHand(state) ? setter.type(digit) : write(session, state, digit, pen);
  function empty(state: State) {
    const { game, cursor, chosen, pen } = state;
    if (kindInHand(state) ?? chosen) setter.remove();
    else if (game.mode === "edit") session.change(enter(game, cursor.cell, 0), { cursor: cursorAt(cursor.cell) });
    else write(session, state, 0, pen);
  }
  return {
    ...selecting(session, setter),
    type: command((state, digit: number) => type(state, digit, state.pen)),
    mark: command((state, digit: number) => type(state, digit, "mark")),
    erase: command(empty),
    backspace: command((state) => {
      if (state.game.mode === "edit") {
        const [game, cursor] = backspace(state.game, state.cursor);
        session.change(game, { cursor });
      } else if (kindInHand(state)) setter.backspace();
      else empty(state);
    }),
    setMode: command((_, mode: Game["mode"]) => setter.inTurn((state) => setMode(session, state, mode))),
    // Marks and colours belong to play, so asking for any while editing starts it.
    togglePen: command((state, pen: State["pen"]) => {
      const { mode } = state.game;
      if (mode === "edit") setMode(session, state, "play");
      if (mode !== "set") session.set({ pen: mode === "edit" || state.pen !== pen ? pen : "digit" });
    }),
    toggleAutomatic: command((state) => {
      const { mode } = state.game;
      if (mode === "edit") setMode(session, state, "play");
      if (mode === "set") session.set({ draftMarks: !state.draftMarks });
      else session.prefer({ autoMarks: mode === "edit" || !state.preferences.autoMarks });
      // A hint speaks of the marks that were on show.
      if (state.view?.kind === "hint") session.set({ view: null });
    }),
    togglePause: command(({ game }) => session.pause(isUnderWay(game))),
    toggleZoom: command(({ game: { plan }, zoom }) => {
      const across = Math.max(plan.outline.rows, plan.outline.columns);
      session.set({ zoom: zoom > 1 ? 1 : Math.max(across / ZOOMED_CELLS, LEAST_ZOOM) });
    }),
    undo: command(() => setter.inTurn(() => session.undo())),
    redo: command(() => setter.inTurn(() => session.redo())),
  };
}
