// No game is ever lost.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { EMPTY_GAME, isEmpty, LAYERS } from "../src/game/game";
import { momentsOf } from "../src/game/history";
import { digitsText } from "../src/game/text";
import { parse } from "../src/store/fields";
import { readHistory } from "../src/store/format";
import { B, dice, Memory, sample as testdata, Tab, W, W_SOLVED } from "./support";

const EMPTY = ".".repeat(81);
const W_PLAYED = "534" + W.slice(3);
const listed = (tab) =>
  tab.session.games().map(({ game }) => digitsText(game.givens.map((given, cell) => given || game.entries[cell])));
const playedW = (shared = new Memory()) => new Tab(shared).load(W).type("r1c3", "4");

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe("the list of games", () => {
  test("a game outlasts a link, hundreds of changes and a reload, with its own history", () => {
    const tab = playedW().load(`#puzzle=${B}`);
    for (let i = 0; i < 300; i++) tab.type("r1c2", "56"[i % 2]);
    tab.reload();
    expect(tab.session.history.past).toHaveLength(300);
    tab.commands.open(tab.session.games().find(({ id }) => id !== tab.state.id).id);
    expect(tab.digits).toBe(W_PLAYED);
    for (let i = 0; i < 3; i++) tab.editor.undo();
    expect(tab.digits).toBe(W);
  });

  test("a link to a puzzle in the list returns to its game", () => {
    const tab = playedW().load(B).load(`#puzzle=${W}`);
    expect([tab.digits, listed(tab).length]).toEqual([W_PLAYED, 2]);
  });

  test("a link to a puzzle that was finished starts it afresh", () => {
    const almost = "." + W_SOLVED.slice(1);
    const tab = new Tab().load(almost).type("r1c1", "5").load(B).load(almost);
    expect([tab.digits, listed(tab).includes(W_SOLVED)]).toEqual([almost, true]);
  });

  test("Undo leads back from a game with no moves, and Redo to it again", () => {
    const tab = playedW();
    tab.commands.clear();
    expect(tab.reload().digits).toBe(EMPTY);
    tab.editor.undo();
    expect(tab.digits).toBe(W_PLAYED);
    tab.editor.redo();
    expect(tab.digits).toBe(EMPTY);
    expect(listed(tab)).toEqual([W_PLAYED]);
  });

  test("typing another puzzle over a game keeps the game, once", () => {
    const tab = playedW();
    tab.editor.setMode("edit");
    tab.type("r1c1", B).reload();
    expect(tab.digits).toBe(B);
    expect(listed(tab).sort()).toEqual([B, W_PLAYED]);
  });

  test("a new tab opens the game last seen, and a reload stays with its own", () => {
    const first = playedW();
    vi.advanceTimersByTime(10);
    const second = new Tab(first.shared);
    vi.advanceTimersByTime(10);
    second.load(B);
    expect([new Tab(first.shared).digits, first.reload().digits]).toEqual([B, W_PLAYED]);
  });

  test("a removed game can be put back whole", () => {
    const tab = playedW();
    const { id } = tab.state;
    const { history } = tab.session;
    tab.load(B).session.remove(id)();
    tab.reload().commands.open(id);
    expect(tab.session.history).toEqual(history);
  });

  test("only a removed game leaves the storage", () => {
    const tab = playedW();
    const { id } = tab.state;
    tab.load(B).session.remove(id);
    expect([...tab.shared.items.keys()].filter((key) => key.includes(id))).toEqual([]);
    expect([listed(tab), tab.state.canUndo]).toEqual([[B], false]);
  });
});

describe("two tabs", () => {
  test("take turns on one game, and the theme overwrites nothing", () => {
    const first = new Tab().load(W);
    const second = new Tab(first.shared);
    first.type("r1c3", "4");
    second.session.prefer({ theme: "dark" });
    second.type("r1c4", "6");
    first.type("r1c6", "8");
    expect(listed(new Tab(first.shared))).toEqual(["534678" + W.slice(6)]);
    expect(first.state.preferences.theme).toBe("dark");
  });

  test("both keep their move when neither saw the other's", () => {
    const first = new Tab().load(W);
    const second = new Tab(first.shared);
    const before = new Map(first.shared.items);
    first.type("r1c3", "4");
    first.shared.items = before;
    second.type("r1c4", "6").type("r1c6", "8");
    first.session.fresh();
    expect(listed(second).sort()).toEqual(["53.678" + W.slice(6), W_PLAYED]);
    expect(first.message.title).toBe("This game is now two");
    expect(first.reload().digits).toBe(W_PLAYED);
  });

  test("a game that one removes while the other plays it is kept, with its clock, and the other is told", () => {
    const first = playedW();
    vi.advanceTimersByTime(2000);
    first.session.tick();
    const second = new Tab(first.shared).load(B);
    second.session.remove(first.state.id);
    first.session.fresh();
    expect(first.message.title).toBe("This game was removed in another tab");
    expect([first.reload().digits, first.state.played, first.state.canUndo]).toEqual([W_PLAYED, 2000, true]);
  });

  test("a hint is not applied to a game that another tab has changed", () => {
    const first = new Tab().load(W);
    const step = { place: [{ cell: "r1c3", digit: 4 }], eliminate: [] };
    first.session.set({ view: { kind: "hint", step, marks: EMPTY_GAME.marks, taken: [], degree: 3 } });
    new Tab(first.shared).type("r1c3", "2");
    expect(first.press("h").digits).toBe("532" + W.slice(3));
  });
});

describe("storage that fails", () => {
  test.each(["full", "blocked"])("is reported when %s, and the games are saved once it recovers", (fault) => {
    const shared = Object.assign(new Memory(), { [fault]: true });
    const tab = playedW(shared).load(B);
    expect([tab.state.unsaved, tab.message.title]).toEqual([true, "Keep this page open"]);
    expect(listed(tab).sort()).toEqual([B, W_PLAYED]);
    shared[fault] = false;
    expect(tab.session.fresh().unsaved).toBe(false);
    expect(listed(tab.reload()).sort()).toEqual([B, W_PLAYED]);
  });

  test.each([
    "{",
    "null",
    "[]",
    '{"version":4}',
    '{"version":3,"game":{"givens":[],"plan":{"size":4}}}',
    '{"version":2,"game":{"mode":"play","givens":"x"}}',
  ])("%s is passed over and left alone", (text) => {
    const shared = new Memory();
    const keys = ["pencilmark.3.game.x", "pencilmark.game.x", "pencilmark.clock.x", "pencilmark.board"];
    for (const key of keys) shared.setItem(key, text);
    expect(listed(playedW(shared))).toEqual([W_PLAYED]);
    expect(keys.map(shared.getItem)).toEqual(keys.map(() => text));
  });

  test.each([
    { entries: { 2: 10 } },
    { entries: { 81: 1 } },
    { entries: { length: -1 } },
    { mode: "x" },
    { plan: { rules: 3 } },
    7,
  ])("the damaged undo step %j costs only the steps beyond it", (step) => {
    const tab = playedW().type("r1c4", "6").type("r1c6", "8");
    const key = `pencilmark.3.game.${tab.state.id}`;
    const stored = JSON.parse(tab.shared.getItem(key));
    expect(stored.undo).toEqual([{ entries: { 5: 0 } }, { entries: { 3: 0 } }, { entries: { 2: 0 } }]);
    tab.shared.setItem(key, JSON.stringify({ ...stored, undo: stored.undo.with(1, step) }));
    expect([tab.reload().digits, tab.session.history.past.length]).toEqual(["534678" + W.slice(6), 1]);
  });
});

describe("version 1", () => {
  // Stored by that release's page: W was played, then B was opened by a link and played, with one move undone.
  const sample = testdata("release/board.json");
  const old = JSON.parse(sample);
  const upgraded = (game) => ({ ...EMPTY_GAME, ...game });
  const whole = { past: old.past.map(upgraded), game: upgraded(old.game), future: old.future.map(upgraded) };
  const stored = (text = sample) => Object.assign(new Memory(), { items: new Map([["pencilmark.board", text]]) });
  const fromW = (digits) => digits.startsWith("534.7....67");

  /** Every position that Undo and then Redo lead through. */
  function walked(tab) {
    const moments = [tab.state.game];
    while (tab.state.canUndo) moments.unshift(tab.press({ key: "z", ctrlKey: true }).state.game);
    for (let i = moments.length; i > 1; i--) tab.editor.redo();
    while (tab.state.canRedo) moments.push(tab.press({ key: "y", ctrlKey: true }).state.game);
    return moments;
  }

  test("opens whole, and stays so through reloads and tabs", () => {
    expect([whole.past.length, whole.future.length]).toEqual([12, 1]);
    for (const reach of [(tab) => tab, (tab) => new Tab(tab.shared), (tab) => tab.reload()]) {
      const tab = reach(new Tab(stored()));
      expect([tab.state.game, tab.state.preferences]).toEqual([whole.game, { autoMarks: true, theme: "dark" }]);
      expect(walked(tab)).toEqual(momentsOf(whole));
      expect(tab.shared.getItem("pencilmark.board")).toBe(sample);
    }
  });

  test("both puzzles are listed after an undo into the first and a reload", () => {
    const tab = new Tab(stored());
    while (!fromW(tab.digits)) tab.editor.undo();
    expect(listed(tab.reload()).map(fromW).sort()).toEqual([false, true]);
  });

  test("the game that lay under its undo history is listed too, once", () => {
    const tab = new Tab(stored()).type("r9c2", "2").reload();
    expect(listed(tab).map(fromW)).toEqual([false, true]);
    tab.session.remove(tab.session.games()[1].id);
    expect(listed(tab.reload())).toHaveLength(1);
  });

  test("undoing into that game and playing on does not cost the later one", () => {
    const tab = new Tab(stored());
    while (!fromW(tab.digits)) tab.editor.undo();
    const later = tab
      .type("r9c1", "3")
      .session.games()
      .find(({ id }) => id !== tab.state.id);
    tab.commands.open(later.id);
    for (let i = 0; i < 20; i++) tab.editor.redo();
    expect(tab.state.game).toEqual(whole.future[0]);
  });

  test("what an old page stores later is brought in as well", () => {
    const tab = new Tab(stored()).type("r9c2", "2");
    const played = tab.digits;
    tab.shared.setItem("pencilmark.board", JSON.stringify({ ...old, game: old.future[0], future: [] }));
    expect(tab.reload().state.game).toEqual(whole.future[0]);
    expect(listed(tab)).toContain(played);
    expect(listed(tab)).toHaveLength(3);
  });

  test("opens when the storage is full, and is brought in when it is not", () => {
    const tab = new Tab(Object.assign(stored(), { full: true }));
    expect([tab.state.game, tab.state.unsaved]).toEqual([whole.game, true]);
    tab.shared.full = false;
    expect([tab.reload().state.game, tab.state.unsaved]).toEqual([whole.game, false]);
  });

  test("a damaged part is dropped and the rest is used", () => {
    const damaged = { ...old, game: { ...old.game, marks: [1] }, past: [3, old.game] };
    const tab = new Tab(stored(JSON.stringify(damaged)));
    expect(walked(tab)).toEqual([whole.game, EMPTY_GAME, ...whole.future]);
  });
});

describe("version 2", () => {
  // Stored by that release's page: a finished game, a puzzle half typed, a candidate grid with its solution shown,
  // a game with automatic marks struck out, and the open one, with hand marks and a move undone.
  const { local, session, links } = JSON.parse(testdata("release/board-version-2.json"));
  const memory = (items) => Object.assign(new Memory(), { items: new Map(Object.entries(items)) });
  const upgraded = () => new Tab(memory(local), undefined, memory(session));
  const ids = Object.keys(local).flatMap((key) => /^pencilmark\.game\.(.*)/.exec(key)?.[1] ?? []);
  const { open } = JSON.parse(session["pencilmark.tab"]);
  const old = (kind, id) => JSON.parse(local[`pencilmark.${kind}.${id}`]);

  /** The positions that stored steps lead through, worked out apart from the page's own reader. */
  function replayed(start, steps) {
    let game = start;
    return steps.map((step) => {
      game = structuredClone(game);
      for (const [key, change] of Object.entries(step))
        game[key] = key === "mode" ? change : Object.assign(game[key], change);
      return game;
    });
  }

  test("every game opens whole, with its undo, redo and clock, before and after it is stored anew", () => {
    const tab = upgraded();
    expect([ids.length, listed(tab).length, tab.state.preferences.theme]).toEqual([5, 5, "dark"]);
    expect(tab.state.game).toMatchObject(old("game", open).game);
    for (const id of ids) {
      const { game, undo, redo } = old("game", id);
      const whole = { past: replayed(game, undo).reverse(), game, future: replayed(game, redo) };
      tab.commands.open(tab.session.games().find((listing) => listing.id.startsWith(id)).id);
      expect(tab.session.history).toMatchObject(whole);
      tab.editor.undo();
      tab.editor.redo();
      expect(tab.reload().session.history).toMatchObject(whole);
      expect(tab.state.played).toBe(old("clock", id).played);
    }
    expect(listed(tab)).toHaveLength(5);
    expect(Object.fromEntries(tab.shared.items)).toMatchObject(local);
  });

  test("an old page that plays on, or removes the game, costs neither version anything", () => {
    const tab = upgraded().type("r1c6", "8");
    const ours = tab.digits;
    const theirs = old("game", open);
    theirs.game.entries[3] = 6;
    tab.shared.setItem(`pencilmark.game.${open}`, JSON.stringify(theirs));
    tab.session.fresh();
    expect([tab.reload().digits, listed(tab).filter((digits) => digits.startsWith("53467.")).length]).toEqual([
      ours,
      1,
    ]);
    for (const key of Object.keys(local)) tab.shared.removeItem(key);
    expect([tab.reload().digits, tab.state.played]).toEqual([ours, old("clock", open).played]);
  });

  test("a game that has not moved here follows an old page's moves", () => {
    const tab = upgraded();
    const theirs = old("game", open);
    theirs.game.entries[3] = 6;
    tab.shared.setItem(`pencilmark.game.${open}`, JSON.stringify(theirs));
    expect([tab.session.fresh().game.entries[3], listed(tab).length]).toEqual([6, 5]);
  });

  test("a game that is removed stays so", () => {
    const tab = upgraded();
    tab.session.remove(tab.session.games()[1].id);
    expect(listed(tab.reload())).toHaveLength(4);
  });

  test("its links open the puzzles that they were made from", () => {
    const games = ids.map((id) => old("game", id).game);
    expect(links.map((link) => link.length)).toEqual([737, 89]);
    for (const link of links) {
      const { givens, excluded } = new Tab().load(`https://example.org/${link}`).state.game;
      expect(
        games.some(
          (game) =>
            game.givens.every((given, cell) => !given || given === givens[cell]) &&
            excluded.some(Boolean) === game.excluded.some(Boolean),
        ),
      ).toBe(true);
    }
  });
});

describe("the clock", () => {
  function play(seconds, ...tabs) {
    for (let i = 0; i < seconds; i++) {
      vi.advanceTimersByTime(1000);
      for (const tab of tabs) tab.session.tick();
    }
  }

  test("counts play, but not a pause, time away, editing or a second window", () => {
    const tab = playedW();
    play(3, tab);
    tab.press("t");
    play(3, tab);
    // The first key only ends the pause.
    expect(tab.type("r1c4", "6").digits).toBe(W_PLAYED);
    vi.advanceTimersByTime(3000);
    tab.session.wake();
    tab.editor.setMode("edit");
    play(3, tab);
    tab.editor.setMode("play");
    play(2, tab, new Tab(tab.shared));
    expect(tab.reload().state.played).toBe(5000);
  });

  test("starts again with Restart, comes back with Undo, and stays paused through a reload", () => {
    const tab = playedW();
    play(3, tab);
    tab.commands.restart();
    expect(tab.state.played).toBe(0);
    tab.editor.undo();
    play(2, tab.press("t").reload());
    expect([tab.state.played, tab.state.paused]).toEqual([3000, true]);
  });

  test("stops at the finish, which gives the time, and Restart then starts another game", () => {
    const tab = new Tab().load("." + W_SOLVED.slice(1));
    tab.commands.dismiss();
    play(65, tab);
    play(5, tab.type("r1c1", "5"));
    expect(tab.message).toMatchObject({ title: "You solved it", text: expect.stringContaining("1:05") });
    tab.commands.restart();
    expect(tab.session.games().map(({ played }) => played)).toEqual(expect.arrayContaining([65_000, 0]));
  });
});

describe("seeded actions, reloads, second tabs and full storage", () => {
  const print = (game) => LAYERS.map((layer) => game[layer].join()).join(";");
  const everyMoment = (shared) => {
    const games = [...shared.items].filter(([key]) => key.startsWith("pencilmark.3.game."));
    return new Set(games.flatMap(([, text]) => momentsOf(readHistory(parse(text))).map(print)));
  };

  // A move after Undo rightly drops what was undone. Every other position that was on show must stay within reach.
  test.each([1, 2, 3, 4, 5, 6, 7, 8])("never lose a game: seed %i", (seed) => {
    const roll = dice(seed);
    const shared = new Memory();
    const tabs = [new Tab(shared)];
    const [shown, undone] = [new Set(), new Set()];
    const move = (tab) => tab.type(`r${1 + roll(9)}c${1 + roll(9)}`, String(roll(10)));
    function recover() {
      shared.full = false;
      for (const tab of tabs) tab.session.fresh();
    }
    const actions = [
      ...Array(8).fill(move),
      (tab) => tab.press("pa"[roll(2)]),
      (tab) => tab.editor.setMode(roll(4) ? "play" : "edit"),
      (tab) => tab.editor.undo(),
      (tab) => tab.editor.redo(),
      (tab) => tab.commands[roll(2) ? "clear" : "restart"](),
      (tab) => tab.load([W, B, W_PLAYED][roll(3)]),
      (tab) => tab.commands.open(tab.session.games()[roll(4)]?.id ?? ""),
      (tab) => tab.session.prefer({ theme: roll(2) ? "dark" : "light" }),
      () => (shared.full = roll(3) === 0),
      // Two tabs move in one game, and neither can see the other's move.
      (tab) => {
        const other = tabs[roll(tabs.length)];
        recover();
        other.commands.open(tab.state.id);
        shared.full = true;
        for (const each of [tab, other]) shown.add(print(move(each).state.game));
        recover();
      },
      (tab) => {
        recover();
        tab.session.fresh();
        const { history } = tab.session;
        if (!momentsOf(history).every(isEmpty)) expect(tab.reload().session.history).toEqual(history);
      },
      () => {
        recover();
        tabs[roll(3) % (tabs.length + 1)] = new Tab(shared);
      },
    ];
    for (let turn = 0; turn < 250; turn++) {
      vi.advanceTimersByTime(100);
      const tab = tabs[roll(tabs.length)];
      actions[roll(actions.length)](tab);
      tab.session.fresh();
      for (const game of tab.session.history.future) undone.add(print(game));
      shown.add(print(tab.state.game));
    }
    recover();
    const kept = everyMoment(shared);
    const owed = [...shown].filter((game) => !undone.has(game) && game !== print(EMPTY_GAME));
    expect(owed.length).toBeGreaterThan(30);
    expect(owed.filter((game) => !kept.has(game))).toEqual([]);
  });
});
