import { columnOf, rowOf } from "../game/grid";
import type { Session, Walk } from "../game/session";
import type { Commands } from "./useCommands";
import type { Editor } from "./useEditor";
import { useWindowEvent } from "./useWindowEvent";

type Handler = (() => void) | undefined;

/** Whether an event belongs to a text field or a dialog rather than to the board. */
export const isForField = ({ target }: Event): boolean =>
  target instanceof Element && target.closest("dialog[open], textarea, input:not([type=range])") !== null;

function walkKey(key: string, walk: Walk, commands: Commands): Handler {
  const targets: Record<string, number> = {
    ArrowLeft: walk.index - 1,
    ArrowRight: walk.index + 1,
    Home: 0,
    End: walk.steps.length,
  };
  const index = targets[key];
  return index === undefined ? undefined : () => commands.goToStep(walk, index);
}

function moveKey(key: string, { selected, select }: Editor): Handler {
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

function writeKey({ key, code, shiftKey }: KeyboardEvent, editor: Editor): Handler {
  // The character comes first: some layouts need Shift for a plain digit or a full stop.
  if (/^[\d. _]$/.test(key)) return () => editor.type(Number(key) || 0);
  if (shiftKey && /^Digit[1-9]$/.test(code)) return () => editor.mark(Number(code.at(-1)));
  if (key === "Delete") return () => editor.write(0);
  return key === "Backspace" ? editor.backspace : undefined;
}

function handlerFor(event: KeyboardEvent, { game, view }: Session, editor: Editor, commands: Commands): Handler {
  const key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) {
    if (key === "z") return event.shiftKey ? commands.redo : commands.undo;
    return key === "y" ? commands.redo : undefined;
  }
  const onControl = event.target instanceof Element && event.target.closest("button, a, input") !== null;
  if (onControl && (key === " " || key === "enter")) return undefined;
  const shortcuts: Record<string, Handler> = {
    s: commands.solve,
    h: commands.hint,
    e: commands.explain,
    p: editor.togglePencil,
    a: editor.toggleAutomatic,
    escape: commands.dismiss,
    enter: game.mode === "edit" ? commands.solve : undefined,
  };
  if (view?.kind === "walk") return shortcuts[key] ?? walkKey(event.key, view, commands);
  return shortcuts[key] ?? moveKey(event.key, editor) ?? writeKey(event, editor);
}

/** The keys work wherever the focus is, so that typing can start as soon as the page opens. */
export function useKeyboard(session: Session, editor: Editor, commands: Commands): void {
  useWindowEvent("keydown", (event) => {
    const handler = event.altKey || isForField(event) ? undefined : handlerFor(event, session, editor, commands);
    if (!handler) return;
    event.preventDefault();
    // After typing in the grid, Space and Enter must not press whichever button was clicked last.
    const inGrid = session.view?.kind !== "walk" && !event.ctrlKey && !event.metaKey && !/^[a-z]$/i.test(event.key);
    if (inGrid) document.querySelector<HTMLElement>("[role=gridcell][aria-selected=true]")?.focus();
    handler();
  });
}
