// The whole board without its drawing, so that it runs the same in a page and in a test.
import type { Engine } from "../engine/api";
import { Drawer } from "../store/drawer";
import { Shelf } from "../store/shelf";
import { Artist } from "./artist";
import { Commands } from "./commands";
import { type Editor, editorOf } from "./editor";
import { Session } from "./session";
import { Setter } from "./setter";
import { topicsOf } from "./topics";
import { Watcher } from "./watcher";

export interface Board {
  readonly session: Session;
  readonly editor: Editor;
  readonly setter: Setter;
  readonly commands: Commands;
  /** It asks nothing until it is started. */
  readonly watcher: Watcher;
}

/** `shared` is the storage of all tabs, and `own` that of this one. */
export function openBoard(engine: Engine, shared: () => Storage, own: () => Storage): Board {
  const session = new Session(new Shelf(new Drawer(shared)), new Drawer(own));
  const artist = new Artist();
  const setter = new Setter(session, engine, artist);
  return {
    session,
    setter,
    editor: editorOf(session, setter),
    commands: new Commands(session, engine, artist, setter),
    watcher: new Watcher(session, engine, topicsOf(session, artist)),
  };
}
