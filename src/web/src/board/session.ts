// One tab's state: the game that it has open, and all that the page shows around it.
import type { Findings, Kind, Level } from "../game/findings";
import { type Game, hasPuzzle, isEmpty, isWon, restart, sameGame, samePuzzle } from "../game/game";
import { amended, changed, EMPTY_HISTORY, type History, historyOf, leavesPlayedPuzzle, moved } from "../game/history";
import type { Photo } from "../game/photo";
import { type Cursor, cursorAfter, cursorAt, openingCursor } from "../game/typing";
import type { Notice, View } from "../game/view";
import type { Drawer } from "../store/drawer";
import { fieldsOf, isWhole } from "../store/fields";
import { type Preferences, TAB_KEY } from "../store/format";
import type { Held, Listing, Shelf } from "../store/shelf";

export type Task = "solve" | "hint" | "explain" | "check" | "generate" | "read" | "scan";

/** What a drag or a key does in Set. */
export type Tool = "givens" | "regions" | Kind;

/** The rule that a setter is working on. */
export interface Chosen {
  readonly index: number;
  /** Whether it has been changed since it was picked, so that what is typed belongs to the same undo step. */
  readonly changed?: boolean;
  readonly typed?: boolean;
}

/** What is not part of a stored game. */
export interface Surroundings {
  readonly view: View;
  readonly cursor: Cursor;
  /** What a digit writes in Play. */
  readonly pen: "digit" | "mark" | "colour";
  readonly tool: Tool;
  readonly chosen: Chosen | null;
  /** Whether a draft shows its true candidates. */
  readonly draftMarks: boolean;
  /** 1 shows the whole grid. */
  readonly zoom: number;
  readonly paused: boolean;
  readonly dialog: "new" | "paste" | "picture" | "games" | "keys" | "clues" | "grid" | "export" | null;
  /** The question that the engine is working on. */
  readonly pending: { readonly task: Task; readonly slow: boolean } | null;
  readonly findings: Findings;
  readonly preferences: Preferences;
}

export interface State extends Surroundings {
  readonly id: string;
  readonly game: Game;
  /** The picture that the givens were read from, while they are being edited. */
  readonly photo: Photo | undefined;
  /** Milliseconds. */
  readonly played: number;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly unsaved: boolean;
}

/** Whether the marks on show are the engine's: every candidate in Play, and the true ones in Set. */
export const showsAutoMarks = ({ game, preferences, draftMarks }: State): boolean =>
  game.mode === "set" ? draftMarks : preferences.autoMarks && game.mode === "play";

/** The kind of rule that a drag makes now, if any. */
export const kindInHand = ({ game, tool }: State): Kind | null =>
  game.mode === "set" && typeof tool === "object" ? tool : null;

const isOver = (game: Game) => game.solved.some(Boolean) || isWon(game);

/** Whether there is a puzzle to work on, and so a time to take. */
export const isUnderWay = (game: Game): boolean => game.mode === "play" && hasPuzzle(game) && !isOver(game);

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

function readCursor(stored: unknown, { plan }: Game): Cursor | undefined {
  const { cell, typed, ended } = fieldsOf(stored);
  return isWhole(cell, 0, plan.cells.length - 1) ? { cell, typed: typed === true, ended: ended === true } : undefined;
}

export class Session {
  state: State;
  private held: Held;
  /** The game before this one, where Undo leads until a move is made here; and then where Redo leads. */
  private before?: string;
  private after?: Held;
  /** The game that Restart has just left, with its time, which Undo gives back. */
  private restarted?: { readonly game: Game; readonly played: number };
  /** The empty draft that this page made last. */
  private drafted?: string;
  /** They are too large to store, so they last as long as the page. */
  private readonly photos = new WeakMap<Held, Photo | undefined>();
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
    const kept =
      this.held.id === open || isEmpty(this.history.game) ? readCursor(cursor, this.history.game) : undefined;
    const quiet = {
      dialog: null,
      pending: null,
      pen: "digit",
      draftMarks: true,
      findings: {},
      preferences: shelf.preferences(),
    } as const;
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
      photo: history.game.mode === "edit" ? this.photos.get(this.held) : undefined,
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
    const { game, preferences } = this.state;
    const { theme } = this.shelf.preferences();
    const stale = sameGame(game, this.history.game) ? {} : { view: null, chosen: null };
    this.set({ ...stale, preferences: { ...preferences, theme } });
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

  /** The open game stays in the list, at its latest move. */
  private goOnInCopy(): void {
    const { id, history } = this.held;
    const [{ played }, photo] = [this.shelf.clock(id), this.photos.get(this.held)];
    this.store(moved(history, history.future.length));
    this.held = this.shelf.add(history);
    this.photos.set(this.held, photo);
    this.shelf.show(this.held);
    this.shelf.setClock(this.held, { played, seen: Date.now() });
  }

  /** With `amending`, the change is part of the last undo step. */
  change(game: Game, surroundings: Partial<Surroundings> = {}, amending = false): void {
    const { history } = this;
    if (leavesPlayedPuzzle(history, game)) this.goOnInCopy();
    if (!samePuzzle(history.game, game)) this.shelf.setClock(this.held, { level: undefined });
    this.store(amending ? amended(history, game) : changed(history, game));
    this.set({ view: null, chosen: null, ...surroundings });
  }

  /** Notes that the full grid breaks no rule. It is no move, so whatever the player is doing goes on. */
  confirm(): void {
    const { game, view, chosen } = this.state;
    this.change({ ...game, confirmed: true }, { view, chosen });
  }

  private step(steps: 1 | -1): void {
    const from = this.history.game;
    this.store(moved(this.history, steps));
    if (!samePuzzle(from, this.history.game)) this.shelf.setClock(this.held, { level: undefined });
    if (this.restarted?.game === this.history.game) {
      this.shelf.setClock(this.held, { played: this.restarted.played + this.shelf.clock(this.held.id).played });
      this.restarted = undefined;
    }
    this.set({
      view: null,
      chosen: null,
      cursor: cursorAfter(from, this.history.game, steps > 0) ?? this.state.cursor,
    });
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
  private arrive(): Pick<Surroundings, "view" | "paused" | "cursor" | "chosen" | "tool" | "zoom"> {
    this.shelf.show(this.held);
    this.stamp(false);
    const photo = this.photos.get(this.held);
    const cursor = photo ? cursorAt(photo.doubtful[0] ?? 0) : openingCursor(this.history.game);
    return { view: null, chosen: null, tool: "givens", zoom: 1, paused: this.held.clock?.paused ?? false, cursor };
  }

  private turnTo(held: Held, before: string | undefined): void {
    [this.held, this.before, this.after] = [held, before, undefined];
    this.set(this.arrive());
  }

  /** Starts a game, and leaves the open one in the list, unless that is a draft on which nothing was ever set. */
  start(game: Game, photo?: Photo): void {
    const { id, history } = this.held;
    const { past, game: left, future } = history;
    const unused = left.mode === "set" && past.length + future.length === 0 && !hasPuzzle(left) && this.drafted === id;
    const held = this.shelf.add(historyOf(game));
    this.photos.set(held, photo);
    this.drafted = game.mode === "set" ? held.id : undefined;
    this.turnTo(held, unused || isEmpty(left) ? this.before : id);
    if (unused) this.remove(id);
  }

  open(id: string): void {
    const held = this.shelf.open(id);
    if (held && held !== this.held) this.turnTo(held, undefined);
  }

  /** Opens the latest unfinished game of this puzzle, other than the open one. Returns false if there is none. */
  resume(puzzle: Game): boolean {
    const found = this.games().find(({ id, game }) => id !== this.held.id && samePuzzle(game, puzzle) && !isOver(game));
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
    // A notice shows through a pause, so the one from before it goes.
    this.set({ paused, view: paused && this.state.view?.kind === "notice" ? null : this.state.view });
  }
}
