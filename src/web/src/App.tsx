import { Card } from "./components/Card";
import { Actions, Pad, Tools } from "./components/Controls";
import { Grid } from "./components/Grid";
import { Header } from "./components/Header";
import { Legend } from "./components/Legend";
import { Status } from "./components/Status";
import { sceneOf } from "./game/scene";
import { useCommands } from "./hooks/useCommands";
import { useEditor } from "./hooks/useEditor";
import { useIncomingPuzzles } from "./hooks/useIncomingPuzzles";
import { useKeyboard } from "./hooks/useKeyboard";
import { useSession } from "./hooks/useSession";

export function App() {
  const store = useSession();
  const { session } = store;
  const editor = useEditor(store);
  const commands = useCommands(store, editor);
  useKeyboard(session, editor, commands);
  useIncomingPuzzles(commands.read);

  const { game, view } = session;
  const scene = sceneOf(game, view, editor.automatic);
  const pointing = view !== null && (view.kind !== "notice" || view.flag !== undefined);
  return (
    <div className="page" data-view={view?.kind}>
      <Header store={store} commands={commands} />
      <main>
        <Status store={store} />
        <Grid
          scene={scene}
          selected={editor.selected}
          quiet={pointing || game.solved.some(Boolean)}
          onSelect={editor.select}
        />
        <div className="panel">
          <Actions store={store} commands={commands} />
          <Card session={session} commands={commands} />
          {view?.kind !== "walk" && (
            <>
              <Pad scene={scene} editor={editor} />
              <Tools store={store} editor={editor} commands={commands} />
            </>
          )}
        </div>
        <Legend scene={scene} />
      </main>
    </div>
  );
}
