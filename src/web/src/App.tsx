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
import { emptyGame } from "./game/game";
import { sceneOf } from "./game/scene";
import { useIncomingPuzzles } from "./hooks/useIncomingPuzzles";
import { useKeyboard } from "./hooks/useKeyboard";
import { useTab } from "./hooks/useTab";
import { useUpdates } from "./hooks/useUpdates";

export function App({ board }: { board: Board }) {
  const { session } = board;
  const state = useSyncExternalStore(session.subscribe, () => session.state);
  useTab(session);
  useUpdates(session);
  useKeyboard(board);
  useIncomingPuzzles(board);

  const { game, view, findings, chosen, photo, paused } = state;
  const automatic = showsAutoMarks(state);
  const scene = useMemo(
    () =>
      paused
        ? sceneOf(emptyGame(game.plan, "play"), null, false)
        : sceneOf(game, view, automatic, { findings, chosen: chosen?.index, photo }),
    [game, view, automatic, findings, chosen, photo, paused],
  );
  return (
    <div
      className="page"
      data-view={paused ? undefined : view?.kind}
      data-paused={paused}
      data-photo={photo !== undefined}
      data-large={game.plan.size > 10}
    >
      <Header {...{ board, state }} />
      <main>
        <Status {...{ board, state }} />
        <Grid {...{ board, state, scene }} />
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
