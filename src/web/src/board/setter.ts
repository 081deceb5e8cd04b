// Changing a draft's rules. The engine sees each change before it is made, so the changes wait their turn, and each
// starts from what the one before it left.
import { type Ask, asking, type Engine, EngineError } from "../engine/api";
import { blankDefinition, type GridChoice } from "../game/choices";
import type { Kind } from "../game/findings";
import { withPlan } from "../game/game";
import { firstValue, latestRule, meaningOf, type Stroke, withoutTyped, withRegion, withTyped } from "../game/gestures";
import { type Outline, type Rule, samePlan } from "../game/plan";
import { cursorAt } from "../game/typing";
import type { Artist } from "./artist";
import { capitalized, notice, sentence } from "./notices";
import { type Chosen, kindInHand, type Session, type State, type Tool } from "./session";

export class Setter {
  private queue: Promise<void> | null = null;
  /** The first area of a clone, until its copy is placed. */
  private half: readonly number[] = [];
  private readonly ask: Ask;

  constructor(
    private readonly session: Session,
    engine: Engine,
    private readonly artist: Artist,
  ) {
    this.ask = asking(engine, new AbortController().signal);
  }

  /** Runs a task now, or once the changes before it are made. */
  inTurn(task: (state: State) => unknown): void {
    const run = () => task(this.session.fresh());
    const work = this.queue ? this.queue.then(run) : run();
    if (!(work instanceof Promise)) return;
    const queue: Promise<void> = work
      .catch((error: unknown) => {
        const title = error instanceof EngineError && error.passing ? error.title : "That cannot be set";
        this.session.set({ view: notice("bad", title, sentence((error as Error).message)) });
      })
      .then(() => {
        if (this.queue === queue) this.queue = null;
      });
    this.queue = queue;
  }

  private async change({ id, game }: State, changes: Partial<Outline>, chosen: Chosen | null = null, amending = false) {
    // Once a setter has changed its rules, a puzzle is what was entered.
    const doubt = changes.rules ? undefined : game.plan.outline.doubt;
    const plan = await this.artist.plan(this.ask, { ...game.plan.outline, doubt, ...changes });
    const now = this.session.fresh();
    if (now.id !== id || !samePlan(now.game.plan, game.plan)) return;
    if (samePlan(plan, game.plan)) this.session.set({ view: null, chosen: chosen && { ...chosen, changed: amending } });
    else this.session.change(withPlan(now.game, plan), { chosen }, amending);
  }

  /** Null deletes the rule. */
  private put(state: State, index: number, rule: Rule | null, chosen: Chosen | null = null, amending = false) {
    const { rules } = state.game.plan.outline;
    const next = [...rules.slice(0, index), ...(rule ? [rule] : []), ...rules.slice(index + 1)];
    return this.change(state, { rules: next }, chosen, amending);
  }

  readonly take = (tool: Tool): void => {
    this.half = [];
    this.session.set({ tool, view: null });
    this.release();
  };

  readonly release = (): void => this.inTurn(({ chosen }) => chosen && this.session.set({ chosen: null }));

  /** Picks a rule, and takes up its tool. */
  readonly choose = (index: number): void =>
    this.inTurn(({ game, findings, tool }) => {
      const kind = findings.kinds?.find(({ keyword }) => keyword === game.plan.outline.rules[index]?.kind);
      this.session.set({ view: null, chosen: { index }, tool: kind && kind.shape !== "grid" ? kind : tool });
    });

  readonly stroke = (stroke: Stroke): void => {
    const { tool, cursor } = this.session.state;
    if (tool === "givens") return;
    this.session.set({ cursor: cursorAt(cursor.cell) });
    this.inTurn((state) => (tool === "regions" ? this.region(state, stroke) : this.draw(state, tool, stroke)));
  };

  private region(state: State, { cells }: Stroke) {
    return cells.length > 1 && this.change(state, { regions: withRegion(state.game.plan, cells) });
  }

  private async draw(state: State, kind: Kind, stroke: Stroke): Promise<void> {
    const { plan } = state.game;
    const { half } = this;
    const title = capitalized(kind.name);
    this.half = kind.shape === "clone" && half.length === 0 ? [...new Set(stroke.cells)] : [];
    if (this.half.length > 0) {
      const waiting = notice("plain", title, `Now tap where ${plan.names(this.half.slice(0, 1)).join()} comes again.`);
      this.session.set({ view: { ...waiting, flag: "ambiguous", cells: this.half } });
      return;
    }
    const meaning = meaningOf(plan, kind, stroke, half);
    if ("advice" in meaning) {
      this.session.set({ view: notice("plain", title, meaning.advice) });
      return;
    }
    await this.put(state, meaning.index, meaning.rule, { index: meaning.index, changed: true });
  }

  /** The rule that a key is for: the chosen one, or else that of the tool's kind at the cursor. */
  private target(state: State, kind: Kind | null, cell: number): [Chosen, Rule] | [] {
    const { plan } = state.game;
    const chosen = state.chosen ?? { index: kind ? latestRule(plan, kind, (cells) => cells.includes(cell)) : -1 };
    const rule = plan.outline.rules[chosen.index];
    return rule ? [chosen, rule] : [];
  }

  /** Runs an edit of that rule in its turn, with the tool and the cursor as they are now. */
  private onTarget(edit: (state: State, chosen: Chosen, rule: Rule, kind: Kind | null) => unknown): void {
    const [kind, { cell }] = [kindInHand(this.session.state), this.session.state.cursor];
    this.inTurn((state) => {
      const [chosen, rule] = this.target(state, kind, cell);
      return chosen && rule && edit(state, chosen, rule, kind);
    });
  }

  readonly type = (digit: number): void =>
    this.onTarget((state, { index, typed = false, changed }, rule, kind) => {
      const next = kind && withTyped(kind, rule, digit, typed);
      return next && this.put(state, index, next, { index, typed: true, changed: true }, changed);
    });

  /** Takes back what was typed for a rule, a digit at a time, and then the rule. */
  readonly backspace = (): void =>
    this.onTarget((state, chosen, rule, kind) => {
      const { index, typed, changed } = chosen;
      if (!typed || !kind) return this.put(state, index, null);
      const shorter = withoutTyped(rule);
      const next = shorter ?? { ...rule, value: firstValue(kind) };
      return this.put(state, index, next, { ...chosen, typed: shorter !== null }, changed);
    });

  readonly remove = (): void => this.onTarget((state, { index }) => this.put(state, index, null));

  /** Turns a rule of the whole grid on or off. */
  readonly toggle = ({ keyword }: Kind): void =>
    this.inTurn((state) => {
      const { rules } = state.game.plan.outline;
      const others = rules.filter(({ kind }) => kind !== keyword);
      return this.change(state, { rules: others.length < rules.length ? others : [...rules, { kind: keyword }] });
    });

  readonly describe = (member: "title" | "author" | "prose", text: string): void =>
    this.inTurn((state) => this.change(state, { [member]: text.trim() || undefined }));

  readonly resetRegions = (): void =>
    this.inTurn(async (state) => {
      const { plan } = await this.artist.game(this.ask, blankDefinition(state.game.plan.outline));
      await this.change(state, { regions: plan.outline.regions });
    });

  /** Starts a draft, and leaves the open game in the list. */
  readonly start = (grid: Omit<GridChoice, "name">): void =>
    this.inTurn(async () =>
      this.session.start({ ...(await this.artist.game(this.ask, blankDefinition(grid))), mode: "set" }),
    );
}
