import { describe, expect, test } from "vitest";
import { autoMarks, EMPTY_GAME, enter, isWon, toggleMark, withSolution } from "./game";
import { bit, cellNamed, clashesIn, digitsIn, put } from "./grid";
import { deserialize, serialize } from "./saved";
import { sceneOf } from "./scene";
import { EMPTY_HISTORY, reduce } from "./session";
import { applyStep, frameAfter, loneMarkStep, playFrom } from "./steps";
import { gameFrom, positionText, puzzleText, readDigits } from "./text";

const PUZZLE = "1.3..6.8..5..8.12.7.91.3.56.3..67.9.5.78...3.8.1.3.5.7.4..78.1.6.8..2.4..12.45.78";
const SOLUTION = "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
const game = gameFrom(PUZZLE);
const step = (fields) => ({ place: [], eliminate: [], cells: [], digits: [], units: [], links: [], ...fields });
const marksAt = (masks, name) => digitsIn(masks[cellNamed(name)]);

describe("editing", () => {
  test("two equal digits clash exactly when they share a row, column or box", () => {
    for (let a = 0; a < 81; a++) {
      for (let b = a + 1; b < 81; b++) {
        const [[r, c], [s, d]] = [a, b].map((cell) => [Math.trunc(cell / 9), cell % 9]);
        const shared = r === s || c === d || (r - (r % 3) === s - (s % 3) && c - (c % 3) === d - (d % 3));
        expect(clashesIn(put(put(EMPTY_GAME.givens, a, 4), b, 4))).toEqual(shared ? [a, b] : []);
      }
    }
  });

  test("givens change only in edit mode", () => {
    expect(enter(game, 0, 9)).toEqual(game);
    expect(enter({ ...game, mode: "edit" }, 0, 9).givens[0]).toBe(9);
  });

  test("an entry leaves the marks of its peers alone but for its digit", () => {
    const marked = [
      [3, 2],
      [3, 4],
      [72, 2],
    ].reduce((next, [cell, digit]) => toggleMark(next, cell, digit, false), game);
    const { marks } = enter(marked, 1, 2);
    expect([marksAt(marks, "r1c4"), marksAt(marks, "r9c1")]).toEqual([[4], [2]]);
  });

  test("automatic marks can be struck and restored, but not invented", () => {
    expect(marksAt(autoMarks(game), "r1c4")).toEqual([2, 4, 5, 7, 9]);
    const struck = toggleMark(game, 3, 5, true);
    expect(marksAt(autoMarks(struck), "r1c4")).toEqual([2, 4, 7, 9]);
    expect(toggleMark(struck, 3, 5, true)).toEqual(game);
    expect(toggleMark(game, 3, 1, true)).toEqual(game);
  });

  test("a solution keeps right entries and replaces wrong ones, and is not a win", () => {
    const solved = withSolution(enter(enter(game, 1, 2), 3, 9), readDigits(SOLUTION));
    expect([solved.entries[1], solved.solved[1], solved.entries[3], solved.solved[3]]).toEqual([2, 0, 0, 4]);
    expect(isWon(solved)).toBe(false);
    const won = readDigits(SOLUTION).reduce((next, digit, cell) => enter(next, cell, digit), game);
    expect([isWon(won), isWon(enter(won, 1, 9))]).toEqual([true, false]);
  });
});

describe("text", () => {
  test("a candidate grid keeps its eliminations", () => {
    const text = positionText(toggleMark(game, 3, 5, true));
    expect(text.slice(0, 36)).toBe("1........" + ".2......." + "..3......" + ".2.4..7.9");
    expect(marksAt(gameFrom(text).excluded, "r1c4")).toContain(5);
    // The lone 2 in r1c2 has become a given.
    expect(puzzleText(gameFrom(text)).slice(27, 36)).toBe("...4..7.9");
  });

  test("the puzzle leaves out the player's work", () => {
    expect(puzzleText(toggleMark(enter(game, 1, 2), 3, 5, true))).toBe(PUZZLE);
  });

  test.each(["", PUZZLE.slice(1), PUZZLE + "1", PUZZLE.replace("1", "x")])("%j is no game", (text) => {
    expect(gameFrom(text)).toBeNull();
  });
});

describe("steps", () => {
  const both = step({ eliminate: [{ cell: "r1c4", digit: 9 }], place: [{ cell: "r1c2", digit: 2 }] });

  test("following a step removes, places, and clears the peers", () => {
    const frame = frameAfter(game, [both], 1);
    expect([frame.digits[1], marksAt(frame.marks, "r1c4")]).toEqual([2, [4, 5, 7]]);
    expect(autoMarks(applyStep(game, both))).toEqual(frame.marks);
    expect(autoMarks(playFrom(game, frame))).toEqual(frame.marks);
  });

  test("a hint gives nothing away before its third degree", () => {
    const shown = (degree) => sceneOf(game, { kind: "hint", step: both, degree }, false).cells[1].digit;
    expect([1, 2, 3].map(shown)).toEqual([0, 0, 2]);
  });

  test("a mark that no peer shares is placed", () => {
    expect(loneMarkStep(gameFrom("." + SOLUTION.slice(1))).place).toEqual([{ cell: "r1c1", digit: 1 }]);
    expect(loneMarkStep(EMPTY_GAME)).toBeUndefined();
  });
});

describe("history", () => {
  const change = (session, next) => reduce(session, { type: "change", game: next, view: null });

  test("an edit that changes nothing takes no undo step, and a real one ends redo", () => {
    const loaded = change(change({ ...EMPTY_HISTORY, view: null }, game), { ...game });
    const undone = reduce(loaded, { type: "undo" });
    expect(undone.game).toEqual(EMPTY_GAME);
    expect(reduce(undone, { type: "redo" })).toEqual(loaded);
    expect(change(undone, enter(EMPTY_GAME, 0, 1)).future).toEqual([]);
  });
});

describe("stored state", () => {
  const grid = (first) => [first, ...Array(80).fill(0)];
  const stored = {
    mode: "play",
    givens: grid(1),
    excluded: grid(0),
    entries: grid(0),
    solved: grid(0),
    marks: grid(bit(9)),
    struck: grid(2),
  };
  const version1 = { version: 1, game: stored, past: [stored], future: [], autoMarks: true, theme: "dark" };

  test("version 1 is read and written as released", () => {
    const saved = deserialize(JSON.stringify(version1));
    expect(saved.history.game).toEqual(stored);
    expect(JSON.parse(serialize(saved))).toEqual(version1);
  });

  const damaged = [null, 7, [], { ...version1, version: 2 }, { version: 1, game: null, past: "x" }];
  for (const fault of [
    { mode: "x" },
    { givens: [1] },
    { entries: grid(10) },
    { marks: grid("1") },
    { struck: grid(-1) },
  ]) {
    damaged.push({ ...version1, game: { ...stored, ...fault } });
  }
  test.each(["", "{", ...damaged.map((value) => JSON.stringify(value))])("damage %# gives an empty board", (text) => {
    expect(deserialize(text).history.game).toEqual(EMPTY_GAME);
  });

  test("a damaged undo step does not cost the game", () => {
    const { history } = deserialize(JSON.stringify({ ...version1, past: [3, stored] }));
    expect(history).toEqual({ past: [stored], game: stored, future: [] });
  });
});
