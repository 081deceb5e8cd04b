import { useEffect, useRef } from "react";
import type { Commands } from "../board/commands";
import type { Plan } from "../game/plan";
import type { Step } from "../game/steps";
import type { Walk } from "../game/view";
import { Button } from "./Button";

export function effectOf(plan: Plan, { place: [placed], eliminate }: Step): string {
  if (placed) return `${placed.cell} = ${plan.symbol(placed.digit)}`;
  const [only, ...more] = eliminate;
  return only && more.length === 0 ? `${only.cell} ≠ ${plan.symbol(only.digit)}` : `removes ${eliminate.length} marks`;
}

/** An overview for the pointer. The slider reaches the same steps from the keyboard. */
export function StepList({ plan, walk, onChoose }: { plan: Plan; walk: Walk; onChoose: (index: number) => void }) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    const box = list.current;
    const row = box?.querySelector<HTMLElement>("[aria-current=step]");
    if (!box || !row) return;
    // Unlike scrollIntoView, this never moves the page.
    const above = row.offsetTop - box.scrollTop;
    if (above < 0 || above + row.offsetHeight > box.clientHeight) {
      box.scrollTop = row.offsetTop - (box.clientHeight - row.offsetHeight) / 2;
    }
  }, [walk]);
  return (
    <ol ref={list} className="steps" aria-label="Steps">
      {walk.steps.map((step, index) => (
        <li key={index} aria-current={index === walk.index && "step"} onClick={() => onChoose(index)}>
          <small>{index + 1}</small>
          {step.name}
          <small>{effectOf(plan, step)}</small>
        </li>
      ))}
    </ol>
  );
}

export function WalkControls({ walk, commands }: { walk: Walk; commands: Commands }) {
  const { steps, index } = walk;
  const go = commands.goToStep;
  const ratings = steps.map((step) => step.rating);
  const hardest = ratings.indexOf(Math.max(...ratings));
  return (
    <div className="walk">
      <div className="stepper">
        <Button icon="previous" label="Previous step" bare idle={index === 0} onClick={() => go(index - 1)} />
        <input
          type="range"
          aria-label="Step"
          min={1}
          max={steps.length + 1}
          value={index + 1}
          onChange={(event) => go(event.target.valueAsNumber - 1)}
        />
        <Button icon="next" label="Next step" bare idle={index === steps.length} onClick={() => go(index + 1)} />
      </div>
      <Button label="Hardest step" idle={hardest === index} onClick={() => go(hardest)} />
      <Button label="Play from here" idle={index === steps.length} onClick={commands.playFromStep} />
    </div>
  );
}
