// Everything that a button or a key can ask for, beyond writing on the grid.
import type { Engine, Request } from "../engine/api";
import { EMPTY_GAME, type Game, isEmpty, isPlayed, isWon, restart, sameGame, samePuzzle } from "../game/game";
import { applyHint } from "../game/hints";
import { momentsOf } from "../game/history";
import { withoutLink } from "../game/links";
import type { Pixels } from "../game/photo";
import { frameAfter, playFrom } from "../game/steps";
import { gameFrom } from "../game/text";
import { cursorAt } from "../game/typing";
import type { Notice, Offer, Spot } from "../game/view";
import type { Artist } from "./artist";
import { unlessPaused } from "./editor";
import { Inquiry } from "./inquiry";
import { doubtNotice, notice } from "./notices";
import * as questions from "./questions";
import type { Session, State, Task } from "./session";
import type { Setter } from "./setter";

const RESUMED = notice("plain", "You have this puzzle already", "It is the same puzzle, so your progress is kept.");
const PROPER = notice("good", "That is a proper puzzle", "It has exactly one solution.");
const REPLACED: Notice = {
  ...notice("plain", "This replaces your game", "Undo brings back your own entries and marks."),
  offers: [{ kind: "undo", label: "Back to my game" }],
};

export class Commands {
  private readonly inquiry: Inquiry;
  private readonly memo: questions.Memo = {};

  constructor(
    private readonly session: Session,
    readonly engine: Engine,
    private readonly artist: Artist,
    private readonly setter: Setter,
  ) {
    this.inquiry = new Inquiry(session, engine);
  }

  private act(command: (state: State) => void): void {
    unlessPaused(this.session, command)();
  }

  /** An answer keeps the mode, which may have been switched while it was on its way. */
  private change(game: Game, view: State["view"] = null): void {
    this.session.change({ ...game, mode: this.session.state.game.mode }, { view });
  }

  private put(task: Task, question: questions.Question): void {
    this.inquiry.afterLoading(() => {
      const { game, preferences } = this.session.state;
      const lack = questions.lackOfPuzzle(game);
      if (lack) {
        this.session.set({ view: lack });
        return;
      }
      this.inquiry.run(
        task,
        (ask) => question(ask, game, preferences.autoMarks),
        (outcome) => {
          // A hint is about the marks on show, and Auto may have been pressed since.
          if (task === "hint" && this.session.state.preferences.autoMarks !== preferences.autoMarks) {
            this.put(task, question);
          } else this.change(outcome.game ?? game, outcome.view);
        },
      );
    });
  }

  readonly solve = (): void => this.act(() => this.put("solve", questions.solve));

  /** Asks for a hint, then reveals it a degree at a time, then applies it. */
  readonly hint = (): void =>
    this.act(({ game, view, preferences }) => {
      if (view?.kind !== "hint")
        this.put("hint", questions.hint(this.memo, view?.kind !== "notice" || view.flag !== "stale"));
      else if (view.degree < 3) this.session.set({ view: { ...view, degree: view.degree + 1 } });
      else this.session.change(applyHint(game, view, preferences.autoMarks));
    });

  readonly explain = (): void =>
    this.act(({ view }) => (view?.kind === "walk" ? this.dismiss() : this.put("explain", questions.explain)));

  readonly goToStep = (index: number): void =>
    this.act(({ view }) => {
      if (view?.kind !== "walk") return;
      this.session.set({ view: { ...view, spot: undefined, index: Math.max(0, Math.min(index, view.steps.length)) } });
    });

  readonly playFromStep = (): void =>
    this.act(({ game, view, preferences }) => {
      if (view?.kind !== "walk") return;
      const next = playFrom(game, frameAfter(game, view.steps, view.index), preferences.autoMarks);
      this.session.change(next, { view: isPlayed(game) && !sameGame(game, next) ? REPLACED : null });
    });

  /** Shows on the grid what a line of the step's words speaks of. */
  readonly spot = (spot: Spot): void => {
    const { view } = this.session.state;
    if (view && view.kind !== "notice") this.session.set({ view: { ...view, spot } });
  };

  readonly dismiss = (): void =>
    this.act(({ pending, view }) => {
      if (pending?.slow || !view) this.inquiry.cancel();
      this.session.set({ view: null });
      this.setter.release();
    });

  readonly accept = (offer: Offer): void => {
    const { game } = this.session.state;
    // An offer is about the game as it was drawn, which another tab may just have changed.
    if (!sameGame(this.session.fresh().game, game)) return;
    if (offer.kind === "change" || offer.kind === "mend") this.change(offer.game);
    if (offer.kind === "mend") this.check((fault) => this.session.set({ view: fault ?? PROPER }));
    if (offer.kind === "show") this.session.set({ view: offer.view() });
    if (offer.kind === "select") this.session.set({ cursor: cursorAt(offer.cell) });
    if (offer.kind === "confirm")
      this.check((fault) => (fault ? this.session.set({ view: fault }) : this.playReading()));
    if (offer.kind === "retry") this.inquiry.retry();
    if (offer.kind === "cancel") this.inquiry.cancel();
    if (offer.kind === "new") this.session.set({ dialog: "new" });
    if (offer.kind === "undo") this.session.undo();
    if (offer.kind === "delete") this.setter.remove();
    if (offer.kind === "hint") this.hint();
    if (offer.kind === "reload") location.reload();
    if (offer.kind === "resume") this.session.pause(false);
  };

  private check(use: (fault: Notice | null) => void): void {
    const { game } = this.session.state;
    const doubt = doubtNotice(game);
    if (doubt) this.session.set({ view: doubt });
    else this.inquiry.run("check", (ask) => questions.diagnose(ask, game), use);
  }

  readonly generate = (request: Request): void =>
    this.inquiry.run(
      "generate",
      (ask) => questions.generate(ask, this.artist, request),
      (game) => this.session.start(game),
    );

  private play(view: Notice | null = null): void {
    const { session } = this;
    if (session.state.paused) session.pause(false);
    session.change({ ...session.state.game, mode: "play" }, { view });
  }

  /** Opens a puzzle, and gives what to do once its fault is known. A new one that has a fault opens for editing. */
  private load(game: Game, onOpen?: () => void): (fault: Notice | null) => void {
    const { session } = this;
    const leaves = !isEmpty(session.fresh().game);
    const resumed = samePuzzle(game, session.state.game) || session.resume(game);
    if (!resumed) session.start(game);
    this.play();
    onOpen?.();
    return (fault) => {
      const kept = leaves && !session.state.unsaved ? " Your last game is kept under Games." : "";
      const loaded = resumed ? RESUMED : notice("plain", "Puzzle loaded", `It has exactly one solution.${kept}`);
      const { game: open } = session.state;
      // The rules of a variant are more use than the news that it has come.
      const news = open.plan.classic || resumed ? loaded : null;
      session.change(fault && !resumed ? { ...open, mode: open.plan.classic ? "edit" : "set" } : open, {
        view: fault ?? news,
      });
    };
  }

  /** Text in any form, or a link. One line opens at once, and needs the engine only to be checked. */
  readonly read = (text: string, onOpen?: () => void): void => {
    const puzzle = withoutLink(text);
    const game = gameFrom(puzzle.trim());
    if (game) {
      this.check(this.load(game, onOpen));
      return;
    }
    this.inquiry.run(
      "read",
      (ask) => questions.read(ask, this.artist, puzzle),
      (found) => this.check(this.load(found, onOpen)),
    );
  };

  /** What is read starts another game, in Edit, for the player to check against the picture. */
  readonly readPicture = (pixels: Promise<Pixels>): void =>
    this.inquiry.run(
      "scan",
      async (_, signal) => questions.scan(this.engine, await pixels, signal),
      (photo) => this.session.start({ ...EMPTY_GAME, givens: photo.digits }, photo),
    );

  /** A reading of a puzzle that is already under way gives way to that game. */
  private playReading(): void {
    const { session } = this;
    const { id, game } = session.state;
    const resumed = !momentsOf(session.history).some(isPlayed) && session.resume(game);
    if (resumed) session.remove(id);
    this.play(resumed ? RESUMED : PROPER);
  }

  readonly open = (id: string): void => {
    this.inquiry.cancel();
    this.session.fresh();
    this.session.open(id);
  };

  /** An empty board is another game, so the one that was open is kept. */
  readonly clear = (): void =>
    this.act(({ game }) =>
      game.mode === "set" ? this.setter.start(game.plan.outline) : this.session.start(EMPTY_GAME),
    );

  /** A finished game stays finished, with its time, and is played again as another. */
  readonly restart = (): void =>
    this.act(({ game }) => (isWon(game) ? this.session.start(restart(game)) : this.session.restart()));
}
