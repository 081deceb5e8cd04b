// Version 2 of the stored format. Its games are read where they are, so that they need no room a second time, and
// one is stored as version 3 at its first move. Every release must still read it.
import type { Drawer } from "./drawer";
import { type Fields, hashOf } from "./fields";

const GAME_PREFIX = "pencilmark.game.";
const CLOCK_PREFIX = "pencilmark.clock.";

const oldId = (id: string) => id.split("~")[0] ?? "";

/** A game's id here ends in a hash of its text. So if an old page plays on in it, that is another game. */
export class Version2 {
  constructor(private readonly drawer: Drawer) {}

  /** The id that a game has now, from any that it has had. */
  idOf(id: string): string | undefined {
    const old = oldId(id);
    const text = this.drawer.read(GAME_PREFIX + old);
    return text === null ? undefined : `${old}~${hashOf(text)}`;
  }

  ids(): string[] {
    const keys = this.drawer.keys().filter((key) => key.startsWith(GAME_PREFIX));
    return keys.flatMap((key) => this.idOf(key.slice(GAME_PREFIX.length)) ?? []);
  }

  text(id: string): string | null {
    return this.idOf(id) === id ? this.drawer.read(GAME_PREFIX + oldId(id)) : null;
  }

  clock(id: string): Fields {
    return this.drawer.recall(CLOCK_PREFIX + oldId(id));
  }

  settings(): Fields {
    return this.drawer.recall("pencilmark.settings");
  }

  remove(id: string): void {
    if (this.text(id) !== null)
      for (const prefix of [GAME_PREFIX, CLOCK_PREFIX]) this.drawer.remove(prefix + oldId(id));
  }
}
