// Keeps the findings current. Whenever what a topic is about changes, its finding goes at once and its question is
// dropped, so a late answer never lands on a newer grid.
import { type Ask, asking, type Engine, EngineError } from "../engine/api";
import type { Findings } from "../game/findings";
import type { Session, State } from "./session";

export type Name = keyof Findings;

export interface Topic<Finding> {
  /** All that the answer depends on, or null if none is wanted. */
  readonly about: (state: State) => readonly unknown[] | null;
  /** Milliseconds to wait for a further change. */
  readonly pause?: number;
  /** What is known without asking. */
  readonly meanwhile?: (state: State) => Finding | undefined;
  /** `tell` may be called as often as there is more to tell. It gives whether the answer is still wanted. */
  readonly find: (ask: Ask, state: State, tell: (finding: Finding | undefined) => boolean) => Promise<unknown>;
}

export type Topics = { readonly [N in Name]: Topic<NonNullable<Findings[N]>> };

const RETRY_MS = 5_000;

export class Watcher {
  private readonly asked = new Map<Name, { readonly about: readonly unknown[]; readonly request: AbortController }>();

  constructor(
    private readonly session: Session,
    private readonly engine: Engine,
    private readonly topics: Topics,
  ) {}

  /** Gives the way to stop. */
  start(): () => void {
    const review = () => (Object.keys(this.topics) as Name[]).forEach((name) => this.review(name));
    const leave = this.session.subscribe(review);
    review();
    return () => {
      leave();
      for (const { request } of this.asked.values()) request.abort();
    };
  }

  /** Until the draft changes, or the survey is asked for again. */
  readonly stopSurvey = (): void => {
    this.asked.get("survey")?.request.abort();
    this.note("survey", { ...this.session.state.findings.survey, state: "stopped" });
  };

  readonly surveyAgain = (): void => {
    this.asked.delete("survey");
    this.review("survey");
  };

  private note<N extends Name>(name: N, finding: Findings[N]): void {
    const { findings } = this.session.state;
    if (findings[name] !== finding) this.session.set({ findings: { ...findings, [name]: finding } });
  }

  private review(name: Name): void {
    const { state } = this.session;
    const topic = this.topics[name] as Topic<Findings[Name]>;
    const about = topic.about(state) ?? [];
    const before = this.asked.get(name);
    if (before?.about.length === about.length && about.every((part, index) => part === before.about[index])) return;
    before?.request.abort();
    const request = new AbortController();
    const { signal } = request;
    this.asked.set(name, { about, request });
    this.note(name, about.length > 0 ? topic.meanwhile?.(state) : undefined);
    if (about.length === 0) return;

    const tell = (finding: Findings[Name]) => {
      if (!signal.aborted) this.note(name, finding);
      return !signal.aborted;
    };
    const find = () => {
      if (signal.aborted) return;
      topic.find(asking(this.engine, signal), state, tell).catch((error: unknown) => {
        if (error instanceof EngineError && error.passing) setTimeout(find, RETRY_MS);
      });
    };
    setTimeout(find, topic.pause ?? 0);
  }
}
