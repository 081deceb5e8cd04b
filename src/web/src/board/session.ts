// One tab's state: the game that it has open, and all that the page shows around it.
import type { Level } from "../engine/api";
import { type Game, isEmpty, isWon, restart, sameGame, samePuzzle } from "../game/game";
import { changed, EMPTY_HISTORY, type History, historyOf, leavesPlayedPuzzle, moved } from "../game/history";
import { type Cursor, cursorAfter, END, openingCursor } from "../game/typing";
import type { Notice, View } from "../game/view";
import type { Drawer } from "../store/drawer";
import { fieldsOf, type Preferences, TAB_KEY } from "../store/format";
import type { Held, Listing, Shelf } from "../store/shelf";

export type Task = "solve" | "hint" | "explain" | "check" | "generate" | "read";

/** What is not part of a stored game. */
interface Surroundings {
  readonly view: View;
  readonly cursor: Cursor;
  /** Whether, in Play, digits are written as pencil marks. */
  readonly pencil: boolean;
  readonly paused: boolean;
  readonly dialog: "new" | "paste" | "games" | "keys" | null;
  /** The question that the engine is working on. */
  readonly pending: { readonly task: Task; readonly slow: boolean } | null;
  readonly preferences: Preferences;
}

export interface State extends Surroundings {
  readonly id: string;
  readonly game: Game;
  /** Milliseconds. */
  readonly played: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly unsaved: boolean;
}

/** Marks belong to play. */
export const showsAutoMarks = ({ game, preferences }: State): boolean => preferences.autoMarks && game.mode === "play";

const isOver = (game: Game) => game.solved.some(Boolean) || isWon(game);

/** Whether there is a puzzle to work on, and so a time to take. */
export const isUnderWay = (game: Game): boolean => game.mode === "play" && game.givens.some(Boolean) && !isOver(game);

/** A longer gap between two ticks is a computer that was asleep. */
const LONGEST_TICK_MS = 5_000;

const PARTED: Record<NonNullable<Held["parted"]>, Notice> = {
  crossed: {
    kind: "notice",
    tone: "warning",
    title: "This game is now two",
    text: "Another tab moved in it at the same time. Both versions are under Games.",
  },
  removed: {
    kind: "notice",
    tone: "warning",
    title: "This game was removed in another tab",
    text: "It is still open here, so a copy is kept under Games.",
  },
};

function readCursor(stored: unknown): Cursor | undefined {
  const { cell, typed } = fieldsOf(stored);
  const sound = typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell < END + Number(typed === true);
  return sound ? { cell, typed: typed === true } : undefined;
}

export class Session {
  state: State;
  private held: Held;
  /** The game before this one, where Undo leads until a move is made here; and then where Redo leads. */
  private before?: string;
  private after?: Held;
  /** The game that Restart has just left, with its time, which Undo gives back. */
  private restarted?: { readonly game: Game; readonly played: number };
  private readonly listeners = new Set<() => void>();

  constructor(
    private readonly shelf: Shelf,
    private readonly tab: Drawer,
  ) {
    const { open, before, cursor } = tab.recall(TAB_KEY);
    const id = typeof open === "string" ? open : shelf.list()[0]?.id;
    const imported = shelf.importVersion1(Date.now());
    this.held = imported ?? shelf.open(id ?? "") ?? shelf.add(EMPTY_HISTORY);
    if (!imported && typeof before === "string") this.before = before;
    else if (imported && isEmpty(imported.history.game)) this.before = shelf.list()[0]?.id;
    const opening = this.arrive();
    const kept = this.held.id === open || isEmpty(this.history.game) ? readCursor(cursor) : undefined;
    const quiet = { dialog: null, pending: null, pencil: false, preferences: shelf.preferences() };
    this.state = this.snapshot({ ...quiet, ...opening, cursor: kept ?? opening.cursor });
    this.rememberTab();
  }

  get history(): History {
    return this.held.history;
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** The id of the game that Undo would open. */
  private get wayBack(): string | undefined {
    const { past, future } = this.history;
    return past.length > 0 ? undefined : (this.held.clock?.earlier ?? (future.length === 0 ? this.before : undefined));
  }

  private snapshot(surroundings: Surroundings): State {
    const { id, history } = this.held;
    return {
      ...surroundings,
      id,
      game: history.game,
      played: this.shelf.clock(id).played,
      canUndo: history.past.length > 0 || this.wayBack !== undefined,
      canRedo: history.future.length > 0 || (this.after ?? this.held.clock?.later) !== undefined,
      unsaved: this.shelf.unsaved,
    };
  }

  private rememberTab(): void {
    this.tab.keep(TAB_KEY, { open: this.held.id, before: this.before, cursor: this.state.cursor });
  }

  set(changes: Partial<Surroundings>): void {
    const { id, cursor } = this.state;
    const { parted } = this.held;
    this.held.parted = undefined;
    this.state = this.snapshot({ ...this.state, ...changes, ...(parted && { view: PARTED[parted] }) });
    if (id !== this.state.id || cursor !== this.state.cursor) this.rememberTab();
    for (const listener of this.listeners) listener();
  }

  /** The state, once it has caught up with the other tabs. Every change starts from this. */
  fresh(): State {
    this.shelf.refresh();
    const { game, view, preferences } = this.state;
    const { theme } = this.shelf.preferences();
    this.set({ view: sameGame(game, this.history.game) ? view : null, preferences: { ...preferences, theme } });
    return this.state;
  }

  prefer(changes: Partial<Preferences>): void {
    this.shelf.prefer(changes);
    this.set({ preferences: { ...this.state.preferences, ...changes } });
  }

  private store(history: History): void {
    if (history === this.history) return;
    this.after = undefined;
    this.shelf.save(this.held, history);
    this.stamp(this.running);
  }

  change(game: Game, surroundings: Partial<Surroundings> = {}): void {
    const { history } = this;
    if (leavesPlayedPuzzle(history, game)) {
      const { played } = this.shelf.clock(this.held.id);
      this.store(moved(history, history.future.length));
      this.held = this.shelf.add(history);
      this.shelf.show(this.held);
      this.shelf.setClock(this.held, { played, seen: Date.now() });
    }
    if (!samePuzzle(history.game, game)) this.shelf.setClock(this.held, { level: undefined });
    this.store(changed(history, game));
    this.set({ view: null, ...surroundings });
  }

  private step(steps: 1 | -1): void {
    const from = this.history.game;
    this.store(moved(this.history, steps));
    if (!samePuzzle(from, this.history.game)) this.shelf.setClock(this.held, { level: undefined });
    if (this.restarted?.game === this.history.game) {
      this.shelf.setClock(this.held, { played: this.restarted.played + this.shelf.clock(this.held.id).played });
      this.restarted = undefined;
    }
    this.set({ view: null, cursor: cursorAfter(from, this.history.game, steps > 0) ?? this.state.cursor });
  }

  undo(): void {
    const left = this.held;
    const back = this.shelf.open(this.wayBack ?? "");
    if (!back) {
      this.step(-1);
      return;
    }
    this.turnTo(back, undefined);
    this.after = left;
    this.set({});
  }

  redo(): void {
    const later = this.history.future.length === 0 ? this.shelf.open(this.held.clock?.later ?? "") : undefined;
    const next = this.after ?? later;
    if (next) this.turnTo(next, this.held.id);
    else this.step(1);
  }

  /** Back to the givens, and to no time at all. */
  restart(): void {
    const { game } = this.history;
    this.change(restart(game));
    this.restarted = { game, played: this.state.played };
    this.shelf.setClock(this.held, { played: 0 });
    this.set({});
  }

  /** Puts the held game on show, as it was left. */
  private arrive(): Pick<Surroundings, "view" | "paused" | "cursor"> {
    this.shelf.show(this.held);
    this.stamp(false);
    return { view: null, paused: this.held.clock?.paused ?? false, cursor: openingCursor(this.history.game) };
  }

  private turnTo(held: Held, before: string | undefined): void {
    [this.held, this.before, this.after] = [held, before, undefined];
    this.set(this.arrive());
  }

  /** Starts a game, and leaves the open one in the list. */
  start(game: Game): void {
    this.turnTo(this.shelf.add(historyOf(game)), isEmpty(this.history.game) ? this.before : this.held.id);
  }

  open(id: string): void {
    const held = this.shelf.open(id);
    if (held && held !== this.held) this.turnTo(held, undefined);
  }

  /** Stays with this puzzle, or opens its latest unfinished game. Returns false if there is none. */
  resume(puzzle: Game): boolean {
    if (samePuzzle(puzzle, this.history.game)) return true;
    const found = this.games().find(({ game }) => samePuzzle(game, puzzle) && !isOver(game));
    if (found) this.open(found.id);
    return found !== undefined;
  }

  games(): Listing[] {
    return this.shelf.list();
  }

  /** Notes the level of a game for the list, unless it has become another puzzle since it was asked for. */
  grade(id: string, puzzle: Game, level: Level): void {
    const held = this.shelf.open(id);
    if (held && samePuzzle(held.history.game, puzzle)) this.shelf.setClock(held, { level });
  }

  /** Gives the way to put it back. The open game stays. */
  remove(id: string): (() => void) | undefined {
    if (id === this.held.id) return undefined;
    const putBack = this.shelf.remove(id);
    if (id === this.before) this.before = undefined;
    if (id === this.after?.id) this.after = undefined;
    this.set({});
    return () => {
      putBack();
      this.set({});
    };
  }

  /** Moves the game to the head of the list, and counts the time since it was last seen if that was play. */
  private stamp(running: boolean): void {
    const now = Date.now();
    const { played, seen } = this.shelf.clock(this.held.id);
    const gained = running && now - seen < LONGEST_TICK_MS ? Math.max(now - seen, 0) : 0;
    this.shelf.setClock(this.held, { played: played + gained, seen: now });
  }

  private get running(): boolean {
    return !this.state.paused && isUnderWay(this.state.game);
  }

  /** To be called every second that the page is on show. Two windows on one game count its time once. */
  tick(): void {
    if (!this.running) return;
    this.shelf.refresh();
    this.stamp(true);
    this.set({});
  }

  /** The page is on show again, and the time away was not play. */
  wake(): void {
    this.fresh();
    this.stamp(false);
  }

  pause(paused: boolean): void {
    this.stamp(this.running);
    this.shelf.setClock(this.held, { paused });
    this.set({ paused });
  }
}
