// The rules of the grid and a chain's arrows, drawn over the cells. A cell is 100 units wide.
import { cellNamed, columnOf, rowOf } from "../game/grid";
import type { Candidate, Link } from "../game/steps";

type Point = readonly [number, number];

/** Matches the padding of `.cell`, which leaves 30 units to each pencil mark. */
const FIRST_MARK = 20;
const MARK_PITCH = 30;
const MARK_RADIUS = 14;
/** Above this many links, thinner arrows keep the grid readable. */
const CROWD = 24;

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

/** An arc, so that a link along a row or column does not strike through the marks between its ends. */
function arc({ from, to }: Link): string {
  const [start, end] = [centreOf(from), centreOf(to)];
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

export function Overlay({ links }: { links: readonly Link[] }) {
  return (
    <svg className="overlay" viewBox="0 0 900 900" aria-hidden="true" data-crowded={links.length > CROWD}>
      <marker id="arrow" viewBox="0 0 10 10" refX="8" refY="5" markerWidth="4.5" markerHeight="4.5" orient="auto">
        <path d="M0 0 10 5 0 10z" />
      </marker>
      <path className="rule" d={rules([100, 200, 400, 500, 700, 800])} />
      <path className="rule box" d={rules([300, 600])} />
      {links.map((link, index) => (
        <path key={index} className={link.strong ? "link strong" : "link weak"} d={arc(link)} markerEnd="url(#arrow)" />
      ))}
    </svg>
  );
}
