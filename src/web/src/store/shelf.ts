// The list of games. Each is stored under a key of its own, so a tab can harm none but the one it writes, and no
// write is ever dropped for another: when two tabs' versions of a game part ways, one goes on as a copy.
import { type Game, isEmpty, sameGame } from "../game/game";
import { type History, momentsOf } from "../game/history";
import type { Drawer } from "./drawer";
import { type Fields, fieldsOf, hashOf, parse } from "./fields";
import { type Clock, CLOCK_PREFIX, GAME_PREFIX, type Preferences } from "./format";
import { readClock, readGame, readHistory, readPreferences, SETTINGS_KEY, writeHistory } from "./format";
import { readVersion1, VERSION_1_KEY } from "./version1";
import { Version2 } from "./version2";

/** A game that this page has opened. Only the shelf changes it. */
export interface Held {
  id: string;
  history: History;
  /** The stored text that `history` was read from, written as or built on. */
  text: string | null;
  unsaved: boolean;
  /** The number of this page's last write, until another tab has built on it. */
  written?: number;
  /** As this page last saw it, since it goes when another tab removes the game. */
  clock?: Clock;
  /** Why it has become a copy, until the player has been told. */
  parted?: "crossed" | "removed";
}

export interface Listing extends Clock {
  readonly id: string;
  readonly game: Game;
}

const WRITERS_KEPT = 16;

const freshId = () => Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
const isBlank = (history: History) => momentsOf(history).every(isEmpty);

export class Shelf {
  private readonly held = new Set<Held>();
  private readonly page = `p${freshId()}`;
  private writes = 0;
  private shown?: Held;

  private readonly version2: Version2;

  constructor(private readonly drawer: Drawer) {
    this.version2 = new Version2(drawer);
  }

  private text(id: string): string | null {
    return this.drawer.read(GAME_PREFIX + id) ?? this.version2.text(id);
  }

  private settings(): Fields {
    return { ...this.version2.settings(), ...this.drawer.recall(SETTINGS_KEY) };
  }

  /** Whether some game would be lost with the page. */
  get unsaved(): boolean {
    return [...this.held].some((held) => held.unsaved);
  }

  /** The latest first. */
  list(): Listing[] {
    const keys = this.drawer.keys().filter((key) => key.startsWith(GAME_PREFIX));
    const ids = [...keys.map((key) => key.slice(GAME_PREFIX.length)), ...this.version2.ids()];
    const games = new Map(ids.map((id) => [id, readGame(parse(this.text(id)).game)]));
    for (const { id, history, unsaved } of this.held) if (unsaved) games.set(id, history.game);
    const listings = [...games].flatMap(([id, game]) => (game ? [{ id, game, ...this.clock(id) }] : []));
    return listings.sort((a, b) => b.seen - a.seen);
  }

  open(id: string): Held | undefined {
    const known = [...this.held].find((held) => held.id === id);
    if (known) return known;
    const text = this.text(id);
    const history = readHistory(parse(text));
    // A tab that is reloaded may know its game from an older page.
    const renamed = text === null ? this.version2.idOf(id) : undefined;
    if (!history) return renamed ? this.open(renamed) : undefined;
    const held = { id, history, text, unsaved: false };
    this.held.add(held);
    return held;
  }

  /** The game on show outlasts its removal in another tab. */
  show(held: Held): void {
    this.held.add((this.shown = held));
  }

  /** An empty board is stored once something is written on it. */
  add(history: History, id = freshId()): Held {
    const held = { id, history, text: null, unsaved: false };
    this.held.add(held);
    this.save(held, history);
    return held;
  }

  save(held: Held, history: History): void {
    held.history = history;
    held.unsaved = held.text !== null || !isBlank(history);
    this.refresh();
  }

  /** Gives the way to put it back. */
  remove(id: string): () => void {
    const [history, clock] = [this.open(id)?.history, this.clock(id)];
    for (const held of this.held) if (held.id === id) this.held.delete(held);
    this.drawer.remove(GAME_PREFIX + id);
    this.drawer.remove(CLOCK_PREFIX + id);
    this.version2.remove(id);
    this.refresh();
    return () => history && this.setClock(this.add(history, id), clock);
  }

  /** Takes in what other tabs have written, and writes what is still unsaved. */
  refresh(): void {
    for (const held of this.held) {
      this.follow(held);
      if (held.unsaved) this.write(held);
    }
  }

  private follow(held: Held): void {
    // Until its first move here, a game of version 2 keeps up with an old page that plays on in it.
    if (!held.unsaved && this.text(held.id) === null && parse(held.text).version === 2) {
      held.id = this.version2.idOf(held.id) ?? held.id;
    }
    const text = this.text(held.id);
    if (text === held.text) return;
    if (text === null && held !== this.shown && !held.unsaved) {
      this.held.delete(held);
      return;
    }
    const fields = parse(text);
    const theirs = readHistory(fields);
    const builtOnOurs = held.written === undefined || fieldsOf(fields.writers)[this.page] === held.written;
    if (theirs && builtOnOurs && !held.unsaved) {
      Object.assign(held, { history: theirs, text, written: undefined });
      return;
    }
    const clock = held.clock ?? this.clock(held.id);
    Object.assign(held, { id: freshId(), text: null, unsaved: true, parted: text === null ? "removed" : "crossed" });
    this.setClock(held, clock);
  }

  private write(held: Held): void {
    const others = Object.entries(fieldsOf(parse(held.text).writers)).filter(([page]) => page !== this.page);
    const writers = { ...Object.fromEntries(others.slice(1 - WRITERS_KEPT)), [this.page]: ++this.writes };
    const text = writeHistory(held.history, writers);
    if (this.drawer.write(GAME_PREFIX + held.id, text)) {
      Object.assign(held, { text, unsaved: false, written: this.writes });
    }
  }

  clock(id: string): Clock {
    const own = this.drawer.recall(CLOCK_PREFIX + id);
    return readClock("version" in own ? own : this.version2.clock(id));
  }

  setClock(held: Held, changes: Partial<Clock>): void {
    held.clock = { ...this.clock(held.id), ...changes };
    if (held.text !== null || held.unsaved) this.drawer.keep(CLOCK_PREFIX + held.id, held.clock);
  }

  preferences(): Preferences {
    return readPreferences(this.settings());
  }

  prefer(changes: Partial<Preferences> & { brought?: string[] }): void {
    this.drawer.keep(SETTINGS_KEY, { ...this.drawer.recall(SETTINGS_KEY), ...changes });
  }

  /** Brings in what version 1 stored, which stays where it is. Gives its open game, unless that was done before. */
  importVersion1(now: number): Held | undefined {
    const text = this.drawer.read(VERSION_1_KEY);
    const old = readVersion1(text);
    if (!old) return undefined;
    const { imported, brought } = this.settings();
    const known = new Set(Array.isArray(brought) ? brought.map(String) : []);
    const listed = this.list();
    let opened: Held | undefined;
    for (const [index, { id, history, open }] of old.parts.entries()) {
      const twin = listed.some(({ game }) => sameGame(game, history.game));
      if (known.has(id) || twin || imported === hashOf(text ?? "")) continue;
      const held = this.add(history, id);
      const [earlier, later] = [old.parts[index - 1]?.id, old.parts[index + 1]?.id];
      this.setClock(held, { seen: open ? now : now - old.parts.length + index, earlier, later });
      if (open) opened = held;
    }
    if (opened) this.prefer(old.preferences);
    if (!this.unsaved) this.prefer({ brought: [...new Set([...known, ...old.parts.map(({ id }) => id)])] });
    return opened;
  }
}
