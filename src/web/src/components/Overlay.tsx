// The rules of the grid and a step's arrows and sets, drawn over the cells. A cell is 100 units wide.
import { cellNamed, CELLS, columnOf, rowOf, unitNames } from "../game/grid";
import type { Arrow, Scene, SetScene } from "../game/scene";
import type { Candidate } from "../game/steps";

type Point = readonly [number, number];

/** Matches the padding of `.cell`, which leaves 30 units to each pencil mark. */
const FIRST_MARK = 20;
const MARK_PITCH = 30;
const MARK_RADIUS = 14;

const rules = (offsets: number[]) => offsets.map((offset) => `M${offset} 0V900M0 ${offset}H900`).join("");

function centreOf({ cell, digit }: Candidate): Point {
  const index = cellNamed(cell);
  return [
    columnOf(index) * 100 + FIRST_MARK + ((digit - 1) % 3) * MARK_PITCH,
    rowOf(index) * 100 + FIRST_MARK + Math.floor((digit - 1) / 3) * MARK_PITCH,
  ];
}

function edgeOfMark([x, y]: Point, [towardsX, towardsY]: Point): string {
  const share = MARK_RADIUS / Math.hypot(towardsX - x, towardsY - y);
  return `${x + (towardsX - x) * share} ${y + (towardsY - y) * share}`;
}

/** The nearest two marks of its ends. */
function endsOf({ from, to }: Arrow): [Point, Point] {
  const pairs = from.flatMap((a) => to.map((b): [Point, Point] => [centreOf(a), centreOf(b)]));
  const span = ([a, b]: [Point, Point]) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  return pairs.reduce((best, pair) => (span(pair) < span(best) ? pair : best));
}

/** An arc, so that a link along a row or column does not strike through the marks between its ends. */
function arc(arrow: Arrow): string {
  const [start, end] = endsOf(arrow);
  const [dx, dy] = [end[0] - start[0], end[1] - start[1]];
  const length = Math.hypot(dx, dy);
  if (length === 0) return "";
  const [x, y] = [start[0] + dx / 2, start[1] + dy / 2];
  // Bending towards the middle of the grid keeps the arc on it.
  const side = (450 - x) * dy - (450 - y) * dx < 0 ? -1 : 1;
  const bend = (side * Math.min(30 + length / 12, 64)) / length;
  const control: Point = [x + dy * bend, y - dx * bend];
  return `M${edgeOfMark(start, control)}Q${control.join(" ")} ${edgeOfMark(end, control)}`;
}

/** How many colours the style sheet has for sets. */
export const TINTS = 4;

function Frame({ first, last = first, inset }: { first: number; last?: number; inset: number }) {
  const [x, y] = [columnOf(first) * 100, rowOf(first) * 100];
  const [width, height] = [columnOf(last) * 100 + 100 - x, rowOf(last) * 100 + 100 - y];
  return <rect x={x + inset} y={y + inset} width={width - 2 * inset} height={height - 2 * inset} rx={10} />;
}

function Cover({ unit }: { unit: string }) {
  const cells = CELLS.filter((cell) => unitNames(cell).includes(unit));
  return (
    <g className="cover">
      <Frame first={Math.min(...cells)} last={Math.max(...cells)} inset={4} />
    </g>
  );
}

/** A group is a band through its marks. Any other set frames its cells, and tags each with its letter. */
function CellSet({
  set: { role, cells, digits, letter, index = 0 },
  under,
}: {
  set: SetScene;
  under: readonly SetScene[];
}) {
  if (role === "group") {
    const points = cells.flatMap((cell) => digits.map((digit) => centreOf({ cell, digit }).join(" ")));
    return <path className="set" data-role={role} d={`M${points.join("L")}`} />;
  }
  // Where a cell is in several sets, each frame lies inside the one before, and each tag beside it.
  return (
    <g className="set" data-role={role} data-tint={letter && index % TINTS}>
      {cells.map((name) => {
        const cell = cellNamed(name);
        const rank = under.filter((other) => other.role !== "group" && other.cells.includes(name)).length;
        return (
          <g key={cell}>
            <Frame first={cell} inset={3 + 5 * rank} />
            <text x={columnOf(cell) * 100 + 35 + (rank % 2) * 30} y={rowOf(cell) * 100 + (rank < 2 ? 14 : 100)}>
              {letter}
            </text>
          </g>
        );
      })}
    </g>
  );
}

export function Overlay({ scene: { arrows, sets, cover } }: { scene: Scene }) {
  return (
    <svg className="overlay" viewBox="0 0 900 900" aria-hidden="true">
      <marker id="arrow" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto">
        <path d="M0 0 10 5 0 10z" />
      </marker>
      <path className="rule" d={rules([100, 200, 400, 500, 700, 800])} />
      <path className="rule box" d={rules([300, 600])} />
      {cover.map((unit) => (
        <Cover key={unit} unit={unit} />
      ))}
      {sets.map((set, index) => (
        <CellSet key={index} set={set} under={sets.slice(0, index)} />
      ))}
      {arrows.map((arrow, index) => (
        <path
          key={index}
          className={`link ${arrow.strong ? "strong" : "weak"}`}
          d={arc(arrow)}
          markerEnd="url(#arrow)"
        />
      ))}
    </svg>
  );
}
