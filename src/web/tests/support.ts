// Boards without a page: tabs that share a storage, and engines to put behind them.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll } from "vitest";
import { startServer } from "../../../tests/browser/server";
import { type Board, openBoard } from "../src/board/board";
import { handlerFor } from "../src/board/keys";
import { messageOf } from "../src/board/notices";
import { showsAutoMarks } from "../src/board/session";
import type { Engine } from "../src/engine/api";
import { serverAt } from "../src/engine/http";
import { CLASSIC } from "../src/game/plan";
import { sceneOf } from "../src/game/scene";
import { digitsText } from "../src/game/text";

export const W = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const W_SOLVED = "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
export const B = "1...2.8.9......3...4.3..5.2.3.26....6..1.7..3....38.9.5.7..3.4...9......4.1.9...7";

export const cellName = (cell) => CLASSIC.name(cell);
export const cellNamed = (name) => CLASSIC.named(name);
export const sample = (name) => readFileSync(new URL(`../../../testdata/${name}`, import.meta.url), "utf8");

/** Seeded whole numbers below a bound. */
export function dice(seed: number) {
  let state = Math.imul(seed, 0x9e3779b1) | 1;
  return (bound: number) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}

export class Memory {
  items = new Map<string, string>();
  full = false;
  blocked = false;

  get length() {
    return this.items.size;
  }
  key = (index: number) => [...this.items.keys()][index] ?? null;
  getItem = (key: string) => this.items.get(key) ?? null;
  removeItem = (key: string) => void this.items.delete(key);
  setItem(key: string, text: string) {
    if (this.full) throw new Error("QuotaExceededError");
    this.items.set(key, text);
  }
}

/** It never answers. */
export const SILENT: Engine = { name: "server", call: () => new Promise(() => undefined) };

/** The real server, which runs for as long as the calling file's tests. */
export function realEngine(): Engine {
  let server;
  beforeAll(async () => void (server = await startServer()));
  afterAll(() => server.stop());
  return { name: "server", call: (...call) => serverAt(`${server.url}/`).call(...call) };
}

export class Tab {
  session: Board["session"];
  editor: Board["editor"];
  commands: Board["commands"];
  setter: Board["setter"];
  watcher: Board["watcher"];

  constructor(
    readonly shared = new Memory(),
    readonly engine = SILENT,
    readonly own = new Memory(),
  ) {
    this.reload();
  }

  reload() {
    const reach = (memory: Memory) => () => {
      if (memory.blocked) throw new Error("SecurityError");
      return memory;
    };
    return Object.assign(this, openBoard(this.engine, reach(this.shared), reach(this.own)));
  }

  get state() {
    return this.session.state;
  }

  get message() {
    return messageOf(this.state, "server");
  }

  /** The givens and entries. */
  get digits() {
    const { givens, entries } = this.state.game;
    return digitsText(givens.map((given, cell) => given || entries[cell]));
  }

  /** Each cell's digit or marks, as they are drawn with no message open. */
  get screen() {
    const { cells } = sceneOf(this.state.game, null, showsAutoMarks(this.state));
    return cells.map(({ digit, marks }) => digit || marks.map((mark) => mark.digit).join(""));
  }

  press(...keys: (string | object)[]) {
    for (const key of keys) handlerFor({ code: "", ...(typeof key === "string" ? { key } : key) }, this)?.();
    return this;
  }

  type(cell: string, keys: string) {
    this.editor.select(this.state.game.plan.named(cell));
    return this.press(...keys);
  }

  load(puzzle: string) {
    this.commands.read(puzzle);
    return this;
  }

  accept(label: string) {
    this.commands.accept(this.message.offers.find((offer) => offer.label.includes(label)));
    return this;
  }

  /** Drags over these cells. */
  drag(cells: string) {
    const [first, ...rest] = this.state.game.plan.allNamed(cells.split(" "));
    this.editor.select(first);
    for (const cell of rest) this.editor.extend(cell);
    this.editor.draw();
    return this;
  }

  /** Once every change of the rules has been made. */
  settled() {
    return new Promise<this>((resolve) => this.setter.inTurn(() => resolve(this)));
  }

  /** The message, once the engine has answered. */
  async answer() {
    while (this.state.pending) await new Promise((resolve) => setTimeout(resolve, 1));
    return this.message;
  }
}
