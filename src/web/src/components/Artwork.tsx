// The shapes that the engine makes of the rules. The style sheet turns their tones into the theme's colours.
import { memo, useMemo } from "react";
import type { Label, Picture, Shape } from "../game/findings";
import type { Plan } from "../game/plan";
import type { RuleRole } from "../game/scene";
import { outlinesOf, variables } from "./measures";

type Roles = ReadonlyMap<number, RuleRole>;

const mixed = (tone: number) => `color-mix(in srgb, var(--art-paper) ${tone * 100}%, var(--art-ink))`;
/** On dark paper a pale line needs more ink to be seen, which a whole shaded area does not. */
const colourOf = (tone: number, role: string) =>
  `light-dark(${mixed(tone)}, ${mixed(role === "shade" ? tone : tone ** 1.7)})`;
/** A stroke does not scale with its path, so that it can be kept from getting thinner than a pixel. */
const lengthOf = (cells: number) => `max(var(--hair), ${cells} * var(--cell))`;

const Path = memo(function Path({ shape: { role, path, fill, stroke }, lit }: { shape: Shape; lit?: RuleRole }) {
  const style = {
    fill: fill === undefined ? undefined : colourOf(fill, role),
    stroke: stroke && colourOf(stroke.tone, role),
    strokeWidth: stroke && lengthOf(stroke.width),
    strokeLinecap: stroke?.cap,
    strokeDasharray: stroke?.dashes?.map((dash) => `calc(${dash} * var(--cell))`).join(),
  };
  return <path d={path} style={style} data-look={role} data-lit={lit} />;
});

function Shapes({ shapes = [], roles }: { shapes?: readonly Shape[]; roles?: Roles }) {
  return (
    <g className="art" transform="scale(100)">
      {shapes.map((shape, index) => (
        <Path key={index} shape={shape} lit={roles?.get(shape.rule)} />
      ))}
    </g>
  );
}

function Labels({ labels = [], roles }: { labels?: readonly Label[]; roles?: Roles }) {
  return (
    <g className="art">
      {labels.map(({ rule, role, text, x, y, size, tone }, index) => (
        <text
          key={index}
          x={x * 100}
          y={y * 100}
          fontSize={size * 100}
          style={{ fill: colourOf(tone, role) }}
          data-look={role}
          data-lit={roles?.get(rule)}
        >
          {text}
        </text>
      ))}
    </g>
  );
}

interface Props {
  readonly plan: Plan;
  readonly picture?: Picture;
  readonly roles: Roles;
}

export const viewOf = ({ outline }: Plan): string => `0 0 ${outline.columns * 100} ${outline.rows * 100}`;

/** What lies under the cells' own tints. */
export const Underlay = memo(function Underlay({ plan, picture, roles }: Props) {
  const { paper } = useMemo(() => outlinesOf(plan), [plan]);
  return (
    <svg className="layer" viewBox={viewOf(plan)} aria-hidden="true">
      <path className="paper" d={paper} />
      <Shapes shapes={picture?.under} roles={roles} />
    </svg>
  );
});

/** The grid's lines, and what lies over them. */
export const Lines = memo(function Lines({ plan, picture, roles }: Props) {
  const { lines, walls, rim } = useMemo(() => outlinesOf(plan), [plan]);
  return (
    <svg className="layer" viewBox={viewOf(plan)} aria-hidden="true">
      <path className="rule" d={lines} />
      <path className="rule box" d={walls} />
      <path className="rule box rim" d={rim} />
      <Shapes shapes={picture?.over} roles={roles} />
      <Labels labels={picture?.labels} roles={roles} />
    </svg>
  );
});

/** A small picture of a rule. `view` is its part of the grid, and `height` is in pixels. */
export function Sample({ picture, view, height }: { picture: Picture; view: readonly number[]; height: number }) {
  const [, , across = 1, down = 1] = view;
  return (
    <svg
      className="sample"
      viewBox={view.map((length) => length * 100).join(" ")}
      width={(height * across) / down}
      height={height}
      style={variables({ cell: `${height / down}px` })}
      aria-hidden="true"
    >
      <Shapes shapes={[...picture.under, ...picture.over]} />
      <Labels labels={picture.labels} />
    </svg>
  );
}
