// What each key does.
import type { Square } from "../game/plan";
import { neighbourOf } from "../game/typing";
import type { Walk } from "../game/view";
import type { Board } from "./board";
import type { Commands } from "./commands";
import type { Editor } from "./editor";
import { kindInHand, type State } from "./session";

export type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey" | "altKey">;
type Handler = (() => void) | undefined;

/** The characters that stand for a blank in pasted text. */
const BLANKS = /^[0 ._xX*·•–—-]$/;

const ARROWS: Record<string, Square> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
/** As they lie on a numeric keypad. */
const SLANTS: Record<string, Square> = { Home: [-1, -1], PageUp: [-1, 1], End: [1, -1], PageDown: [1, 1] };

function walkKey(key: string, walk: Walk, commands: Commands): Handler {
  const targets: Record<string, number> = {
    ArrowLeft: walk.index - 1,
    ArrowRight: walk.index + 1,
    " ": walk.index + 1,
    Home: 0,
    End: walk.steps.length,
  };
  const index = targets[key];
  return index === undefined ? undefined : () => commands.goToStep(index);
}

function moveKey({ key, shiftKey }: Key, { game: { plan }, cursor }: State, { select, extend }: Editor): Handler {
  const direction = ARROWS[key] ?? (shiftKey ? SLANTS[key] : undefined);
  if (direction) return () => (shiftKey ? extend : select)(neighbourOf(plan, cursor.cell, direction));
  const row = plan.cells.filter((cell) => plan.square(cell)[0] === plan.square(cursor.cell)[0]);
  const cell = { Home: row[0], End: row.at(-1) }[key];
  return cell === undefined ? undefined : () => select(cell);
}

/** Whether keys now stand for the figures of a number, or for colours, and not for the puzzle's digits. */
export function typesFigures(state: State): boolean {
  return kindInHand(state)?.digits === 0 || (state.game.mode === "play" && state.pen === "colour");
}

function digitKey({ key, code, shiftKey }: Key, state: State, editor: Editor): Handler {
  const { plan } = state.game;
  if (typesFigures(state)) return /^\d$/.test(key) ? () => editor.type(Number(key)) : undefined;
  // The character comes first: some layouts need Shift for a plain digit.
  const shifted = shiftKey && !/^[\d.]$/.test(key);
  const symbol = shifted && /^Digit\d$/.test(code) ? code.slice(-1) : key.toUpperCase();
  const [digit] = symbol.length === 1 ? plan.read(symbol) : [];
  return digit ? () => (shifted ? editor.mark : editor.type)(digit) : undefined;
}

function eraseKey({ key, code, shiftKey }: Key, { game: { mode } }: State, editor: Editor): Handler {
  if (mode === "edit" && (BLANKS.test(key) || (shiftKey && code === "Digit0"))) return () => editor.type(0);
  if (key === "Delete" || /^[0._]$/.test(key)) return editor.erase;
  // Space is how one presses on, so it never erases.
  if (key === " ") return () => undefined;
  return key === "Backspace" ? editor.backspace : undefined;
}

function shortcutsOf({ session, editor, setter, commands }: Board): Record<string, Handler> {
  const { game, view } = session.state;
  const open = (dialog: State["dialog"]) => () => session.set({ dialog });
  const always = { a: editor.toggleAutomatic, z: editor.toggleZoom, g: open("games"), escape: commands.dismiss };
  if (game.mode === "set") {
    return {
      ...always,
      e: commands.explain,
      k: open("clues"),
      d: () => setter.take("givens"),
      enter: () => editor.draw(),
    };
  }
  const onward = view?.kind === "hint" ? commands.hint : undefined;
  return {
    ...always,
    s: commands.solve,
    h: commands.hint,
    e: commands.explain,
    p: () => editor.togglePen("mark"),
    c: () => editor.togglePen("colour"),
    t: editor.togglePause,
    " ": onward,
    enter: onward ?? (game.mode === "edit" ? commands.solve : undefined),
  };
}

/** Where letters are digits, they write those, and Alt with a letter is its shortcut. */
export function handlerFor(event: Key, board: Board): Handler {
  const { session, editor, commands } = board;
  const { state } = session;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (event.altKey) return undefined;
    if (key === "z") return event.shiftKey ? editor.redo : editor.undo;
    return key === "y" ? editor.redo : undefined;
  }
  const shortcuts = shortcutsOf(board);
  if (event.altKey) {
    const lettered = /[A-Z]/.test(state.game.plan.symbols) && /^Key[A-Z]$/.test(event.code);
    return lettered ? shortcuts[/^[a-z]$/.test(key) ? key : event.code.slice(-1).toLowerCase()] : undefined;
  }
  if (state.view?.kind === "walk") return walkKey(event.key, state.view, commands) ?? shortcuts[key];
  return (
    digitKey(event, state, editor) ?? shortcuts[key] ?? moveKey(event, state, editor) ?? eraseKey(event, state, editor)
  );
}
