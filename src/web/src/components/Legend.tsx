import { memo } from "react";
import type { Scene } from "../game/scene";
import { TINTS } from "./Overlay";

const ROLES = {
  pattern: "pattern",
  once: "in one solution",
  few: "in under ten",
  fin: "fin",
  on: "taken as true",
  off: "as false",
  eliminated: "removed",
  placed: "placed",
};
const SHAPES = { group: "group", pivot: "pivot", cover: "covering unit" };

/** A key to the digits or, while a step is drawn with pencil marks, to those. */
export const Legend = memo(function Legend({ scene }: { scene: Scene }) {
  const drawn = new Set<string>(scene.cells.flatMap((cell) => cell.marks.map((mark) => mark.role)));
  const roles = Object.entries(ROLES).filter(([role]) => drawn.has(role));
  const shapes = new Set([...scene.sets.map(({ role }) => role), ...scene.cover.map(() => "cover")]);
  return (
    <ul className="legend" aria-hidden="true">
      {roles.map(([role, meaning]) => (
        <li key={role}>
          <i className="mark" data-role={role} /> {meaning}
        </li>
      ))}
      {scene.arrows.length > 0 &&
        ["strong", "weak"].map((kind) => (
          <li key={kind}>
            <i className={`line ${kind}`} /> {kind} link
          </li>
        ))}
      {scene.sets.map(
        ({ name, index = 0 }) =>
          name && (
            <li key={name}>
              <i className="swatch" data-tint={index % TINTS} /> {name}
            </li>
          ),
      )}
      {Object.entries(SHAPES).map(
        ([shape, meaning]) =>
          shapes.has(shape) && (
            <li key={shape}>
              <i className="swatch" data-role={shape} /> {meaning}
            </li>
          ),
      )}
      {roles.length === 0 &&
        ["given", "entry", "solved"].map((kind) => (
          <li key={kind}>
            <b data-kind={kind}>5</b> {kind === "entry" ? "yours" : kind}
          </li>
        ))}
    </ul>
  );
});
