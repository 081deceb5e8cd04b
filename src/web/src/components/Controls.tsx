import { EMPTY_GAME, restart, sameGame } from "../game/game";
import { DIGITS } from "../game/grid";
import type { Scene } from "../game/scene";
import type { Commands } from "../hooks/useCommands";
import type { Editor } from "../hooks/useEditor";
import type { Store } from "../hooks/useSession";
import { Button } from "./Button";

interface Props {
  readonly store: Store;
  readonly editor: Editor;
  readonly commands: Commands;
}

export function Actions({ store: { pending }, commands }: Omit<Props, "editor">) {
  return (
    <div className="actions">
      <Button className="primary" label="Solve" aria-busy={pending === "solve"} onClick={commands.solve} />
      <Button label="Hint" aria-busy={pending === "hint"} onClick={commands.hint} />
      <Button label="Explain" aria-busy={pending === "explain"} onClick={commands.explain} />
    </div>
  );
}

export function Pad({ scene, editor }: { scene: Scene; editor: Editor }) {
  const isUsedUp = (digit: number) => scene.cells.filter((cell) => cell.digit === digit && !cell.clash).length === 9;
  return (
    <div role="group" aria-label="Number pad" className="pad" data-pencil={editor.pencil}>
      {DIGITS.map((digit) => (
        <Button key={digit} label={String(digit)} data-used={isUsedUp(digit)} onClick={() => editor.write(digit)} />
      ))}
      <Button icon="erase" label="Erase" bare onClick={() => editor.write(0)} />
    </div>
  );
}

export function Tools({ store: { session }, editor, commands }: Props) {
  const { past, game, future } = session;
  return (
    <div role="group" aria-label="Tools" className="tools">
      <Button icon="undo" label="Undo" idle={past.length === 0} onClick={commands.undo} />
      <Button icon="redo" label="Redo" idle={future.length === 0} onClick={commands.redo} />
      <Button
        icon="pencil"
        label="Pencil"
        title="Write digits as pencil marks"
        aria-pressed={editor.pencil}
        onClick={editor.togglePencil}
      />
      <Button
        icon="auto"
        label="Auto"
        aria-label="Automatic marks"
        title="Keep the pencil marks for me"
        aria-pressed={editor.automatic}
        onClick={editor.toggleAutomatic}
      />
      <Button
        icon="restart"
        label="Restart"
        title="Go back to the givens"
        idle={sameGame(game, restart(game))}
        onClick={commands.restart}
      />
      <Button
        icon="clear"
        label="Clear"
        title="Empty the board"
        idle={sameGame(game, EMPTY_GAME)}
        onClick={commands.clear}
      />
    </div>
  );
}
