import { useMemo, useSyncExternalStore } from "react";
import type { Board } from "./board/board";
import { showsAutoMarks } from "./board/session";
import { Card } from "./components/Card";
import { Actions, Pad, Tools } from "./components/Controls";
import { Dialogs } from "./components/Dialogs";
import { Grid } from "./components/Grid";
import { Header } from "./components/Header";
import { Legend } from "./components/Legend";
import { Status } from "./components/Status";
import { EMPTY_GAME, isWon } from "./game/game";
import { sceneOf } from "./game/scene";
import { selectedBy } from "./game/typing";
import { useIncomingPuzzles } from "./hooks/useIncomingPuzzles";
import { useKeyboard } from "./hooks/useKeyboard";
import { useTab } from "./hooks/useTab";
import { useUpdates } from "./hooks/useUpdates";

export function App({ board }: { board: Board }) {
  const { session, editor } = board;
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  useTab(session);
  useUpdates(session);
  useKeyboard(board);
  useIncomingPuzzles(board);

  const [game, view] = state.paused ? [EMPTY_GAME, null] : [state.game, state.view];
  const automatic = showsAutoMarks(state) && !state.paused;
  const scene = useMemo(() => sceneOf(game, view, automatic), [game, view, automatic]);
  const pointing = view !== null && (view.kind !== "notice" || view.flag !== undefined);
  return (
    <div className="page" data-view={view?.kind} data-paused={state.paused}>
      <Header {...{ board, state }} />
      <main>
        <Status {...{ board, state }} />
        <Grid
          scene={scene}
          selected={selectedBy(state.cursor)}
          quiet={pointing || game.solved.some(Boolean)}
          won={isWon(game)}
          onSelect={editor.select}
        />
        <Actions {...{ board, state }} />
        <Card {...{ board, state, scene }} />
        <Pad {...{ board, state }} />
        <Tools {...{ board, state }} />
        <Legend scene={scene} />
      </main>
      <Dialogs {...{ board, state }} />
    </div>
  );
}
