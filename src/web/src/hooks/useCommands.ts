import type { Level } from "../api";
import { EMPTY_GAME, type Game, restart, withoutMistakes } from "../game/game";
import type { Hint, View, Walk } from "../game/session";
import { applyStep, frameAfter, playFrom } from "../game/steps";
import { puzzleText } from "../game/text";
import { notice } from "../notices";
import * as questions from "../questions";
import type { Editor } from "./useEditor";
import type { Store } from "./useSession";

export interface Commands {
  readonly solve: () => void;
  /** Asks for a hint, then reveals it a degree at a time, then applies it. */
  readonly hint: () => void;
  readonly explain: () => void;
  readonly goToStep: (walk: Walk, index: number) => void;
  readonly playFromStep: (walk: Walk) => void;
  readonly fixMistakes: (cells: readonly number[]) => void;
  readonly generate: (level: Level) => void;
  readonly read: (text: string) => void;
  readonly share: () => void;
  readonly clear: () => void;
  readonly restart: () => void;
  readonly undo: () => void;
  readonly redo: () => void;
  readonly dismiss: () => void;
}

export const LINK_PREFIX = "#puzzle=";

function sharing(game: Game): questions.Question {
  return async () => {
    const link = location.href.replace(/#.*/, "") + LINK_PREFIX + puzzleText(game).replaceAll(".", "0");
    const about = "It opens this puzzle, without your entries.";
    try {
      await navigator.clipboard.writeText(link);
      return { view: { ...notice("good", "Link copied", about), link } };
    } catch {
      // There is no clipboard over plain HTTP, and a browser may refuse it.
      return { view: { ...notice("plain", "Copy this link", about), link } };
    }
  };
}

export function useCommands(store: Store, editor: Editor): Commands {
  const { session, dispatch, change, run, prefer } = store;
  const { game, view } = session;
  const show = (next: View) => dispatch({ type: "show", view: next });

  /** Removed candidates would leave no trace on a grid without marks. */
  function advance(next: Game) {
    const struck = next.struck.some((mask, cell) => mask !== game.struck[cell]);
    if (struck && !next.marks.some(Boolean)) prefer({ autoMarks: true });
    change(next);
  }

  const reveal = (hint: Hint) =>
    hint.degree < 3 ? show({ ...hint, degree: hint.degree + 1 }) : advance(applyStep(game, hint.step));

  return {
    solve: () => run("solve", questions.solve),
    hint: () => (view?.kind === "hint" ? reveal(view) : run("hint", questions.hint)),
    explain: () => (view?.kind === "walk" ? show(null) : run("explain", questions.explain)),
    goToStep: (walk, index) => show({ ...walk, index: Math.max(0, Math.min(index, walk.steps.length)) }),
    playFromStep: (walk) => advance(playFrom(game, frameAfter(game, walk.steps, walk.index))),
    fixMistakes: (cells) => change(withoutMistakes(game, cells)),
    generate: (level) => run("generate", questions.generate(level)),
    read: (text) => run("read", questions.read(text)),
    share: () => run("share", sharing(game)),
    clear() {
      change(EMPTY_GAME);
      editor.select(0);
    },
    restart: () => change(restart(game)),
    undo: () => dispatch({ type: "undo" }),
    redo: () => dispatch({ type: "redo" }),
    dismiss: () => show(null),
  };
}
