import { useState } from "react";
import type { Board } from "../board/board";
import { capitalized } from "../board/notices";
import { type GridChoice, GRIDS, VARIANTS } from "../game/choices";
import { type Level, LEVELS } from "../game/findings";
import type { Notice } from "../game/view";
import { Button } from "./Button";
import { Pips } from "./Status";

const ABOUT: Record<Level, string> = {
  easy: "Plenty of moves in plain sight",
  medium: "Fewer moves, more scanning",
  hard: "Pencil marks start to pay",
  expert: "Patterns among the marks",
  extreme: "Wings, chains and beyond",
};

export function GridSelect({ name, onChoose }: { name: string | undefined; onChoose: (grid: GridChoice) => void }) {
  return (
    <label>
      Size
      <select
        value={name ?? ""}
        onChange={({ target }) => GRIDS.forEach((grid) => grid.name === target.value && onChoose(grid))}
      >
        {name === undefined && <option value="">Its own</option>}
        {GRIDS.map((grid) => (
          <option key={grid.name}>{grid.name}</option>
        ))}
      </select>
    </label>
  );
}

/** What New was last asked for. */
export interface Order {
  readonly grid: GridChoice;
  readonly variants: readonly string[];
}

export function useOrder() {
  return useState<Order>({ grid: { name: "9x9", size: 9, grids: ["r1c1"] }, variants: ["", ""] });
}

export function NewForm({ board, order, onChange }: { board: Board; order: Order; onChange: (order: Order) => void }) {
  const { grid, variants } = order;
  function make(level: Level) {
    const variant = [...new Set(variants.filter(Boolean))].join() || null;
    const shape = grid.grids.length > 1 ? { layout: grid.grids.join() } : { size: grid.size };
    board.commands.generate({ level, variant, ...shape });
  }
  return (
    <form method="dialog" className="levels">
      <div className="choices">
        <GridSelect name={grid.name} onChoose={(next) => onChange({ ...order, grid: next })} />
        {["Rules", "And"].map((label, index) => (
          <label key={label}>
            {label}
            <select
              value={variants[index]}
              onChange={({ target }) =>
                onChange({ ...order, variants: variants.map((old, i) => (i === index ? target.value : old)) })
              }
            >
              <option value="">{index === 0 ? "Classic" : "No more"}</option>
              {VARIANTS.map((variant) => (
                <option key={variant} value={variant}>
                  {variant === "xv" ? "XV" : capitalized(variant)}
                </option>
              ))}
            </select>
          </label>
        ))}
      </div>
      {LEVELS.map((level) => (
        <button key={level} onClick={() => make(level)}>
          <strong>{capitalized(level)}</strong>
          <small>{ABOUT[level]}</small>
          <Pips level={level} />
        </button>
      ))}
      <button onClick={() => board.setter.start(grid)}>
        <strong>Set your own</strong>
        <small>An empty grid of this size, with a solver at hand</small>
      </button>
    </form>
  );
}

interface PasteProps {
  readonly text: string;
  /** Why the text has not loaded. */
  readonly holdUp: Notice | null;
  readonly onChange: (text: string) => void;
  readonly onRead: () => void;
}

/** It stays open, with its text, until the puzzle has loaded. */
export function PasteForm({ text, holdUp, onChange, onRead }: PasteProps) {
  return (
    <form
      className="paste"
      onSubmit={(event) => {
        event.preventDefault();
        onRead();
      }}
    >
      <label htmlFor="pasted">A line of cells, a grid, a list of cages or other rules, or a link</label>
      <textarea
        id="pasted"
        rows={9}
        wrap={text.trim().includes("\n") ? "off" : "soft"}
        required
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={(event) => onChange(event.target.value)}
      />
      <p role="alert" data-tone={holdUp?.tone}>
        {holdUp && `${holdUp.title}. ${holdUp.text}`}
      </p>
      <Button type="submit" className="primary" label="Load" />
    </form>
  );
}

const KEYS = [
  ["1 – 9", "Write a digit; letters too, above 9"],
  ["Shift 1 – 9", "Add or remove a pencil mark"],
  ["0 . x Space", "Leave a blank"],
  ["Backspace", "Erase"],
  ["← ↑ ↓ →", "Move, or turn the steps of an explanation"],
  ["Shift ← ↑ ↓ →", "Select several cells"],
  ["C", "Colour on or off"],
  ["Z", "Zoom in or out"],
  ["K, D", "In Set: choose a clue, or givens"],
  ["Enter", "In Set: make the clue on the selection"],
  ["S", "Solve; Enter too, while editing"],
  ["H", "Hint; again for more"],
  ["E", "Explain"],
  ["P", "Pencil on or off"],
  ["A", "Automatic marks on or off"],
  ["T", "Pause the clock, or go on"],
  ["G", "Your games"],
  ["Alt letter", "Its shortcut, where letters are digits"],
  ["Ctrl Z", "Undo; with Shift, redo"],
  ["Ctrl V", "Paste a puzzle"],
  ["Esc", "Close a message"],
];

export function KeyList() {
  return (
    <dl className="keys">
      {KEYS.map(([keys, meaning]) => (
        <div key={keys}>
          <dt>
            <kbd>{keys}</kbd>
          </dt>
          <dd>{meaning}</dd>
        </div>
      ))}
    </dl>
  );
}
