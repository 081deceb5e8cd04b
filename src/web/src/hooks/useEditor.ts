import { useState } from "react";
import { enter, type Game, isLocked, toggleMark } from "../game/game";
import { at } from "../game/grid";
import { notice } from "../notices";
import type { Store } from "./useSession";

export interface Editor {
  readonly selected: number;
  /** Whether digits are written as pencil marks. */
  readonly pencil: boolean;
  /** Whether the automatic marks are on show. */
  readonly automatic: boolean;
  readonly select: (cell: number) => void;
  readonly togglePencil: () => void;
  readonly toggleAutomatic: () => void;
  /** Writes in the selected cell; 0 erases. */
  readonly write: (digit: number) => void;
  readonly mark: (digit: number) => void;
  /** Like `write`, but givens run on from cell to cell as text does. */
  readonly type: (digit: number) => void;
  readonly backspace: () => void;
}

const LOCKED = notice("plain", "That is a given", "To change it, switch to Edit.");

export function useEditor({ session: { game }, preferences, dispatch, change, prefer }: Store): Editor {
  const [selected, select] = useState(0);
  const [wantsPencil, setPencil] = useState(false);
  const editing = game.mode === "edit";
  // Marks belong to play, so asking for any while editing starts it.
  const pencil = wantsPencil && !editing;
  const automatic = preferences.autoMarks && !editing;

  function edit(next: Game) {
    if (isLocked(game, selected)) dispatch({ type: "show", view: LOCKED });
    else change(next);
  }
  const mark = (digit: number) => edit(toggleMark({ ...game, mode: "play" }, selected, digit, preferences.autoMarks));
  const write = (digit: number) => (pencil && digit ? mark(digit) : edit(enter(game, selected, digit)));

  return {
    selected,
    pencil,
    automatic,
    select,
    write,
    mark,
    togglePencil() {
      if (editing) dispatch({ type: "mode", mode: "play" });
      setPencil(!pencil);
    },
    toggleAutomatic() {
      if (editing) dispatch({ type: "mode", mode: "play" });
      prefer({ autoMarks: !automatic });
    },
    type(digit) {
      write(digit);
      if (editing) select(Math.min(selected + 1, 80));
    },
    backspace() {
      const cell = editing && !at(game.givens, selected) ? Math.max(selected - 1, 0) : selected;
      edit(enter(game, cell, 0));
      select(cell);
    },
  };
}
