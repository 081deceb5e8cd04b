import { useEffect, useMemo, useRef } from "react";
import { kindInHand, type State } from "../board/session";
import { upTo } from "../game/digits";
import type { Drawing } from "../game/findings";
import { isWon } from "../game/game";
import { isOrdered, isOutside } from "../game/gestures";
import type { Plan } from "../game/plan";
import type { Scene } from "../game/scene";
import { pathOf } from "../game/typing";
import { usePointers } from "../hooks/usePointers";
import { Lines, Underlay } from "./Artwork";
import { Cell } from "./Cell";
import { insetsOf, variables } from "./measures";
import { Overlay } from "./Overlay";
import type { BoardProps } from "./props";

/** For a screen reader: the rules that touch each cell, and its region where that is not a plain box. */
function wordsOf(plan: Plan, drawing: Drawing | undefined): string[] {
  const isBox = (cells: readonly number[]) => {
    const spans = [0, 1].map((axis) => new Set(cells.map((cell) => plan.square(cell)[axis])).size);
    return spans.reduce((area, span) => area * span) === cells.length;
  };
  const irregular = ![...plan.regions.values()].every(isBox);
  return plan.cells.map((cell) => {
    const region = irregular && plan.region(cell) >= 0 ? [`region ${plan.region(cell) + 1}`] : [];
    return [...region, ...(drawing?.cells[cell]?.rules.map(({ text }) => text) ?? [])].join("; ");
  });
}

/** The cell that a zoomed grid keeps in sight: the one that a step or a notice is about, or else the cursor. */
function centreOf({ view, cursor, game: { plan } }: State): string {
  const step = view?.kind === "walk" ? view.steps[view.index] : view?.kind === "hint" ? view.step : undefined;
  const told = view?.kind !== "hint" || view.degree === 3;
  const where = step?.houses?.[0] ?? plan.outline.rules[step?.rules?.[0] ?? -1];
  const name = told ? [...(step?.place ?? []), ...(step?.eliminate ?? [])][0]?.cell : where?.cells?.[0];
  return name ?? plan.name((view?.kind === "notice" ? view.cells?.[0] : undefined) ?? cursor.cell);
}

/** Scrolls the grid's frame, and unlike scrollIntoView never the page. */
function reveal(frame: HTMLElement | null, name: string): void {
  const [outer, inner] = [frame?.getBoundingClientRect(), document.getElementById(name)?.getBoundingClientRect()];
  if (!outer || !inner) return;
  const shift = (from: "left" | "top", to: "right" | "bottom") =>
    inner[from] < outer[from] - inner.width / 2 || inner[to] > outer[to] + inner.width / 2
      ? (inner[from] + inner[to] - outer[from] - outer[to]) / 2
      : 0;
  frame?.scrollBy(shift("left", "right"), shift("top", "bottom"));
}

/** Row or column numbers, for finding the cells that a step names. */
function Ruler({ className, count }: { className: string; count: number }) {
  return (
    <div className={`ruler ${className}`} aria-hidden="true">
      {upTo(count).map((index) => (
        <span key={index}>{(count < 20 || index % 3 === 0) && index + 1}</span>
      ))}
    </div>
  );
}

export function Grid({ board, state, scene }: BoardProps & { scene: Scene }) {
  const { game, view, cursor, zoom, paused } = state;
  const { plan, rules: roles } = scene;
  const { rows, columns, grids } = plan.outline;
  const picture = paused ? undefined : state.findings.drawing;
  const insets = useMemo(() => insetsOf(plan, picture), [plan, picture]);
  const words = useMemo(() => wordsOf(plan, picture), [plan, picture]);
  const frame = useRef<HTMLDivElement>(null);
  const pointers = usePointers(board, frame);
  const [centre, zoomed] = [centreOf(state), zoom > 1];
  useEffect(() => (zoomed ? reveal(frame.current, centre) : undefined), [centre, zoomed]);

  const kind = kindInHand(state);
  const margin = Math.max(picture?.margin ?? 0, kind && isOutside(kind) ? 1 : 0);
  const path = pathOf(cursor);
  const won = isWon(game);
  // While the page is pointing at cells, the selection does not compete with it.
  const quiet = (view !== null && (view.kind !== "notice" || view.flag !== undefined)) || game.solved.some(Boolean);
  const echoing = !quiet && !won && path.length === 1 && (game.mode !== "set" || state.tool === "givens");
  const [peers, chosen] = [new Set(plan.peers(cursor.cell)), scene.cells[cursor.cell]?.digit];
  function cellAt(cell: number) {
    const shown = scene.cells[cell];
    const echo = shown?.digit && shown.digit === chosen ? "same" : peers.has(cell) ? "peer" : undefined;
    return (
      shown && (
        <Cell
          key={cell}
          {...{ plan, cell }}
          scene={shown}
          inset={insets[cell] ?? "plain"}
          rules={words[cell] ?? ""}
          selected={path.includes(cell)}
          cursor={cell === cursor.cell}
          echo={echoing ? echo : undefined}
          onSelect={board.editor.select}
        />
      )
    );
  }
  return (
    <div
      ref={frame}
      className="board"
      data-quiet={quiet}
      data-won={won}
      data-zoomed={zoomed}
      data-single={grids.length === 1}
      onMouseDown={(event) => event.preventDefault()}
      {...pointers}
    >
      <div className="leaf" style={variables({ rows, columns, margin, zoom })}>
        <Ruler className="columns" count={columns} />
        <Ruler className="rows" count={rows} />
        <div className="field">
          <Underlay {...{ plan, picture, roles }} />
          <div role="grid" aria-label="Sudoku" aria-multiselectable aria-colcount={columns} className="grid">
            {upTo(rows).map((row) => (
              <div role="row" key={row}>
                {upTo(columns).map((column) => cellAt(plan.cellAt([row, column])))}
              </div>
            ))}
          </div>
          <Lines {...{ plan, picture, roles }} />
          <Overlay {...{ scene, insets }} path={kind && isOrdered(kind) ? path : []} />
        </div>
      </div>
    </div>
  );
}
