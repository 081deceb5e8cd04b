// A step in words: its conclusion first, and reasoning of any length folded under that.
import { type ReactNode, useState } from "react";
import { capitalized } from "../board/notices";
import type { Plan } from "../game/plan";
import { CROWD, setsOf } from "../game/scene";
import { conclusionOf, listed, type Reason, reasonsOf, type Step } from "../game/steps";
import type { Spot } from "../game/view";
import { TINTS } from "./Overlay";

/** Characters. */
const LONGEST_UNFOLDED = 320;

type OnSpot = (spot: Spot) => void;

/** Draws its contents only while it is open, since a nested chain can run to thousands of lines. */
function Fold({
  summary,
  start = false,
  children,
}: {
  summary: ReactNode;
  start?: boolean;
  children: () => ReactNode;
}) {
  const [open, setOpen] = useState(start);
  return (
    <details
      open={open}
      onToggle={(event) => event.target === event.currentTarget && setOpen(event.currentTarget.open)}
    >
      {summary}
      {open && children()}
    </details>
  );
}

/** A case of a chain is at depth 0, and what follows in it at depth 1. */
function Reasons({ reasons, depth = 0, onSpot }: { reasons: readonly Reason[]; depth?: number; onSpot?: OnSpot }) {
  return reasons.map(({ line, because }, index) => {
    const point = onSpot && (() => onSpot({ line, nested: depth > 1 }));
    const pointable = point && { className: "reason", tabIndex: 0, onFocus: point, onMouseEnter: point };
    return because.length === 0 ? (
      <p key={index} {...pointable}>
        {line}
      </p>
    ) : (
      <Fold key={index} summary={<summary {...pointable}>{line}</summary>} start={depth === 0 && onSpot !== undefined}>
        {() => <Reasons reasons={because} depth={depth + 1} onSpot={onSpot} />}
      </Fold>
    );
  });
}

function Why({ step, onSpot }: { step: Step; onSpot: OnSpot }) {
  const reasons = reasonsOf(step.text);
  const [first] = reasons;
  // A tree's root is no use folded a second time.
  const shown = first && reasons.length === 1 ? [{ line: first.line, because: [] }, ...first.because] : reasons;
  return (
    <>
      <Reasons reasons={shown} onSpot={shown.length > 1 ? onSpot : undefined} />
      {step.links.length > 0 && step.links.length <= CROWD && step.notation && <code>{step.notation}</code>}
    </>
  );
}

/** Ties each letter on the grid to its cells, where the words are folded away or do not. */
function Sets({ step }: { step: Step }) {
  return setsOf(step).map(
    ({ name, index = 0, cells }) =>
      name && (
        <p key={name} className="set-key" data-tint={index % TINTS}>
          <b>{capitalized(name)}:</b> {listed(cells)}
        </p>
      ),
  );
}

interface Props {
  readonly plan: Plan;
  readonly step: Step;
  readonly taken?: readonly Step[];
  readonly onSpot: OnSpot;
}

export function Reasoning({ plan, step, taken = [], onSpot }: Props) {
  const lined = step.text.includes("\n");
  const folded = lined || step.text.length > LONGEST_UNFOLDED;
  const earlier = taken.map(({ name, text }) => ({ line: name, because: reasonsOf(text) }));
  const steps = taken.length === 1 ? "one step" : `${taken.length} steps`;
  const why = () => <Why {...{ step, onSpot }} />;
  return (
    <>
      <p className="conclusion">{conclusionOf(plan, step)}</p>
      {(folded || !step.sets?.some(({ role }) => role === "als")) && <Sets step={step} />}
      {lined && <p className="aside">Point at a line of the reasons to see it on the grid.</p>}
      {folded ? <Fold summary={<summary>Why</summary>}>{why}</Fold> : why()}
      {taken.length > 0 && (
        <Fold summary={<summary>It comes after {steps} that your marks already show</summary>}>
          {() => <Reasons reasons={earlier} />}
        </Fold>
      )}
    </>
  );
}
