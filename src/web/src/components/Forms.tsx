import { useState } from "react";
import { type Level, LEVELS } from "../api";
import { capitalized } from "../notices";
import { Button } from "./Button";
import { Pips } from "./Status";

const ABOUT: Record<Level, string> = {
  easy: "Plenty of moves in plain sight",
  medium: "Fewer moves, more scanning",
  hard: "Pencil marks start to pay",
  expert: "Patterns among the marks",
  extreme: "Wings, chains and beyond",
};

export function LevelChoice({ onChoose }: { onChoose: (level: Level) => void }) {
  return (
    <form method="dialog" className="levels">
      {LEVELS.map((level) => (
        <button key={level} onClick={() => onChoose(level)}>
          <strong>{capitalized(level)}</strong>
          <small>{ABOUT[level]}</small>
          <Pips level={level} />
        </button>
      ))}
    </form>
  );
}

export function PasteForm({ onRead }: { onRead: (text: string) => void }) {
  const [text, setText] = useState("");
  return (
    <form method="dialog" className="paste" onSubmit={() => onRead(text)}>
      <label htmlFor="pasted">One line of 81 cells, a grid, spreadsheet cells or a candidate grid</label>
      <textarea
        id="pasted"
        rows={10}
        wrap="off"
        required
        spellCheck={false}
        autoCapitalize="off"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <Button type="submit" className="primary" label="Load" />
    </form>
  );
}

const KEYS = [
  ["1 – 9", "Write a digit"],
  ["Shift 1 – 9", "Add or remove a pencil mark"],
  ["0 . Space", "Leave a blank"],
  ["Backspace", "Erase"],
  ["← ↑ ↓ →", "Move, or turn the steps of an explanation"],
  ["S", "Solve; Enter too, while editing"],
  ["H", "Hint; again for more"],
  ["E", "Explain"],
  ["P", "Pencil on or off"],
  ["A", "Automatic marks on or off"],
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
