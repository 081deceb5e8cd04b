import { useEffect, useReducer, useRef, useState } from "react";
import { ApiError } from "../api";
import type { Game } from "../game/game";
import { deserialize, type Preferences, type Saved, serialize, STORAGE_KEY } from "../game/saved";
import { type Action, reduce, type Session } from "../game/session";
import { notice, sentence } from "../notices";
import type { Question } from "../questions";

export type Task = "solve" | "hint" | "explain" | "generate" | "read" | "share";

export interface Store {
  readonly session: Session;
  readonly preferences: Preferences;
  /** The question that the server is working on. */
  readonly pending: Task | null;
  /** Also drops the pending question, whose answer would be about an older game. */
  readonly dispatch: (action: Action) => void;
  readonly change: (game: Game) => void;
  readonly run: (task: Task, question: Question) => void;
  readonly prefer: (changes: Partial<Preferences>) => void;
}

// A browser may forbid storage or have no room. The game then lasts as long as the page.
function load(): Saved {
  try {
    return deserialize(localStorage.getItem(STORAGE_KEY) ?? "");
  } catch {
    return deserialize("");
  }
}

function save(saved: Saved): void {
  try {
    localStorage.setItem(STORAGE_KEY, serialize(saved));
  } catch (error) {
    console.warn("The game could not be saved.", error);
  }
}

const failure = (error: unknown) =>
  notice("bad", error instanceof ApiError ? error.title : "Something went wrong", sentence((error as Error).message));

export function useSession(): Store {
  const [loaded] = useState(load);
  const [session, apply] = useReducer(reduce, { ...loaded.history, view: null });
  const [preferences, setPreferences] = useState(loaded.preferences);
  const [pending, setPending] = useState<Task | null>(null);
  const request = useRef<AbortController>(null);

  const { past, game, future } = session;
  useEffect(() => {
    // Merely opening the page overwrites nothing, not even a state that this release cannot read.
    const untouched =
      game === loaded.history.game && past === loaded.history.past && preferences === loaded.preferences;
    if (!untouched) save({ history: { past, game, future }, preferences });
  }, [past, game, future, preferences, loaded]);

  function dispatch(action: Action) {
    request.current?.abort();
    setPending(null);
    apply(action);
  }

  function run(task: Task, question: Question) {
    request.current?.abort();
    request.current = new AbortController();
    const { signal } = request.current;
    setPending(task);
    void question(game, signal)
      .catch((error: unknown) => ({ game, view: failure(error) }))
      .then((outcome) => {
        if (!signal.aborted) dispatch({ type: "change", game: outcome.game ?? game, view: outcome.view });
      });
  }

  return {
    session,
    preferences,
    pending,
    dispatch,
    run,
    change: (next) => dispatch({ type: "change", game: next, view: null }),
    prefer: (changes) => setPreferences((old) => ({ ...old, ...changes })),
  };
}
