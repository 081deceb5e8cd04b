// The one place where the page speaks: a notice, a hint or a step of the explanation.
import { useEffect, useRef } from "react";
import type { Hint, Notice, Session, Walk } from "../game/session";
import type { Step } from "../game/steps";
import type { Commands } from "../hooks/useCommands";
import { standingNotice } from "../notices";
import { Button } from "./Button";
import { WalkControls } from "./WalkControls";

function Technique({ step }: { step: Step }) {
  return (
    <h2>
      {step.name} <span className="rating">{step.rating.toFixed(1)}</span>
    </h2>
  );
}

function Words({ view }: { view: Notice | Hint | Walk }) {
  if (view.kind === "notice") {
    return (
      <>
        <h2>{view.title}</h2>
        <p>{view.text}</p>
      </>
    );
  }
  if (view.kind === "hint") {
    return (
      <>
        <p className="eyebrow">Hint {view.degree} of 3</p>
        {view.degree === 1 ? <h2>Where to look</h2> : <Technique step={view.step} />}
        <p>{view.degree < 3 ? view.step.where : view.step.text}</p>
      </>
    );
  }
  const step = view.steps[view.index];
  return (
    <>
      <p className="eyebrow">{step ? `Step ${view.index + 1} of ${view.steps.length}` : "The end"}</p>
      {step ? <Technique step={step} /> : <h2>Solved</h2>}
      <p>{step ? step.text : "Every cell is filled."}</p>
    </>
  );
}

function Replies({ view, commands }: { view: Notice | Hint | Walk; commands: Commands }) {
  if (view.kind === "walk") return <WalkControls walk={view} commands={commands} />;
  if (view.kind === "hint") {
    const label = ["Name the technique", "Show the step", "Apply it"][view.degree - 1] ?? "";
    return <Button className="replies" label={label} onClick={commands.hint} />;
  }
  const { link, flag, cells = [] } = view;
  if (link) {
    return (
      <input className="replies" aria-label="Link" readOnly value={link} onFocus={(event) => event.target.select()} />
    );
  }
  if (flag !== "mistake") return null;
  return <Button className="replies" label="Take it back" onClick={() => commands.fixMistakes(cells)} />;
}

export function Card({ session, commands }: { session: Session; commands: Commands }) {
  const view = session.view ?? standingNotice(session.game);
  const tone = view.kind === "notice" ? view.tone : view.kind;
  const words = useRef<HTMLDivElement>(null);
  useEffect(() => {
    words.current?.scrollTo(0, 0);
  }, [session.view]);
  return (
    <section className="card" aria-label="Messages" data-tone={tone} data-standing={!session.view}>
      <div ref={words} role="status" className="words">
        <Words view={view} />
      </div>
      <Replies view={view} commands={commands} />
      {session.view && <Button className="ghost close" icon="close" label="Close" bare onClick={commands.dismiss} />}
    </section>
  );
}
