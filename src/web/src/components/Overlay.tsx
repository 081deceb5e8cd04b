// A step's arrows and sets, drawn over the cells. A cell is 100 units wide.
import { between, distance, type Point } from "../game/gestures";
import type { Plan } from "../game/plan";
import type { Arrow, Scene, SetScene } from "../game/scene";
import type { Candidate } from "../game/steps";
import { viewOf } from "./Artwork";
import { cornerOf, type Inset, placeOfMark } from "./measures";

interface Sheet {
  readonly plan: Plan;
  readonly insets: readonly Inset[];
}

function centreOf({ plan, insets }: Sheet, { cell: name, digit }: Candidate): Point {
  const cell = plan.named(name);
  const [[left, top], [x, y]] = [cornerOf(plan, cell), placeOfMark(plan.size, insets[cell] ?? "plain", digit)];
  return [left + x, top + y];
}

const edgeOfMark = (radius: number, centre: Point, towards: Point) =>
  between(centre, towards, radius / distance(centre, towards)).join(" ");

/** The nearest two marks of its ends. */
function endsOf(sheet: Sheet, { from, to }: Arrow): [Point, Point] {
  const pairs = from.flatMap((a) => to.map((b): [Point, Point] => [centreOf(sheet, a), centreOf(sheet, b)]));
  return pairs.reduce((best, pair) => (distance(...pair) < distance(...best) ? pair : best));
}

/** An arc, so that a link along a row or column does not strike through the marks between its ends. */
function arc(sheet: Sheet, arrow: Arrow): string {
  const { size, rows, columns } = sheet.plan.outline;
  const radius = placeOfMark(size, "plain", 1)[2] / 2;
  const [start, end] = endsOf(sheet, arrow);
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy);
  if (length === 0) return "";
  const [x, y] = [start[0] + dx / 2, start[1] + dy / 2];
  // Bending towards the middle of the grid keeps the arc on it.
  const side = (columns * 50 - x) * dy - (rows * 50 - y) * dx < 0 ? -1 : 1;
  const bend = (side * Math.min(30 + length / 12, 64)) / length;
  const control: Point = [x + dy * bend, y - dx * bend];
  return `M${edgeOfMark(radius, start, control)}Q${control.join(" ")} ${edgeOfMark(radius, end, control)}`;
}

/** How many colours the style sheet has for sets. */
export const TINTS = 4;

/** Around the cells, which are one or a straight run. */
function Frame({ plan, cells, inset }: { plan: Plan; cells: readonly number[]; inset: number }) {
  const [[x, y], [right, bottom]] = [cornerOf(plan, Math.min(...cells)), cornerOf(plan, Math.max(...cells))];
  return (
    <rect
      x={x + inset}
      y={y + inset}
      width={right + 100 - x - 2 * inset}
      height={bottom + 100 - y - 2 * inset}
      rx={10}
    />
  );
}

/** One frame if the cells fill a rectangle, and otherwise one for each. */
function Cover({ plan, cells }: { plan: Plan; cells: readonly number[] }) {
  const [[top, left], [bottom, right]] = [plan.square(Math.min(...cells)), plan.square(Math.max(...cells))];
  const within = ([, column]: Point) => column >= left && column <= right;
  const solid =
    cells.length === (bottom - top + 1) * (right - left + 1) && cells.every((cell) => within(plan.square(cell)));
  return (
    <g className="cover">
      {(solid ? [cells] : cells.map((cell) => [cell])).map((part, index) => (
        <Frame key={index} plan={plan} cells={part} inset={4} />
      ))}
    </g>
  );
}

/** A group is a band through its marks. Any other set frames its cells, and tags each with its letter. */
function CellSet({ sheet, set, under }: { sheet: Sheet; set: SetScene; under: readonly SetScene[] }) {
  const { role, cells, digits, letter, index = 0 } = set;
  if (role === "group") {
    const points = cells.flatMap((cell) => digits.map((digit) => centreOf(sheet, { cell, digit }).join(" ")));
    return <path className="set" data-role={role} d={`M${points.join("L")}`} />;
  }
  // Where a cell is in several sets, each frame lies inside the one before, and each tag beside it.
  return (
    <g className="set" data-role={role} data-tint={letter && index % TINTS}>
      {cells.map((name) => {
        const cell = sheet.plan.named(name);
        const [x, y] = cornerOf(sheet.plan, cell);
        const rank = under.filter((other) => other.role !== "group" && other.cells.includes(name)).length;
        return (
          <g key={cell}>
            <Frame plan={sheet.plan} cells={[cell]} inset={3 + 5 * rank} />
            <text x={x + 65 - (rank % 2) * 30} y={y + (rank < 2 ? 9 : 105)}>
              {letter}
            </text>
          </g>
        );
      })}
    </g>
  );
}

interface Props {
  readonly scene: Scene;
  readonly insets: readonly Inset[];
  /** The cells of a line that is being drawn. */
  readonly path: readonly number[];
}

export function Overlay({ scene: { plan, arrows, sets, cover }, insets, path }: Props) {
  const sheet = { plan, insets };
  return (
    <svg className="layer overlay" viewBox={viewOf(plan)} aria-hidden="true">
      <marker id="arrow" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto">
        <path d="M0 0 10 5 0 10z" />
      </marker>
      <polyline
        className="trail"
        transform="translate(50 50)"
        points={path.map((cell) => cornerOf(plan, cell)).join(" ")}
      />
      {cover.map((cells, index) => cells.length > 0 && <Cover key={index} {...{ plan, cells }} />)}
      {sets.map((set, index) => (
        <CellSet key={index} {...{ sheet, set }} under={sets.slice(0, index)} />
      ))}
      {arrows.map((arrow, index) => (
        <path
          key={index}
          className={`link ${arrow.strong ? "strong" : "weak"}`}
          d={arc(sheet, arrow)}
          markerEnd="url(#arrow)"
        />
      ))}
    </svg>
  );
}
