// What the board finds out by itself: how the rules look, which are broken, and how the puzzle or the draft stands.
import { type Ask, EngineError } from "../engine/api";
import { at } from "../game/digits";
import type { Breach, Survey } from "../game/findings";
import { autoMarks, FEWEST_GIVENS, type Game, hasPuzzle, positionOf } from "../game/game";
import { positionFor } from "../game/hints";
import { CLASSIC, samePlan } from "../game/plan";
import { FEW } from "../game/scene";
import { puzzleOf } from "../game/text";
import type { Artist } from "./artist";
import { SLOW_MS } from "./inquiry";
import { type Session, showsAutoMarks, type State } from "./session";
import type { Topic, Topics } from "./watcher";

/** Long enough that typing a puzzle, or a sum, does not ask about every stage of it. */
const PAUSE_MS = 250;
const MOST_SOLUTIONS = 1_000;
const MOST_FOR_A_CANDIDATE = 100;

const hasRules = ({ plan }: Game) => plan.outline.rules.length > 0;
const thePuzzle = ({ id, game }: State) => [id, game.plan.key, game.givens.join(), game.excluded.join()];
const thePosition = ({ id, game }: State) => [id, game.plan.key, positionOf(game).join()];

function isWorthRating(game: Game): boolean {
  if (game.mode === "set" || !hasPuzzle(game) || game.plan.outline.doubt) return false;
  return !game.plan.classic || game.excluded.some(Boolean) || game.givens.filter(Boolean).length >= FEWEST_GIVENS;
}

const breaches = (session: Session): Topic<readonly Breach[]> => ({
  about: (state) => (hasRules(state.game) ? thePosition(state) : null),
  // One that is still there does not blink while the engine looks again.
  meanwhile({ game, findings }) {
    const position = positionOf(game);
    const stands = ({ plan, cells, digits }: Breach) =>
      plan === game.plan.key && cells.every((cell, index) => position[cell] === digits[index]);
    return findings.breaches?.filter(stands);
  },
  async find(ask, { game }, tell) {
    const position = positionOf(game);
    const { status, breaches = [] } = await ask("check", { puzzle: game.plan.definition(position), breaches: true });
    const found = breaches.flatMap(({ index: rule, text, cells: names }) => {
      const cells = game.plan.allNamed(names);
      return rule === undefined
        ? []
        : { plan: game.plan.key, rule, text, cells, digits: cells.map((cell) => at(position, cell)) };
    });
    session.fresh();
    if (tell(found) && status === "unique") session.confirm();
  },
});

/** The quickest answers first. */
async function surveyOf(ask: Ask, game: Game, add: (more: Partial<Survey>) => void): Promise<void> {
  const { plan } = game;
  const puzzle = puzzleOf(game);
  const { count = 0, complete = true } = await ask("count", { puzzle, limit: MOST_SOLUTIONS });
  add({ count, complete });
  if (count === 0) {
    const { suspects, suspect_rules: rules = [] } = await ask("check", { puzzle });
    add({ suspects: { cells: plan.allNamed(suspects), rules } });
    return;
  }
  const limit = plan.cells.length > CLASSIC.cells.length ? FEW : MOST_FOR_A_CANDIDATE;
  add({ limit, counts: (await ask("marks", { puzzle, counts: true, limit })).counts });
  if (count === 1) {
    add({ level: (await ask("rate", { puzzle })).level });
    add({ steps: (await ask("explain", { puzzle })).steps });
  }
  const { redundant } = await ask("check", { puzzle, redundant: true });
  add({ redundant: redundant && { cells: plan.allNamed(redundant.givens), rules: redundant.rules } });
}

const survey: Topic<Survey> = {
  about: (state) => (state.game.mode === "set" && hasPuzzle(state.game) ? thePuzzle(state) : null),
  pause: PAUSE_MS,
  meanwhile: () => ({ state: "working" }),
  async find(ask, { game }, tell) {
    let known: Survey = { state: "working" };
    const add = (more: Partial<Survey>) => tell((known = { ...known, ...more }));
    const timer = setTimeout(() => add({ state: "slow" }), SLOW_MS);
    try {
      await surveyOf(ask, game, add);
      add({ state: "done" });
    } catch (error) {
      add({ state: "stopped", trouble: error instanceof EngineError ? error.title : "Something went wrong" });
    } finally {
      clearTimeout(timer);
    }
  },
};

export const topicsOf = (session: Session, artist: Artist): Topics => ({
  drawing: {
    about: ({ game }) => (samePlan(game.plan, CLASSIC) ? null : [game.plan.key]),
    meanwhile: ({ game }) => artist.known(game.plan),
    find: async (ask, { game: { plan } }, tell) =>
      tell(artist.known(plan) ?? artist.known(await artist.plan(ask, plan.outline))),
  },
  kinds: {
    about: ({ game: { mode, plan } }) =>
      mode === "set" ? [plan.size, plan.outline.grids.join(), plan.outline.regions.join()] : null,
    meanwhile: ({ findings }) => findings.kinds,
    async find(ask, { game: { plan } }, tell) {
      tell((await ask("draw", { puzzle: plan.definition(plan.blank, []), kinds: true, diagonals: "lines" })).kinds);
    },
  },
  breaches: breaches(session),
  combinations: {
    about: (state) =>
      state.game.mode === "play" && hasRules(state.game)
        ? [...thePosition(state), showsAutoMarks(state) && state.game.struck.join()]
        : null,
    async find(ask, state, tell) {
      const { game } = state;
      const marks = autoMarks(showsAutoMarks(state) ? game : { ...game, struck: game.plan.blank });
      tell(
        (await ask("hint", { givens: puzzleOf(game), puzzle: positionFor(game, marks), combinations: true }))
          .combinations,
      );
    },
  },
  rating: {
    about: (state) => (isWorthRating(state.game) ? thePuzzle(state) : null),
    pause: PAUSE_MS,
    async find(ask, { id, game }, tell) {
      const rating = await ask("rate", { puzzle: puzzleOf(game) });
      if (tell(rating) && rating.level) session.grade(id, game, rating.level);
    },
  },
  survey,
});
