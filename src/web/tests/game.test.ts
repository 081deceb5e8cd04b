import { describe, expect, test } from "vitest";
import { autoMarks, digitsLeft, EMPTY_GAME, enter, isWon, setGiven, toggleMark } from "../src/game/game";
import { withoutMistakes, withSolution } from "../src/game/game";
import { digitsIn, put } from "../src/game/digits";
import { linkTo, withoutLink } from "../src/game/links";
import { CLASSIC, Plan } from "../src/game/plan";
import { applyHint } from "../src/game/hints";
import { changed, EMPTY_HISTORY, moved } from "../src/game/history";
import { sceneOf } from "../src/game/scene";
import { conclusionOf, frameAfter, playFrom, reasonsOf } from "../src/game/steps";
import { candidatesText, gameFrom, puzzleText } from "../src/game/text";
import { cellNamed, dice } from "./support";

const PUZZLE = "1.3..6.8..5..8.12.7.91.3.56.3..67.9.5.78...3.8.1.3.5.7.4..78.1.6.8..2.4..12.45.78";
const SOLUTION = "123456789456789123789123456234567891567891234891234567345678912678912345912345678";
const game = gameFrom(PUZZLE);
const step = (fields) => ({
  place: [],
  eliminate: [],
  cells: [],
  digits: [],
  units: [],
  links: [],
  text: "",
  ...fields,
});
const marksAt = (masks, name) => digitsIn(masks[cellNamed(name)]);

describe("editing", () => {
  test("two equal digits clash exactly when they share a row, column or box", () => {
    for (let a = 0; a < 81; a++) {
      for (let b = a + 1; b < 81; b++) {
        const [[r, c], [s, d]] = [a, b].map((cell) => [Math.trunc(cell / 9), cell % 9]);
        const shared = r === s || c === d || (r - (r % 3) === s - (s % 3) && c - (c % 3) === d - (d % 3));
        expect(CLASSIC.clashes(put(put(EMPTY_GAME.givens, a, 4), b, 4))).toEqual(shared ? [a, b] : []);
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

  test("hand marks return however the entry that took them goes", () => {
    const marked = toggleMark(game, 3, 4, false);
    const wrong = enter(marked, 1, 4);
    const gone = [enter(wrong, 1, 0), enter(wrong, 1, 2), withoutMistakes(wrong, [1], []), setGiven(wrong, 1, 2)];
    for (const after of [...gone, withSolution(wrong, CLASSIC.read(SOLUTION))])
      expect(after.marks).toEqual(marked.marks);
    // A mark that the player has since taken away stays away.
    expect(enter(toggleMark(toggleMark(wrong, 3, 4, false), 3, 4, false), 1, 0).marks).toEqual(game.marks);
  });

  test("full hand marks stay the candidates through any run of entries and erasures", () => {
    const roll = dice(1);
    let played = { ...game, marks: autoMarks(game) };
    for (let move = 0; move < 400; move++) {
      const cell = roll(81);
      played = enter(played, cell, played.entries[cell] && roll(4) ? 0 : 1 + roll(9));
      expect(played.marks.map((mask, other) => (played.entries[other] ? 0 : mask))).toEqual(autoMarks(played));
    }
  });

  test("each digit's count is what the grid still needs", () => {
    expect([game, enter(game, 1, 1), EMPTY_GAME].map((each) => digitsLeft(each)[0])).toEqual([3, 2, 9]);
    expect(digitsLeft(withSolution(game, CLASSIC.read(SOLUTION)))[0]).toBe(0);
  });

  test("automatic marks can be struck and restored, but not invented", () => {
    expect(marksAt(autoMarks(game), "r1c4")).toEqual([2, 4, 5, 7, 9]);
    const struck = toggleMark(game, 3, 5, true);
    expect(marksAt(autoMarks(struck), "r1c4")).toEqual([2, 4, 7, 9]);
    expect(toggleMark(struck, 3, 5, true)).toEqual(game);
    expect(toggleMark(game, 3, 1, true)).toEqual(game);
  });

  test("a solution keeps right entries and replaces wrong ones, and is not a win", () => {
    const solved = withSolution(enter(enter(game, 1, 2), 3, 9), CLASSIC.read(SOLUTION));
    expect([solved.entries[1], solved.solved[1], solved.entries[3], solved.solved[3]]).toEqual([2, 0, 0, 4]);
    expect(isWon(solved)).toBe(false);
    const won = CLASSIC.read(SOLUTION).reduce((next, digit, cell) => enter(next, cell, digit), game);
    expect([isWon(won), isWon(enter(won, 1, 9))]).toEqual([true, false]);
  });
});

describe("text", () => {
  test("a candidate grid keeps its eliminations", () => {
    const text = candidatesText(game.givens, autoMarks(toggleMark(game, 3, 5, true)));
    expect(text.slice(0, 36)).toBe("1........" + ".2......." + "..3......" + ".2.4..7.9");
    expect(marksAt(gameFrom(text).excluded, "r1c4")).toContain(5);
    // The lone 2 in r1c2 has become a given.
    expect(puzzleText(gameFrom(text)).slice(27, 36)).toBe("...4..7.9");
  });

  test("the puzzle leaves out the player's work", () => {
    expect(puzzleText(toggleMark(enter(game, 1, 2), 3, 5, true))).toBe(PUZZLE);
  });

  test.each(["", ".", ").", "!", ",", "%22", "…"])("a link followed by %j holds its puzzle", async (ending) => {
    const struck = { ...game, excluded: toggleMark(game, 3, 5, true).struck };
    for (const shared of [game, struck]) {
      const text = withoutLink((await linkTo(shared, "https://example.org/a/#old")) + ending);
      expect(text.replaceAll("0", ".")).toBe(puzzleText(shared));
    }
    expect(withoutLink(`#puzzle=${".".repeat(81)}${ending}`)).toBe(".".repeat(81));
  });

  test("a link with a cell too many is not cut to fit", () => {
    expect(withoutLink(`#puzzle=${PUZZLE}1`)).toBe(`${PUZZLE}1`);
    expect(withoutLink(`#puzzle=${PUZZLE}.........`)).toHaveLength(90);
  });

  test.each([PUZZLE.repeat(9), "", PUZZLE.slice(1), PUZZLE + "1", PUZZLE.replace("1", "x")])(
    "%j is no game",
    (text) => {
      expect(gameFrom(text)).toBeNull();
    },
  );
});

describe("steps", () => {
  const both = step({ eliminate: [{ cell: "r1c4", digit: 9 }], place: [{ cell: "r1c2", digit: 2 }] });
  const hint = { kind: "hint", step: both, marks: autoMarks(game), taken: [], degree: 3 };

  test("following a step removes, places, and clears the peers", () => {
    const frame = frameAfter(game, [both], 1);
    expect([frame.digits[1], marksAt(frame.marks, "r1c4")]).toEqual([2, [4, 5, 7]]);
    expect(autoMarks(applyHint(game, hint, true))).toEqual(frame.marks);
    expect(autoMarks(playFrom(game, frame, true))).toEqual(frame.marks);
    expect(playFrom(game, frame, false).marks).toEqual(frame.marks);
  });

  test("a hint gives nothing away before its third degree", () => {
    const shown = (degree) => sceneOf(game, { ...hint, degree }, false).cells[1].digit;
    expect([1, 2, 3].map(shown)).toEqual([0, 0, 2]);
  });

  test("a conclusion names each cell once", () => {
    const eliminate = ["r1c2 4", "r1c3 4", "r2c1 4", "r2c1 7"].map((it) => ({ cell: it.slice(0, 4), digit: +it[5] }));
    expect(conclusionOf(CLASSIC, step({ eliminate }))).toBe("r1c2 and r1c3 cannot be 4; r2c1 cannot be 4 or 7.");
    expect(conclusionOf(CLASSIC, both)).toBe("r1c2 is 2.");
  });

  test("indented reasoning is a tree", () => {
    const node = (line, ...because) => ({ line, because });
    expect(reasonsOf("a\n  b\n    c\n    d\n  e\nf")).toEqual([
      node("a", node("b", node("c"), node("d")), node("e")),
      node("f"),
    ]);
  });

  test("a line of the words finds its arrow by the digit's symbol", () => {
    const plan = new Plan({ ...CLASSIC.outline, alphabet: "letters" });
    const links = [3, 4].map((digit) => ({
      from: { cell: "r1c1", digit },
      to: { cell: "r1c9", digit },
      strong: false,
    }));
    const spot = { line: "So r1c9 is not D.", nested: false };
    const { arrows } = sceneOf({ ...game, plan }, { kind: "walk", steps: [step({ links })], index: 0, spot }, false);
    expect(arrows.map(({ to }) => to)).toEqual([[links[1].to]]);
  });

  test("fins, groups and sets are drawn", () => {
    const [from, to] = ["r1c4", "r1c9"].map((cell) => ({ cell, digit: 4 }));
    const drawn = step({
      fins: [{ cell: "r1c4", digit: 9 }],
      cover: ["column 4"],
      links: [{ from, to, strong: true, from_group: 0 }],
      sets: [
        { role: "group", cells: ["r1c4", "r2c4"], digits: [4] },
        { role: "als", cells: ["r2c1"], digits: [4] },
      ],
    });
    const { cells, sets, arrows, cover } = sceneOf(game, { kind: "walk", steps: [drawn], index: 0 }, false);
    const role = (cell, digit) => cells[cell].marks.find((mark) => mark.digit === digit).role;
    expect([role(3, 9), role(3, 4), role(12, 4), role(8, 4)]).toEqual(["fin", "off", "off", "on"]);
    expect([sets.map((set) => set.letter), arrows[0].from.length, cover]).toEqual([
      [undefined, "a"],
      2,
      [[3, 12, 21, 30, 39, 48, 57, 66, 75]],
    ]);
  });
});

test("an edit that changes nothing takes no undo step, and a real one ends redo", () => {
  const loaded = changed(changed(EMPTY_HISTORY, game), { ...game });
  const undone = moved(loaded, -1);
  expect(undone.game).toEqual(EMPTY_GAME);
  expect(moved(undone, 1)).toEqual(loaded);
  expect(changed(undone, enter(EMPTY_GAME, 0, 1)).future).toEqual([]);
});
