// Hints tell the truth. The real server answers.
import { describe, expect, test } from "vitest";
import { autoMarks, isWon } from "../src/game/game";
import { bit, digitsIn } from "../src/game/digits";
import { CLASSIC } from "../src/game/plan";
import { B, cellName, cellNamed, dice, Memory, realEngine, Tab, W, W_SOLVED } from "./support";

const engine = realEngine();
const ask = (command, request) => engine.call(command, request, new AbortController().signal);
const M = "9..7..48..62...9..1....3.52....78...4..6.2..9...54....52.3....6..4...32..38..9..5";
const CHAINED = ".6..8.5.2..9.....62..7...3....53..1..45.9.27..2..74....7...3..84.....1..5.2.1..6.";
const VERY_HARD = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";
const changed = (puzzle, name, digit) => [...puzzle].with(cellNamed(name), digit).join("");

async function open(puzzle, behind = engine) {
  const tab = new Tab(new Memory(), behind).load(puzzle);
  await tab.answer();
  return tab;
}
const hintOf = (tab) => tab.press("Escape", "h").answer();
const mark = (tab, marks) => tab.session.change({ ...tab.state.game, marks });

describe("mistakes", () => {
  test("are only in the cells that have one", async () => {
    const tab = (await open(W)).type("r9c1", "ap1p").type("r1c3", "2");
    expect(await hintOf(tab)).toMatchObject({ cells: [2], text: "The 2 in r1c3 is wrong." });
    tab.accept("Take it back").type("r1c4", "p6p");
    expect(await hintOf(tab)).toMatchObject({ cells: [3], text: "The right digit is struck out in r1c4." });
    // With Auto off that strike is not on show, so it is neither blamed nor used.
    expect((await hintOf(tab.press("a"))).marks[3]).toBe(bit(2) | bit(6));
  });

  test("give back only the right digit when they are taken back", async () => {
    const tab = (await open(M)).type("r1c5", "ap");
    const all = tab.screen[4];
    await hintOf(tab.press("1", "2"));
    expect([all.slice(0, 2), tab.accept("Take it back").screen[4]]).toEqual(["12", all.slice(1)]);
  });

  test("include a hand mark that sees its digit, which Hint passes over when asked again", async () => {
    const tab = (await open(W)).type("r1c3", "p45");
    expect(await hintOf(tab)).toMatchObject({ text: "r1c3 already sees 5.", cells: [2] });
    expect((await tab.press("h").answer()).kind).toBe("hint");
    await hintOf(tab);
    expect(tab.accept("Rub out").screen[2]).toBe("4");
  });

  test("are exactly the seeded wrong entries and strikes", async () => {
    const roll = dice(7);
    for (let round = 0; round < 20; round++) {
      const tab = (await open(W)).press("a");
      for (let move = 0; move < 12; move++) tab.type(cellName(roll(81)), ["p", ""][roll(2)] + (1 + roll(9)));
      const { entries, struck } = tab.state.game;
      const wrong = (cell) => (entries[cell] ? entries[cell] != W_SOLVED[cell] : struck[cell] & bit(+W_SOLVED[cell]));
      expect([...((await hintOf(tab)).cells ?? [])].sort((a, b) => a - b)).toEqual(CLASSIC.cells.filter(wrong));
    }
  });

  test("with several solutions are what none of them allows", async () => {
    const tab = (await open(changed(W, "r3c3", "2"))).press("a").type("r9c1", "p1p");
    expect((await hintOf(tab.type("r1c4", "6"))).kind).toBe("hint");
    expect((await hintOf(tab.type("r1c3", "1"))).cells).toEqual([2]);
    expect((await hintOf(tab.type("r1c3", "5"))).cells).toEqual([2]);
  });
});

describe("hints alone finish a puzzle, truly, and each changes the screen", () => {
  const styles = {
    "no marks": () => undefined,
    "automatic marks": (tab) => tab.press("a"),
    "full hand marks": (tab) => mark(tab, autoMarks(tab.state.game)),
    "partial hand marks": (tab, roll) =>
      mark(
        tab,
        autoMarks(tab.state.game).map((mask) => mask & roll(512)),
      ),
    "hand marks with the explanation's eliminations made in most cells": (tab, roll, steps) => {
      const marks = autoMarks(tab.state.game);
      for (const { cell, digit } of steps.flatMap((step) => step.eliminate)) marks[cellNamed(cell)] &= ~bit(digit);
      mark(tab, marks.with(marks.findLastIndex(Boolean), 0));
    },
  };
  const cases = Object.keys(styles).flatMap((style) => [B, CHAINED].map((puzzle) => [style, puzzle]));
  test.each(cases)("%s, on %s", async (style, puzzle) => {
    const tab = await open(puzzle);
    const { solution } = await ask("solve", { puzzle });
    styles[style](tab, dice(3), (await ask("explain", { puzzle, ladder: "player" })).steps);
    for (let hints = 0; !isWon(tab.state.game); hints++) {
      const before = tab.screen;
      const { kind, step } = await hintOf(tab);
      expect([kind, hints < 200]).toEqual(["hint", true]);
      for (const { cell, digit } of step.eliminate) expect(+solution[cellNamed(cell)]).not.toBe(digit);
      expect(tab.press(..."hhh").screen).not.toEqual(before);
    }
    expect(tab.digits).toBe(solution);
  });
});

test("Space goes on with a hint, and erases nothing", async () => {
  const tab = (await open(W)).type("r1c3", "4").type("r1c4", "p26").press(" ");
  await hintOf(tab);
  expect(tab.press(" ").message.degree).toBe(2);
  expect(tab.press("Escape").type("r1c3", " ").screen.slice(2, 4)).toEqual([4, "26"]);
});

test("Play from here says that it replaces a game, and offers it back", async () => {
  const tab = (await open(W)).type("r1c4", "p26");
  await tab.press("e").answer();
  tab.press("ArrowRight").commands.playFromStep();
  expect([tab.message.title, tab.screen[3]]).toEqual(["This replaces your game", ""]);
  expect(tab.accept("Back to my game").screen[3]).toBe("26");
});

describe("the next step", () => {
  test("is the engine's own first step, though it is sent candidates", async () => {
    const tab = await open(W);
    while (!isWon(tab.state.game)) {
      const { steps } = await ask("hint", { puzzle: tab.digits, ladder: "player" });
      expect((await hintOf(tab)).step).toEqual(steps[0]);
      tab.press(..."hhh");
    }
  });

  test("follows from full hand marks, but never from a partial one", async () => {
    const tab = await open(B);
    const solution = CLASSIC.read((await ask("solve", { puzzle: B })).solution);
    const full = autoMarks(tab.state.game);
    const cell = full.findIndex((mask) => digitsIn(mask).length > 3);
    const plain = await hintOf(tab);
    mark(tab, full.map(() => 0).with(cell, bit(solution[cell])));
    expect((await hintOf(tab)).step).toEqual(plain.step);
    mark(tab, full.with(cell, bit(solution[cell])));
    expect((await hintOf(tab)).step.place).toEqual([{ cell: cellName(cell), digit: solution[cell] }]);
  });

  test("is for the marks on show when it comes", async () => {
    const tab = (await open(W)).type("r1c4", "ap2pa");
    expect((await tab.press("h", "a").answer()).step.place).toEqual([{ cell: "r1c4", digit: 6 }]);
  });

  test("is the only one worked out on a very hard puzzle", async () => {
    const found = [];
    async function call(...question) {
      const reply = await engine.call(...question);
      found.push(...(reply.steps ?? []));
      return reply;
    }
    const { step } = await hintOf(await open(VERY_HARD, { ...engine, call }));
    expect(found).toEqual([step]);
  });
});

describe("a faulty puzzle", () => {
  test("with several solutions says first that a given may be missing, and then offers repairs", async () => {
    const tab = await open(changed(W, "r3c3", "2"));
    expect(tab.message).toMatchObject({ text: expect.stringMatching(/^A given may be missing/), flag: "ambiguous" });
    tab.accept("Or is one mistyped?");
    expect(tab.message).toMatchObject({ title: "More than one solution", cells: ["r2c4", "r3c3"].map(cellNamed) });
    const { game, view } = tab.state;
    expect(tab.accept("Not these").message).toMatchObject({ flag: "ambiguous", cells: { length: 8 } });
    tab.session.change(game, { view });
    expect((await tab.accept("r3c3").answer()).title).toBe("That is a proper puzzle");
    expect(tab.digits).toBe(W);
  });

  test("with no solution shows three repairs at a time, in the engine's order", async () => {
    const puzzle = changed(B, "r3c7", "6");
    const { repairs } = await ask("check", { puzzle });
    const tab = await open(puzzle);
    expect([tab.message.title, repairs.length > 3]).toEqual(["No solution", true]);
    const cells = repairs.map(({ cell }) => cellNamed(cell));
    expect(tab.accept(`More\n(${cells.length - 3})`).message.cells).toEqual(cells.slice(3, 6));
    expect(tab.accept("Back").message.cells).toEqual(cells.slice(0, 3));
  });

  test("with a few givens is solved around the entries, and they are offered as givens", async () => {
    const tab = new Tab(new Memory(), engine).press("5");
    tab.editor.setMode("play");
    const { offers } = await tab.type("r1c2", "9").press("s").answer();
    expect([tab.digits.slice(0, 3), tab.state.game.solved[2]]).toEqual(["59.", 1]);
    expect(offers.map(({ label }) => label)).toEqual(["Make the entries givens"]);
  });

  test.each([..."she"])("typed in Play is offered as givens by %s", async (key) => {
    const tab = new Tab(new Memory(), engine);
    tab.editor.setMode("play");
    for (const cell of CLASSIC.cells) tab.type(cellName(cell), W[cell]);
    expect(await tab.press(key).answer()).not.toHaveProperty("cells");
    expect((await tab.accept("Make the entries givens").answer()).text).toBe("It has exactly one solution.");
    expect([tab.state.game.givens, tab.session.games().length]).toEqual([CLASSIC.read(W), 1]);
  });
});
