// What each key does.
import { columnOf, rowOf } from "../game/grid";
import { selectedBy } from "../game/typing";
import type { Walk } from "../game/view";
import type { Board } from "./board";
import type { Commands } from "./commands";
import type { Editor } from "./editor";

export type Key = Pick<KeyboardEvent, "key" | "code" | "shiftKey" | "ctrlKey" | "metaKey">;
type Handler = (() => void) | undefined;

/** The characters that stand for a blank in pasted text. */
const BLANKS = /^[0 ._xX*·•–—-]$/;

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

function moveKey(key: string, selected: number, { select }: Editor): Handler {
  const [row, column] = [rowOf(selected), columnOf(selected)];
  const targets: Record<string, number> = {
    ArrowUp: (selected + 72) % 81,
    ArrowDown: (selected + 9) % 81,
    ArrowLeft: row * 9 + ((column + 8) % 9),
    ArrowRight: row * 9 + ((column + 1) % 9),
    Home: row * 9,
    End: row * 9 + 8,
  };
  const cell = targets[key];
  return cell === undefined ? undefined : () => select(cell);
}

function writeKey({ key, code, shiftKey }: Key, editing: boolean, editor: Editor): Handler {
  // The character comes first: some layouts need Shift for a plain digit or a full stop.
  if (/^[\d._]$/.test(key)) return () => editor.type(Number(key) || 0);
  if (shiftKey && /^Digit[1-9]$/.test(code)) return () => editor.mark(Number(code.at(-1)));
  if (editing && (BLANKS.test(key) || (shiftKey && code === "Digit0"))) return () => editor.type(0);
  if (key === "Delete") return editor.erase;
  return key === "Backspace" ? editor.backspace : undefined;
}

export function handlerFor(event: Key, { session, editor, commands }: Board): Handler {
  const { game, view, cursor } = session.state;
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? editor.redo : editor.undo;
    return key === "y" ? editor.redo : undefined;
  }
  const editing = game.mode === "edit";
  const shortcuts: Record<string, Handler> = {
    s: commands.solve,
    h: commands.hint,
    e: commands.explain,
    p: editor.togglePencil,
    a: editor.toggleAutomatic,
    t: editor.togglePause,
    g: () => session.set({ dialog: "games" }),
    escape: commands.dismiss,
    enter: editing ? commands.solve : undefined,
  };
  if (view?.kind === "walk") return shortcuts[key] ?? walkKey(event.key, view, commands);
  // Space is how one presses on, so in Play it never erases.
  if (view?.kind === "hint" && (key === " " || key === "enter")) return commands.hint;
  if (key === " " && !editing) return () => undefined;
  return shortcuts[key] ?? moveKey(event.key, selectedBy(cursor), editor) ?? writeKey(event, editing, editor);
}
