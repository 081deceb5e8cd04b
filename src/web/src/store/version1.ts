// Version 1 of the stored format: one undo history, which ran through every puzzle. Every release must still read it.
import { changesIn, EMPTY_GAME, type Game, isEmpty } from "../game/game";
import type { History } from "../game/history";
import { hashOf, parse } from "./fields";
import { type Preferences, readGame, readPreferences } from "./format";

export const VERSION_1_KEY = "pencilmark.board";

export interface Part {
  /** The same for the same position, so that a part is brought in once, by whichever tab and whatever else changes. */
  readonly id: string;
  readonly history: History;
  /** Whether it was on show. */
  readonly open: boolean;
}

export interface Version1 {
  /** The history, cut into one game for each puzzle. */
  readonly parts: readonly Part[];
  readonly preferences: Preferences;
}

const readMoments = (value: unknown) => (Array.isArray(value) ? value.flatMap((each) => readGame(each) ?? []) : []);

/** Typing changes one given at a time, so a greater change starts another puzzle. An empty board goes with the next. */
function runsOf(moments: readonly Game[]): Game[][] {
  const runs: Game[][] = [];
  for (const moment of moments) {
    const run = runs.at(-1) ?? [];
    const before = run.at(-1);
    if (before && (run.every(isEmpty) || changesIn("givens", before, moment).length < 2)) run.push(moment);
    else runs.push([moment]);
  }
  return runs;
}

/** Keeps whatever is sound. Null if the text is not version 1. */
export function readVersion1(text: string | null): Version1 | null {
  const fields = parse(text, [1]);
  if (!("version" in fields)) return null;
  const shown = readGame(fields.game) ?? EMPTY_GAME;
  const ids = new Set<string>();
  const parts = runsOf([...readMoments(fields.past), shown, ...readMoments(fields.future)]).map((run) => {
    const open = run.includes(shown);
    const index = open ? run.indexOf(shown) : run.length - 1;
    const game = run[index] ?? shown;
    let id = `v1-${hashOf([game.givens, game.excluded, game.entries, game.solved, game.marks, game.struck].join())}`;
    while (ids.has(id)) id += "+";
    ids.add(id);
    return { id, open, history: { past: run.slice(0, index), game, future: run.slice(index + 1) } };
  });
  return { parts, preferences: readPreferences(fields) };
}
