// The one question at a time that the board has put to the engine: waiting for it, dropping it, and its failure.
import { type Ask, asking, type Command, type Engine, EngineError } from "../engine/api";
import { type Game, sameGame } from "../game/game";
import type { Notice } from "../game/view";
import { notice, sentence } from "./notices";
import type { Session, Task } from "./session";

/** Most answers come sooner, and then no message flickers. */
export const SLOW_MS = 1_000;
const PROBE_MS = 2_000;
/** A full grid, which every command answers at once. */
const PROBE = "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
const RETRY = [{ kind: "retry", label: "Try again" }] as const;

/** These bring another game, so nothing done to the open one makes them stale. */
const isLoading = (task: Task | undefined): boolean => task === "read" || task === "scan" || task === "generate";

export class Inquiry {
  private request = new AbortController();
  /** The game that the question is about. */
  private about?: Game;
  private again?: () => void;
  private next?: () => void;

  constructor(
    private readonly session: Session,
    readonly engine: Engine,
  ) {
    session.subscribe(() => {
      if (this.about && !sameGame(this.about, session.state.game)) this.cancel();
    });
  }

  cancel(): void {
    this.request.abort();
    this.about = this.next = undefined;
    this.session.set({ pending: null });
  }

  retry(): void {
    this.again?.();
  }

  /** Runs a command now, or if a puzzle is on its way, once that has come. */
  afterLoading(command: () => void): void {
    if (isLoading(this.session.state.pending?.task)) this.next = command;
    else command();
  }

  /** `use` gets the answer, unless the question has been dropped by then. */
  run<T>(task: Task, question: (ask: Ask, signal: AbortSignal) => Promise<T>, use: (answer: T) => void): void {
    this.cancel();
    const { signal } = (this.request = new AbortController());
    this.about = isLoading(task) ? undefined : this.session.state.game;
    this.again = () => {
      this.session.set({ view: null });
      this.run(task, question, use);
    };
    this.session.set({ pending: { task, slow: false } });
    const timer = setTimeout(() => signal.aborted || this.session.set({ pending: { task, slow: true } }), SLOW_MS);
    let last: Command | undefined;
    const ask: Ask = (command, request) => {
      last = command;
      return asking(this.engine, signal)(command, request);
    };
    const settle = (finish: (next?: () => void) => void) => {
      clearTimeout(timer);
      this.session.fresh();
      if (signal.aborted) return;
      const { next } = this;
      this.cancel();
      finish(next);
    };
    question(ask, signal).then(
      (answer) =>
        settle((next) => {
          use(answer);
          next?.();
        }),
      (error: unknown) => settle(() => this.report(error as Error, last)),
    );
  }

  private report(error: Error, command: Command | undefined): void {
    const known = error instanceof EngineError;
    const view = notice("bad", known ? error.title : "Something went wrong", sentence(error.message));
    if (!known || !error.passing) this.session.set({ view });
    else if (command) this.watch({ ...view, offers: RETRY }, command);
    else this.session.set({ view: { ...view, offers: RETRY } });
  }

  /** Shows an outage for as long as it lasts. */
  private watch(outage: Notice, command: Command): void {
    const { session, engine } = this;
    const showing = () => session.state.view === outage;
    const back = { ...notice("good", `The ${engine.name} is back`, "It is answering again."), offers: RETRY };
    const request = command === "generate" ? ({ level: "easy" } as const) : { puzzle: PROBE };
    function probe() {
      if (!showing()) return;
      engine.call(command, request, new AbortController().signal).then(
        () => showing() && session.set({ view: back }),
        () => setTimeout(probe, PROBE_MS),
      );
    }
    session.set({ view: outage });
    setTimeout(probe, PROBE_MS);
  }
}
