// Playing and setting puzzles of other sizes and rules. The real server answers.
import { afterEach, describe, expect, test, vi } from "vitest";
import { blankDefinition, GRIDS } from "../src/game/choices";
import { isWon } from "../src/game/game";
import { momentsOf } from "../src/game/history";
import { linkTo } from "../src/game/links";
import { documentOf } from "../src/game/text";
import { Memory, realEngine, sample, Tab } from "./support";

const engine = realEngine();
const ask = (command, request) => engine.call(command, request, new AbortController().signal);
const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 5 });

const stops = [];
afterEach(() => stops.splice(0).forEach((stop) => stop()));
function watching(behind = engine) {
  const tab = new Tab(new Memory(), behind);
  stops.push(tab.watcher.start());
  return tab;
}

async function open(text) {
  const tab = watching().load(text);
  await tab.answer();
  return tab;
}

async function draft(size = 6, behind = engine) {
  const tab = watching(behind);
  tab.setter.start({ size, grids: ["r1c1"] });
  await soon(() => tab.state.findings.kinds).toBeDefined();
  const take = (keyword) => (tab.setter.take(tab.state.findings.kinds.find((kind) => kind.keyword === keyword)), tab);
  const rules = async () => (await tab.settled()).state.game.plan.outline.rules;
  const words = async () =>
    (await rules()).map(({ kind, cells = [], value, digits = [] }) =>
      [kind, value, ...digits, ...cells].filter((part) => part !== undefined).join(" "),
    );
  return { tab, take, rules, words };
}

describe("playing", () => {
  test.each(["killer", "jigsaw", "six", "lines-and-dots", "samurai", "sixteen"])(
    "%s: the board's peers are the engine's, and its link reads back",
    async (name) => {
      const text = sample(`board/${name}.txt`);
      const { game } = (await open(text)).state;
      const { drawing, definition } = await ask("draw", { puzzle: text });
      const peersOf = (cell) =>
        new Set(
          drawing.groups.flatMap(({ cells }) => (cells.includes(cell) ? cells.filter((other) => other !== cell) : [])),
        );
      expect(game.plan.cells.map((cell) => [game.plan.name(cell), new Set(game.plan.peers(cell))])).toEqual(
        drawing.cells.map(({ name }, cell) => [name, peersOf(cell)]),
      );
      const shared = await open(`${await linkTo(game, "https://example.org/")}).`);
      expect(documentOf(shared.reload().state.game)).toEqual(definition);
    },
  );

  test("a link that is cut short says so", async () => {
    const link = await linkTo((await open(sample("board/killer.txt"))).state.game, "");
    expect((await open(link.slice(0, -20))).message.text).toContain("cut short");
  });

  test("a full grid that breaks a rule is no win, and one that breaks none stays won", async () => {
    const tab = await open("size 4\ngivens\n. . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 1\nthermometer r1c1 r1c2");
    const fill = (digits) => ["r1c1", "r1c2", "r3c1", "r3c2"].forEach((cell, index) => tab.type(cell, digits[index]));
    fill("2112");
    await soon(() => tab.message.title).toBe("A rule is broken");
    expect(isWon(tab.state.game)).toBe(false);
    fill("1221");
    await soon(() => tab.message.title).toBe("You solved it");
    expect([isWon(tab.reload().state.game), tab.session.history.past.length]).toEqual([true, 8]);
  });

  test.each([false, true])(
    "hints finish a killer truly, and each changes the screen; automatic marks: %s",
    async (automatic) => {
      const text = sample("board/killer.txt");
      const tab = new Tab(new Memory(), engine).load(text);
      await tab.answer();
      if (automatic) tab.press("a");
      while (tab.digits.includes(".")) {
        const before = tab.screen;
        expect((await tab.press("Escape", "h").answer()).kind).toBe("hint");
        expect(tab.press(..."hhh").screen).not.toEqual(before);
      }
      expect(tab.digits).toBe((await ask("solve", { puzzle: text })).solution);
    },
  );

  test("letters are digits above 9, and Alt reaches their shortcuts", async () => {
    const tab = await open(sample("board/sixteen.txt"));
    const [first, second] = tab.state.game.plan.cells.filter((cell) => !tab.state.game.givens[cell]);
    tab.editor.select(first);
    tab.press("g").editor.select(second);
    tab.press({ key: "A", code: "KeyA", shiftKey: true });
    expect([tab.state.game.entries[first], tab.state.game.marks[second], tab.state.dialog]).toEqual([16, 1 << 9, null]);
    expect(tab.press({ key: "å", code: "KeyA", altKey: true }).state.preferences.autoMarks).toBe(true);
  });

  test("several cells are marked, coloured and erased together, each in one step", async () => {
    const tab = (await open(sample("board/killer.txt"))).type("r1c1", "p5").drag("r1c1 r1c2 r2c2");
    const shown = (layer) => [0, 1, 10].map((cell) => tab.state.game[layer][cell]);
    tab.press("5", "c", "3", "c");
    expect([shown("marks"), shown("colours"), tab.session.history.past.length]).toEqual([[16, 16, 16], [3, 3, 3], 3]);
    tab.press("Delete");
    expect([shown("marks"), shown("colours")]).toEqual([
      [0, 0, 0],
      [3, 3, 3],
    ]);
    tab.press("Delete");
    expect(shown("colours")).toEqual([0, 0, 0]);
  });

  test("a link with rules that were not entered opens with a warning, and gets no answers", async () => {
    const tab = await open(sample("board/rules-in-prose.txt"));
    const shared = await open(await linkTo(tab.state.game, ""));
    for (const each of [tab, shared]) {
      const { title, text } = await each.press("Escape", "s").answer();
      expect([title, /ignore.rules/.test(text), each.state.game.solved.some(Boolean)]).toEqual([
        "Some of its rules are not applied",
        false,
        false,
      ]);
    }
  });
});

describe("setting", () => {
  test("every grid on offer is one that the engine takes", async () => {
    for (const grid of GRIDS)
      expect((await ask("draw", { puzzle: blankDefinition(grid) })).drawing, grid.name).toBeDefined();
  });

  test("a link is written even where its solution takes longer than the server's quick turn", async () => {
    const reply = await ask("draw", { puzzle: sample("board/sixteen.txt"), text: "sudokupad" });
    expect(reply.text).toMatch(/^https:..sudokupad/);
  });

  test("a cage is a drag and a sum, however fast they come, and one step of undo", async () => {
    const { tab, take, words } = await draft();
    take("cage").drag("r1c1 r1c2 r2c2").press("1", "3", "Backspace", "2").drag("r1c3 r2c3").press("7");
    expect(await words()).toEqual(["cage 12 r1c1 r1c2 r2c2", "cage 7 r1c3 r2c3"]);
    tab.drag("r2c3 r2c4").drag("r1c2").press("9").drag("r1c2 r1c1");
    expect(await words()).toEqual(["cage 9 r1c2 r1c1", "cage 7 r1c3 r2c3 r2c4"]);
    tab.drag("r2c4").press("Delete");
    expect(await words()).toEqual(["cage 9 r1c2 r1c1"]);
    const outlines = () => momentsOf(tab.session.history).map(({ plan }) => plan.key);
    const before = outlines();
    tab.reload();
    expect([outlines(), before.length]).toEqual([before, 7]);
  });

  test("every kind of rule can be made from the keyboard", async () => {
    const { tab, take, rules } = await draft(9);
    const walks = { cell: [], corner: [], diagonal: ["PageDown"], clone: ["ArrowRight"] };
    const kinds = tab.state.findings.kinds.filter(({ shape }) => shape !== "grid");
    for (const { keyword, shape } of kinds) {
      take(keyword).editor.select(0);
      tab.press(...(walks[shape] ?? ["ArrowRight"]).map((key) => ({ key, shiftKey: true })), "Enter");
      if (shape === "clone") tab.press("ArrowDown", "Enter");
      expect((await rules()).map(({ kind }) => kind)).toEqual([keyword]);
      tab.editor.undo();
    }
    expect(kinds.length).toBeGreaterThan(30);
  });

  test("taps make dots, corners and outside clues", async () => {
    const { tab, take, words } = await draft(4);
    const tap = (keyword, from, ...cells) => take(keyword).setter.stroke({ from, cells });
    tap("xv", [0.9, 0.5], 0);
    tab.press("1", "0");
    tap("quadruple", [1.1, 1.1], 5);
    tab.press("2", "3");
    tap("sandwich", [4.5, 1.5]);
    tab.press("5");
    tap("little-killer", [1.2, -0.5]);
    tap("little-killer", [1.8, -0.5]);
    expect(await words()).toEqual([
      "xv 10 r1c1 r1c2",
      "quadruple 2 3 r2c2 r2c1 r1c2 r1c1",
      "sandwich 5 r2c4 r2c3 r2c2 r2c1",
      "little-killer 0 r1c1",
    ]);
  });

  test("regions are dragged out, and the last makes itself", async () => {
    const { tab } = await draft(4);
    tab.setter.take("regions");
    await tab.drag("r1c1 r1c2").settled();
    expect(tab.state.game.plan.unfinished).toEqual([0, 1, 4, 5]);
    await tab.drag("r2c1 r1c1 r1c2 r1c3").settled();
    expect(tab.state.game.plan.outline.regions.join("")).toBe("0001011122332233");
  });

  test("the survey counts, names what is not needed and what broke it, and grades", async () => {
    const { tab, take } = await draft(4);
    const survey = async () => (
      await tab.settled(),
      await soon(() => tab.state.findings.survey?.state).toBe("done"),
      tab.state.findings.survey
    );
    tab.type("r1c1", "1");
    expect(await survey()).toMatchObject({ count: 72, counts: { 1: { 2: 24, 3: 24, 4: 24 } } });
    take("odd").drag("r1c1");
    expect((await survey()).redundant).toEqual({ cells: [], rules: [0] });
    take("cage").drag("r1c2 r2c2").press("3");
    expect(await survey()).toMatchObject({ count: 0, suspects: { cells: [0], rules: [1] } });
    tab.editor.undo();
    tab.setter.take("givens");
    tab.type("r1c3", "3").type("r2c4", "2").type("r3c1", "2").type("r4c2", "3").type("r4c4", "1");
    expect(await survey()).toMatchObject({ count: 1, level: "easy", steps: { length: 10 } });
  });

  test("a slow survey can be cancelled, and a late answer never lands on a newer grid", async () => {
    const held = [];
    const call = (command, request, signal) =>
      command === "count"
        ? new Promise((resolve) => held.push({ resolve, signal }))
        : engine.call(command, request, signal);
    const { tab } = await draft(4, { ...engine, call });
    tab.type("r1c1", "1");
    await soon(() => held.length).toBe(1);
    tab.type("r1c2", "2");
    held[0].resolve({ status: "unique", count: 1 });
    await soon(() => tab.state.findings.survey.state).toBe("slow");
    tab.watcher.stopSurvey();
    held[1].resolve({ status: "unique", count: 1 });
    await vi.waitFor(() => expect(held.map(({ signal }) => signal.aborted)).toEqual([true, true]));
    expect(tab.state.findings.survey).toEqual({ state: "stopped" });
  });
});

test("on a full grid, a clue stays chosen when the engine confirms the grid", async () => {
  const { tab, take, words } = await draft(4);
  [..."1234341221434321"].forEach((digit, cell) => tab.type(tab.state.game.plan.name(cell), digit));
  take("cage").drag("r1c1 r1c2");
  expect(await words()).toHaveLength(1);
  await soon(() => tab.state.game.confirmed).toBe(true);
  expect(tab.state.chosen?.index).toBe(0);
});

test("New says what it could not make", async () => {
  const tab = watching();
  tab.commands.generate({ size: 4, level: "hard" });
  expect(await tab.answer()).toMatchObject({
    title: "No puzzle was made",
    text: expect.stringMatching(/no 4x4 puzzle/),
  });
});
