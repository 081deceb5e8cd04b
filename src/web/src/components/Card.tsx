// The one place where the page speaks: a notice, a hint or a step of the explanation. It has a place of its own in
// the layout, so no message moves a control.
import { useEffect, useRef } from "react";
import type { Commands } from "../board/commands";
import { messageOf } from "../board/notices";
import type { Plan } from "../game/plan";
import type { Scene } from "../game/scene";
import type { Step } from "../game/steps";
import type { Hint, Notice, Walk } from "../game/view";
import { Beside } from "./Beside";
import { Button } from "./Button";
import { Legend } from "./Legend";
import { PhotoView } from "./PhotoView";
import type { BoardProps } from "./props";
import { Reasoning } from "./Reasoning";
import { StepList, WalkControls } from "./WalkControls";

/** The most characters of reasoning that a phone shows beside its keys. */
const SHORT = 90;

function Technique({ step }: { step: Step }) {
  return (
    <h2>
      {step.name} <span className="rating">{step.rating.toFixed(1)}</span>
    </h2>
  );
}

function Words({ plan, view, commands }: { plan: Plan; view: Notice | Hint | Walk; commands: Commands }) {
  if (view.kind === "notice") {
    return (
      <>
        <h2>{view.title}</h2>
        {view.text && <p>{view.text}</p>}
      </>
    );
  }
  if (view.kind === "hint") {
    return (
      <>
        <p className="eyebrow">Hint {view.degree} of 3</p>
        {view.degree === 1 ? <h2>Where to look</h2> : <Technique step={view.step} />}
        {view.degree < 3 ? (
          <p>{view.step.where}</p>
        ) : (
          <Reasoning plan={plan} step={view.step} taken={view.taken} onSpot={commands.spot} />
        )}
      </>
    );
  }
  const step = view.steps[view.index];
  return (
    <>
      <p className="eyebrow">{step ? `Step ${view.index + 1} of ${view.steps.length}` : "The end"}</p>
      {step ? <Technique step={step} /> : <h2>Solved</h2>}
      {step ? (
        <Reasoning key={view.index} plan={plan} step={step} onSpot={commands.spot} />
      ) : (
        <p>Every cell is filled.</p>
      )}
    </>
  );
}

function Replies({ view, commands }: { view: Notice | Hint; commands: Commands }) {
  if (view.kind === "hint") {
    const label = ["Name the technique", "Show the step", "Apply it"][view.degree - 1] ?? "";
    return <Button label={label} onClick={commands.hint} />;
  }
  if (view.link)
    return <input aria-label="Link" readOnly value={view.link} onFocus={({ target }) => target.select()} />;
  return view.offers?.map((offer, index) => (
    <Button key={index} label={offer.label} aria-label={offer.spoken} onClick={() => commands.accept(offer)} />
  ));
}

export function Card({ board, state, scene }: BoardProps & { scene: Scene }) {
  const { commands } = board;
  const view = messageOf(state, commands.engine.name);
  const closable = view === state.view;
  const drawn = view.kind === "walk" || (view.kind === "hint" && view.degree === 3);
  const words = useRef<HTMLDivElement>(null);
  const subject = view.kind === "walk" ? view.index : view.kind === "hint" ? view.degree : view.title;
  useEffect(() => {
    words.current?.scrollTo(0, 0);
  }, [subject]);
  return (
    <section
      className="card"
      aria-label="Messages"
      data-tone={view.kind === "notice" ? view.tone : view.kind}
      data-long={view.kind === "hint" && drawn && (view.step.place.length === 0 || view.step.text.length > SHORT)}
      data-standing={!closable}
    >
      {view.kind === "walk" && <WalkControls walk={view} commands={commands} />}
      {state.photo && view.kind === "notice" && !state.paused && (
        <PhotoView {...{ board, state }} photo={state.photo} />
      )}
      <div ref={words} className="words">
        <div role="status">
          <Words plan={scene.plan} view={view} commands={commands} />
        </div>
        {drawn && scene.cells.some(({ marks }) => marks.some(({ role }) => role !== "plain")) && (
          <Legend scene={scene} />
        )}
        {view.kind !== "walk" && !state.paused && <Beside {...{ board, state }} />}
      </div>
      {view.kind === "walk" ? (
        <StepList plan={scene.plan} walk={view} onChoose={commands.goToStep} />
      ) : (
        <div className="replies">
          <Replies view={view} commands={commands} />
        </div>
      )}
      {closable && <Button className="ghost close" icon="close" label="Close" bare onClick={commands.dismiss} />}
    </section>
  );
}
