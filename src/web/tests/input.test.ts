// Input does what the hand meant.
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { EngineError } from "../src/engine/api";
import { B, Memory, Tab, W } from "./support";

const UNDO = { key: "z", ctrlKey: true };
const REDO = { key: "y", ctrlKey: true };
const starts = (tab, digits) => expect(tab.digits).toBe(digits.padEnd(81, "."));

describe("in Edit", () => {
  test("Backspace erases what was typed last, even over other givens", () => {
    const tab = new Tab().press(..."1234").type("r1c1", "56");
    starts(tab.press("Backspace"), "5.34");
    starts(tab.press("Backspace", "7"), "7.34");
  });

  test("Backspace erases the given that was picked, and Delete stays where it is", () => {
    starts(
      new Tab()
        .press(..."1234")
        .type("r1c3", "")
        .press("Backspace", "9"),
      "1294",
    );
    starts(
      new Tab()
        .press(..."1234")
        .type("r1c3", "")
        .press("Delete", "9"),
      "1294",
    );
  });

  test("erasing a blank that was picked does nothing", () => {
    starts(
      new Tab()
        .press(..."123456789")
        .type("r2c1", "")
        .press("Backspace", "Backspace"),
      "123456789",
    );
  });

  test("typing goes on where it was after a reload, and after the last given in a new tab", () => {
    const tab = new Tab().press(..."..").reload();
    starts(
      tab
        .press(..."12..")
        .reload()
        .press("3"),
      "..12..3",
    );
    starts(new Tab(tab.shared).press("4"), "..12..34");
  });

  test("Undo and Redo take the cursor with them", () => {
    starts(new Tab().press(..."12.3", UNDO, UNDO, "5"), "15");
    starts(new Tab().press(..."123", UNDO, UNDO, REDO, "5"), "125");
    starts(new Tab().press(..."123", "Backspace", UNDO, "5"), "1235");
  });

  test("nothing typed after the last cell changes it, but Backspace does", () => {
    const tab = new Tab().press(...W, " ", "0", "5");
    expect([tab.digits, tab.message.title]).toEqual([W, "That was the last cell"]);
    expect(tab.press("Backspace", "4").digits).toBe(W.slice(0, 80) + "4");
  });

  test("Shift and a digit is that given", () => {
    const shifted = (key, digit) => ({ key, code: `Digit${digit}`, shiftKey: true });
    const tab = new Tab().press(shifted("%", 5), shifted(")", 0), shifted("*", 8), shifted("1", 1));
    starts(tab, "5.81");
    expect(tab.state.game.mode).toBe("edit");
  });

  test.each([..."0 ._xX-*·"])("%j is a blank", (blank) => {
    expect(new Tab().press(...W.replaceAll(".", blank)).digits).toBe(W);
  });
});

test("in Play, x and - erase nothing, and the cursor stays", () => {
  expect(new Tab().load(W).type("r1c3", "24x-").digits).toBe("534" + W.slice(3));
});

test("Erase resets only the marks that are on show", () => {
  const tab = new Tab().load(W).type("r1c3", "p12a4").press("Delete");
  expect([tab.screen[2], tab.press("1", "a").screen[2]]).toEqual(["124", "12"]);
  expect(tab.press("Delete", "a").screen[2]).toBe("24");
});

describe("waiting for the engine", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  const GRID = W.replace(/.{9}/g, "$&\n");
  const UNIQUE = { status: "unique", puzzle: W, conflicts: [], suspects: [], ambiguous: [], repairs: [] };
  function setUp() {
    const calls = [];
    const call = (command, request) =>
      new Promise((resolve, reject) => calls.push({ command, request, resolve, reject }));
    return { calls, tab: new Tab(new Memory(), { name: "server", call }) };
  }

  test("a link opens before any answer", () => {
    expect(setUp().tab.load(`https://example.org/#puzzle=${W}.`).digits).toBe(W);
  });

  test("Play, a move or Solve does not cancel a load", async () => {
    const { calls, tab } = setUp();
    const opened = vi.fn();
    tab.commands.read(GRID, opened);
    tab.editor.setMode("play");
    tab.press("1", "s");
    expect(opened).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(0);
    calls[0].resolve(UNIQUE);
    await vi.advanceTimersByTimeAsync(0);
    expect([tab.digits, opened.mock.calls.length]).toEqual([W, 1]);
    expect(calls.at(-1)).toMatchObject({ command: "solve", request: { puzzle: W } });
  });

  test("a slow answer is announced, and can be cancelled", async () => {
    const { calls, tab } = setUp();
    tab.load(GRID);
    await vi.advanceTimersByTimeAsync(1100);
    expect(tab.message.title).toBe("Still loading the puzzle");
    tab.accept("Cancel");
    calls[0].resolve(UNIQUE);
    await vi.advanceTimersByTimeAsync(0);
    expect([tab.message.title, tab.digits]).toEqual(["Enter a puzzle", ".".repeat(81)]);
  });

  test("an answer about one game never reaches another", async () => {
    const { calls, tab } = setUp();
    tab.load(W).press("s");
    tab.commands.clear();
    calls[1].resolve({ status: "unique", solution: "1".repeat(81) });
    await vi.advanceTimersByTimeAsync(0);
    expect(tab.state.game.solved.some(Boolean)).toBe(false);
  });

  test("an outage is shown until it ends, and no longer asked about once it is closed", async () => {
    const { calls, tab } = setUp();
    async function after(milliseconds, settle) {
      await vi.advanceTimersByTimeAsync(milliseconds);
      settle(calls.at(-1));
      await vi.advanceTimersByTimeAsync(0);
      return tab.message.title;
    }
    const fail = ({ reject }) => reject(new EngineError("Down", "Gone", true));
    tab.load(B).press("e");
    expect([await after(0, fail), await after(2000, fail)]).toEqual(["Down", "Down"]);
    expect(await after(2000, ({ resolve }) => resolve(UNIQUE))).toBe("The server is back");
    tab.accept("Try again");
    expect(calls.at(-1)).toMatchObject({ command: "explain", request: { puzzle: B } });
    await after(0, fail);
    tab.press("Escape");
    const asked = calls.length;
    await vi.advanceTimersByTimeAsync(10_000);
    expect(calls).toHaveLength(asked);
  });
});
