import type { Scene } from "../game/scene";

const ROLES = { pattern: "pattern", on: "taken as true", off: "as false", eliminated: "removed", placed: "placed" };

/** A key to the digits or, while a step is drawn with pencil marks, to those. */
export function Legend({ scene }: { scene: Scene }) {
  const drawn = new Set<string>(scene.cells.flatMap((cell) => cell.marks.map((mark) => mark.role)));
  const roles = Object.entries(ROLES).filter(([role]) => drawn.has(role));
  return (
    <ul className="legend" aria-hidden="true">
      {roles.map(([role, meaning]) => (
        <li key={role}>
          <i className="mark" data-role={role} /> {meaning}
        </li>
      ))}
      {scene.links.length > 0 &&
        ["strong", "weak"].map((kind) => (
          <li key={kind}>
            <i className={`line ${kind}`} /> {kind} link
          </li>
        ))}
      {roles.length === 0 &&
        ["given", "entry", "solved"].map((kind) => (
          <li key={kind}>
            <b data-kind={kind}>5</b> {kind === "entry" ? "yours" : kind}
          </li>
        ))}
    </ul>
  );
}
