import { typesFigures } from "../board/keys";
import { capitalized } from "../board/notices";
import { showsAutoMarks, type Task } from "../board/session";
import { at, upTo } from "../game/digits";
import { COLOURS, digitsLeft, hasPuzzle, isEmpty, restart, sameGame } from "../game/game";
import { Button } from "./Button";
import { variables } from "./measures";
import type { BoardProps } from "./props";

function SettingActions({ board: { session, setter }, state: { tool } }: BoardProps) {
  const name = typeof tool === "object" ? tool.name : tool;
  return (
    <div className="actions">
      <Button
        icon="clues"
        label="Clues"
        title={tool === "givens" ? "Cages, lines, dots and regions" : capitalized(name)}
        aria-pressed={tool !== "givens"}
        aria-haspopup="dialog"
        onClick={() => session.set({ dialog: "clues" })}
      />
      <Button icon="givens" label="Givens" aria-pressed={tool === "givens"} onClick={() => setter.take("givens")} />
      <Button
        icon="grid"
        label="Grid"
        title="Its size, its title and its own rules"
        onClick={() => session.set({ dialog: "grid" })}
      />
    </div>
  );
}

export function Actions({ board, state }: BoardProps) {
  const { commands } = board;
  const busy = (task: Task) => state.pending?.task === task;
  if (state.game.mode === "set") return <SettingActions {...{ board, state }} />;
  return (
    <div className="actions">
      <Button className="primary" icon="solve" label="Solve" aria-busy={busy("solve")} onClick={commands.solve} />
      <Button icon="hint" label="Hint" aria-busy={busy("hint")} onClick={commands.hint} />
      <Button icon="explain" label="Explain" aria-busy={busy("explain")} onClick={commands.explain} />
    </div>
  );
}

function Keys({ board: { editor }, state }: BoardProps) {
  const { game } = state;
  const playing = game.mode === "play";
  if (typesFigures(state)) {
    return playing
      ? COLOURS.map((colour, index) => (
          <Button
            key={colour}
            label={capitalized(colour)}
            bare
            data-colour={colour}
            onClick={() => editor.type(index + 1)}
          />
        ))
      : upTo(10).map((index) => (
          <Button key={index} label={String((index + 1) % 10)} onClick={() => editor.type((index + 1) % 10)} />
        ));
  }
  const counts = digitsLeft(game);
  return game.plan.digits.map((digit) => {
    const left = at(counts, digit - 1);
    return (
      <Button
        key={digit}
        label={game.plan.symbol(digit)}
        title={playing ? `${left} left` : undefined}
        data-used={playing && left === 0}
        onClick={() => editor.type(digit)}
      >
        <small aria-hidden="true">{playing && (left || "✓")}</small>
      </Button>
    );
  });
}

export function Pad({ board, state }: BoardProps) {
  const { game, pen } = state;
  const playing = game.mode === "play";
  const keys = 1 + (typesFigures(state) ? (playing ? COLOURS.length : 10) : game.plan.size);
  return (
    <div
      role="group"
      aria-label="Number pad"
      className="pad"
      style={variables({ count: keys, half: Math.ceil(keys / 2), third: Math.ceil(keys / 3) })}
      data-keys={keys}
      data-pencil={pen === "mark" && playing}
    >
      <Keys {...{ board, state }} />
      <Button icon="erase" label="Erase" bare onClick={board.editor.backspace} />
    </div>
  );
}

function ModeTools({ board: { editor, session }, state }: BoardProps) {
  const { game, pen } = state;
  const automatic = { icon: "auto", "aria-pressed": showsAutoMarks(state), onClick: editor.toggleAutomatic } as const;
  if (game.mode === "edit") {
    return <Button className="blank" icon="blank" label="Blank" title="Leave a blank" onClick={() => editor.type(0)} />;
  }
  if (game.mode === "set") {
    return (
      <>
        <Button label="Marks" title="Show the candidates that some solution has" {...automatic} />
        <Button
          icon="export"
          label="Export"
          idle={!hasPuzzle(game)}
          onClick={() => session.set({ dialog: "export" })}
        />
      </>
    );
  }
  return (
    <>
      <Button
        icon="pencil"
        label="Pencil"
        title="Write digits as pencil marks"
        aria-pressed={pen === "mark"}
        onClick={() => editor.togglePen("mark")}
      />
      <Button label="Auto" aria-label="Automatic marks" title="Keep the pencil marks for me" {...automatic} />
      <Button
        icon="colour"
        label="Colour"
        title="Colour the selected cells"
        aria-pressed={pen === "colour"}
        onClick={() => editor.togglePen("colour")}
      />
    </>
  );
}

export function Tools({ board, state }: BoardProps) {
  const { editor, commands } = board;
  const { game } = state;
  return (
    <div role="group" aria-label="Tools" className="tools">
      <Button icon="undo" label="Undo" idle={!state.canUndo} onClick={editor.undo} />
      <Button icon="redo" label="Redo" idle={!state.canRedo} onClick={editor.redo} />
      <ModeTools {...{ board, state }} />
      {game.mode !== "set" && (
        <Button
          icon="restart"
          label="Restart"
          title="Go back to the givens"
          idle={sameGame(game, restart(game))}
          onClick={commands.restart}
        />
      )}
      <Button
        icon="clear"
        label="Clear"
        title="Turn to an empty board; this game is kept"
        idle={isEmpty(game)}
        onClick={commands.clear}
      />
    </div>
  );
}
