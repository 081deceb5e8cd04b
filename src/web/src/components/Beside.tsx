// What stands under the card's message: a cage's combinations, what is known of a draft, and the rules in words.
import type { Board } from "../board/board";
import { capitalized } from "../board/notices";
import type { Clues, Drawing, Survey } from "../game/findings";
import type { Plan } from "../game/plan";
import { listed } from "../game/steps";
import { Sample } from "./Artwork";
import { Button } from "./Button";
import type { BoardProps } from "./props";
import { Pips, solutionsText } from "./Status";
import { effectOf } from "./WalkControls";

const FIRST_STEPS = 3;
const CLUES_NAMED = 6;

function Combinations({ state: { game, cursor, findings } }: BoardProps) {
  const { plan } = game;
  const here = findings.combinations?.filter(({ cells }) => cells.includes(plan.name(cursor.cell)));
  return here?.map(({ rule, sets, complete }) => (
    <p key={rule} className="combinations">
      <b>Ways to make {plan.outline.rules[rule]?.value}:</b>
      {complete &&
        sets.map((set, index) => <span key={index}> {set.map((digit) => plan.symbol(digit)).join("")}</span>)}
      {complete ? sets.length === 0 && " none" : " too many to list"}
    </p>
  ));
}

function RuleButtons({ board, rules, drawing }: { board: Board; rules: readonly number[]; drawing?: Drawing }) {
  return rules.map((rule) => (
    <button key={rule} type="button" className="clue" onClick={() => board.setter.choose(rule)}>
      {drawing?.rules[rule]?.text ?? `Rule ${rule + 1}`}
    </button>
  ));
}

function ClueList({ board, state, heading, clues }: BoardProps & { heading: string; clues?: Clues }) {
  if (!clues || clues.cells.length + clues.rules.length === 0) return null;
  const more = clues.rules.length - CLUES_NAMED;
  return (
    <>
      <h3>{heading}</h3>
      {clues.cells.length > 0 && <p>The given in {listed(state.game.plan.names(clues.cells), "or")}.</p>}
      <RuleButtons board={board} rules={clues.rules.slice(0, CLUES_NAMED)} drawing={state.findings.drawing} />
      {more > 0 && <p>And {more} more, marked on the grid.</p>}
    </>
  );
}

function Counts({ plan, cell, survey: { counts, limit = 0, count } }: { plan: Plan; cell: number; survey: Survey }) {
  const entries = Object.entries(counts?.[cell] ?? {});
  return (
    count !== 1 &&
    entries.length > 0 && (
      <p className="combinations">
        <b>By the digit in {plan.name(cell)}:</b>
        {entries.map(([digit, solutions]) => (
          <span key={digit}>
            {" "}
            <b>{plan.symbol(Number(digit))}</b> ×{solutions}
            {solutions >= limit && "+"}
          </span>
        ))}
      </p>
    )
  );
}

function Draft({ board, state, survey }: BoardProps & { survey: Survey }) {
  const { watcher, commands } = board;
  const { plan } = state.game;
  const { level, steps, trouble } = survey;
  return (
    <section aria-label="The draft" aria-busy={survey.state === "working" || survey.state === "slow"}>
      <h3 className="verdict">
        {solutionsText(survey)}
        {level && (
          <span>
            <Pips level={level} /> {capitalized(level)}
          </span>
        )}
        {survey.state === "slow" && <Button label="Cancel" onClick={watcher.stopSurvey} />}
        {survey.state === "stopped" && <Button label="Try again" onClick={watcher.surveyAgain} />}
      </h3>
      {trouble && <p>{trouble}.</p>}
      <Counts plan={plan} cell={state.cursor.cell} survey={survey} />
      <ClueList {...{ board, state }} heading="Without any one of these there is a solution" clues={survey.suspects} />
      {steps && steps.length > 0 && (
        <>
          <ol aria-label="First steps">
            {steps.slice(0, FIRST_STEPS).map((step, index) => (
              <li key={index}>
                {step.name}: {effectOf(plan, step)}
              </li>
            ))}
          </ol>
          <Button className="clue" label="Show every step" onClick={commands.explain} />
        </>
      )}
      <ClueList {...{ board, state }} heading="Any one of these could go" clues={survey.redundant} />
    </section>
  );
}

function Rules({ plan, drawing }: { plan: Plan; drawing: Drawing | undefined }) {
  const { title, author, prose } = plan.outline;
  if (plan.classic && !title && !prose) return null;
  return (
    <section aria-label="Rules" className="rules">
      {drawing?.statements.map(({ text, sample }, index) => (
        <p key={index}>
          {sample && <Sample picture={sample} view={[0, 0, 2, 1]} height={22} />}
          {text}
        </p>
      )) ?? <p>The rules have not come yet.</p>}
      {prose && <p className="prose">{prose}</p>}
      {author && <p>By {author}</p>}
    </section>
  );
}

export function Beside({ board, state }: BoardProps) {
  const { game, cursor, chosen, findings } = state;
  const { survey, drawing } = findings;
  const here = game.mode === "set" && !chosen ? drawing?.cells[cursor.cell]?.rules.map(({ rule }) => rule) : [];
  return (
    <div className="beside">
      <Combinations {...{ board, state }} />
      {survey && <Draft {...{ board, state, survey }} />}
      <ClueList
        {...{ board, state }}
        heading={`In ${game.plan.name(cursor.cell)}`}
        clues={{ cells: [], rules: here ?? [] }}
      />
      <Rules plan={game.plan} drawing={drawing} />
    </div>
  );
}
