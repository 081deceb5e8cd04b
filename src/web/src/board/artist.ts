// Gets plans and their drawings from the engine, which refuses rules that are not well formed.
import { type Ask, causeOf, type Replies, type Request, unreadable } from "../engine/api";
import type { Drawing } from "../game/findings";
import { emptyGame, type Game } from "../game/game";
import { type Definition, type Outline, Plan } from "../game/plan";

/** Enough that undo and redo in a draft seldom wait for one. */
const DRAWINGS_KEPT = 100;

function drawn({ definition, drawing, ...reply }: Replies["draw"]): [Definition, Drawing] {
  if (!definition || !drawing) throw unreadable(causeOf(reply));
  return [definition, drawing];
}

export class Artist {
  private readonly drawings = new Map<string, Drawing>();

  known(plan: Plan): Drawing | undefined {
    return this.drawings.get(plan.key);
  }

  private keep(outline: Omit<Outline, "groups">, drawing: Drawing): Plan {
    const groups = drawing.groups.flatMap(({ rule, cells }) => (rule === null ? [] : [cells]));
    const plan = new Plan({ ...outline, groups });
    this.drawings.set(plan.key, drawing);
    for (const key of [...this.drawings.keys()].slice(0, -DRAWINGS_KEPT)) this.drawings.delete(key);
    return plan;
  }

  /** The plan of an outline whose rules have changed. */
  async plan(ask: Ask, outline: Outline): Promise<Plan> {
    const bare = new Plan(outline);
    const [, drawing] = drawn(await ask("draw", { puzzle: bare.definition(bare.blank), diagonals: "lines" }));
    return this.keep(outline, drawing);
  }

  /** A new game of a puzzle in any form. */
  async game(ask: Ask, puzzle: Request["puzzle"], doubt?: string): Promise<Game> {
    const [{ givens, ...outline }, drawing] = drawn(await ask("draw", { puzzle, diagonals: "lines" }));
    const game = emptyGame(this.keep({ ...outline, doubt }, drawing), "play");
    return { ...game, givens: givens.filter((given) => given !== null) };
  }
}
