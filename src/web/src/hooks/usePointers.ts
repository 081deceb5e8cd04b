// Fingers and the mouse on the grid. One pointer selects, or draws; two zoom and pan. While the grid is zoomed, one
// finger that has nothing to draw or colour pans too.
import { type PointerEvent, type RefObject, useEffect, useRef } from "react";
import { flushSync } from "react-dom";
import type { Board } from "../board/board";
import type { State } from "../board/session";
import { between, distance, type Point } from "../game/gestures";
import { focusGrid } from "./useKeyboard";

/** A drag takes a cell only this near to its middle, so that it can pass a corner diagonally. In cells. */
const REACH = 0.46;
const SAMPLES_A_CELL = 5;
/** A finger that moves less is a tap. In pixels. */
const SLOP = 8;
/** At the greatest zoom, this many cells still show. */
const FEWEST_CELLS = 4;

type Gesture =
  | { readonly kind: "stroke"; readonly from: Point; last: Point; onGrid: boolean }
  | { readonly kind: "pan"; readonly from: Point; travelled: number }
  | { readonly kind: "pinch" };

const pans = ({ zoom, game: { mode }, tool, pen }: State) =>
  zoom > 1 && (mode === "set" ? tool === "givens" : mode === "edit" || pen !== "colour");

class Pointers {
  /** Where each is on the screen. */
  private readonly down = new Map<number, Point>();
  private gesture?: Gesture;

  constructor(
    private readonly board: Board,
    private readonly frame: RefObject<HTMLElement | null>,
  ) {}

  private get box(): DOMRect {
    return this.frame.current?.querySelector("[role=grid]")?.getBoundingClientRect() ?? new DOMRect();
  }

  /** From the screen's pixels to the grid's cells. */
  private onGrid([x, y]: Point): Point {
    const { left, top, width } = this.box;
    const cell = width / this.board.session.state.game.plan.outline.columns;
    return [(x - left) / cell, (y - top) / cell];
  }

  private cellAt([x, y]: Point): number {
    return this.board.session.state.game.plan.cellAt([Math.floor(y), Math.floor(x)]);
  }

  readonly onPointerDown = (event: PointerEvent): void => {
    if (event.button !== 0) return;
    const { session, editor } = this.board;
    if (event.isPrimary) this.down.clear();
    this.down.set(event.pointerId, [event.clientX, event.clientY]);
    event.currentTarget.setPointerCapture(event.pointerId);
    focusGrid();
    const from = this.onGrid([event.clientX, event.clientY]);
    const cell = this.cellAt(from);
    if (this.down.size > 1) this.gesture = { kind: "pinch" };
    else if (event.pointerType === "touch" && pans(session.state)) this.gesture = { kind: "pan", from, travelled: 0 };
    else {
      const adds = event.shiftKey || event.ctrlKey || event.metaKey;
      this.gesture = { kind: "stroke", from, last: from, onGrid: cell >= 0 };
      if (cell >= 0) (adds ? editor.toggle : editor.select)(cell);
    }
  };

  readonly onPointerMove = (event: PointerEvent): void => {
    const { gesture } = this;
    const before = this.down.get(event.pointerId);
    if (!gesture || !before) return;
    const now: Point = [event.clientX, event.clientY];
    const other = [...this.down].find(([id]) => id !== event.pointerId)?.[1];
    this.down.set(event.pointerId, now);
    if (gesture.kind === "stroke") this.drag(gesture, this.onGrid(now));
    else if (other) this.pinch(before, now, other);
    else this.frame.current?.scrollBy(before[0] - now[0], before[1] - now[1]);
    if (gesture.kind === "pan") gesture.travelled += distance(before, now);
  };

  /** A quick drag skips cells between two events, so the way between them is walked. */
  private drag(stroke: Gesture & { kind: "stroke" }, to: Point): void {
    const { editor } = this.board;
    const samples = Math.ceil(distance(stroke.last, to) * SAMPLES_A_CELL);
    for (let sample = 1; sample <= samples; ++sample) {
      const point = between(stroke.last, to, sample / samples);
      const cell = this.cellAt(point);
      if (cell < 0 || distance(point, [Math.floor(point[0]) + 0.5, Math.floor(point[1]) + 0.5]) > REACH) continue;
      // A press that has just taken a cell out of the selection does not put it back by trembling.
      if (stroke.onGrid && cell === this.cellAt(stroke.last) && cell === this.cellAt(stroke.from)) continue;
      if (!stroke.onGrid) editor.select(cell);
      else if (cell !== this.board.session.state.cursor.cell) editor.extend(cell);
      stroke.onGrid = true;
    }
    stroke.last = to;
  }

  /** What was between the fingers stays between them. */
  private pinch(before: Point, now: Point, other: Point): void {
    const { session } = this.board;
    const { rows, columns } = session.state.game.plan.outline;
    const held = this.onGrid(between(before, other, 0.5));
    const wanted = (session.state.zoom * distance(now, other)) / Math.max(distance(before, other), 1);
    flushSync(() => session.set({ zoom: Math.max(1, Math.min(wanted, Math.max(rows, columns) / FEWEST_CELLS)) }));
    const [found, cell] = [this.onGrid(between(now, other, 0.5)), this.box.width / columns];
    this.frame.current?.scrollBy((held[0] - found[0]) * cell, (held[1] - found[1]) * cell);
  }

  readonly onPointerUp = (event: PointerEvent): void => {
    const { gesture, board } = this;
    if (!this.down.delete(event.pointerId) || this.down.size > 0) return;
    this.gesture = undefined;
    if (event.type !== "pointerup") return;
    if (gesture?.kind === "stroke") board.editor.draw(gesture.from, gesture.onGrid);
    const tapped = gesture?.kind === "pan" && gesture.travelled < SLOP ? this.cellAt(gesture.from) : -1;
    if (tapped >= 0) board.editor.select(tapped);
  };
}

/** The handlers for the element that holds the grid, and scrolls it. */
export function usePointers(board: Board, frame: RefObject<HTMLElement | null>) {
  const pointers = useRef<Pointers>(null);
  const { onPointerDown, onPointerMove, onPointerUp } = (pointers.current ??= new Pointers(board, frame));
  useEffect(() => {
    // Chromium takes a quick drag for a fling even where nothing scrolls, and spends the next tap on stopping it.
    const claim = (event: TouchEvent) => event.preventDefault();
    const element = frame.current;
    element?.addEventListener("touchmove", claim, { passive: false });
    return () => element?.removeEventListener("touchmove", claim);
  }, [frame]);
  return { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: onPointerUp };
}
