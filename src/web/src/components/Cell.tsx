import { memo, useEffect, useRef } from "react";
import { COLOURS } from "../game/game";
import type { Plan } from "../game/plan";
import type { CellScene } from "../game/scene";
import { type Inset, placeOfMark, variables } from "./measures";

const KINDS = { given: "given", entry: "entry", solved: "solved", placed: "place" };

interface Props {
  readonly plan: Plan;
  readonly cell: number;
  readonly scene: CellScene;
  readonly inset: Inset;
  /** Its rules, in words. */
  readonly rules: string;
  readonly selected: boolean;
  readonly cursor: boolean;
  /** How it relates to the cursor's cell. */
  readonly echo: "peer" | "same" | undefined;
  readonly onSelect: (cell: number) => void;
}

function labelOf({ plan, cell, rules, scene: { digit, kind, marks, colour, clash, flag, shade } }: Props): string {
  const [row, column] = plan.square(cell);
  const parts = [
    `Row ${row + 1}, column ${column + 1}`,
    kind === "blank" ? "blank" : `${KINDS[kind]} ${plan.symbol(digit)}`,
    marks.length > 0 && `marks ${marks.map((mark) => plan.symbol(mark.digit)).join(" ")}`,
    COLOURS[colour - 1],
    clash && "clash",
    flag === "spare" ? "not needed" : flag,
    shade === "pattern" && "in the pattern",
    shade === "unfinished" && "in no whole region",
    rules,
  ];
  return parts.filter(Boolean).join(", ");
}

const agree = <T extends object>(a: T, b: T, except: keyof T) =>
  (Object.keys(a) as (keyof T)[]).every((key) => key === except || a[key] === b[key]);

const sameMarks = (a: CellScene["marks"], b: CellScene["marks"]) =>
  a.length === b.length && a.every((mark, i) => mark.digit === b[i]?.digit && mark.role === b[i].role);

function MarksView({ plan, inset, marks }: Pick<Props, "plan" | "inset"> & Pick<CellScene, "marks">) {
  return (
    <span className="marks">
      {marks.map(({ digit, role }) => {
        const [x, y, size] = placeOfMark(plan.size, inset, digit);
        return (
          <span key={digit} className="mark" style={variables({ x, y, size })} data-digit={digit} data-role={role}>
            {plan.symbol(digit)}
          </span>
        );
      })}
    </span>
  );
}

const Marks = memo(MarksView, (a, b) => agree(a, b, "marks") && sameMarks(a.marks, b.marks));

function CellView(props: Props) {
  const { plan, cell, scene, inset, selected, cursor, echo, onSelect } = props;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (cursor && document.activeElement?.closest("[role=grid]")) element.current?.focus({ preventScroll: true });
  }, [cursor]);
  const column = plan.square(cell)[1] + 1;
  return (
    <div
      ref={element}
      role="gridcell"
      id={plan.name(cell)}
      className="cell"
      style={{ gridColumn: column }}
      tabIndex={cursor ? 0 : -1}
      aria-colindex={column}
      aria-selected={selected}
      aria-label={labelOf(props)}
      aria-invalid={scene.clash}
      data-kind={scene.kind}
      data-colour={COLOURS[scene.colour - 1]}
      data-flag={scene.flag}
      data-shade={scene.shade ?? echo}
      onFocus={() => cursor || onSelect(cell)}
    >
      {scene.digit > 0 && <span className="digit">{plan.symbol(scene.digit)}</span>}
      {scene.marks.length > 0 && <Marks {...{ plan, inset }} marks={scene.marks} />}
    </div>
  );
}

/** A move changes few of the cells, and only those are drawn again. */
export const Cell = memo(
  CellView,
  (a, b) => agree(a, b, "scene") && agree(a.scene, b.scene, "marks") && sameMarks(a.scene.marks, b.scene.marks),
);
