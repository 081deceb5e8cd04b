// From a reading to a game. The recogniser's replies are made up here, and the real server checks the puzzles.
import { expect, test } from "vitest";
import { straightened } from "../src/game/photo";
import { B, Memory, realEngine, Tab, W } from "./support";

const engine = realEngine();
const crossingsOf = (place) => Array.from({ length: 100 }, (_, i) => place(Math.floor(i / 10), i % 10));
const PIXELS = { data: new Uint8ClampedArray(4), width: 1, height: 1 };

async function reading(reply, tab = new Tab(new Memory(), { ...engine })) {
  tab.engine.scan = async () => ({ doubtful: [], grids: 1, crossings: crossingsOf(() => [0, 0]), ...reply });
  tab.commands.readPicture(Promise.resolve(PIXELS));
  await tab.answer();
  return tab;
}

test("a grid that lies on its side is straightened, and what is outside the picture stays clear", () => {
  // Each pixel holds its own number, from 1. The picture lacks the grid's last column.
  const picture = {
    data: new Uint8ClampedArray(Uint32Array.from({ length: 72 }, (_, i) => i + 1).buffer),
    width: 9,
    height: 8,
  };
  const { data, width } = straightened(
    picture,
    crossingsOf((row, column) => [9 - row, column]),
  );
  const middle = (index) => Math.floor(((index + 0.5) * width) / 9);
  for (let cell = 0; cell < 81; ++cell) {
    const [row, column] = [Math.floor(cell / 9), cell % 9];
    const expected = column < 8 ? column * 9 + (8 - row) + 1 : 0;
    expect(new Uint32Array(data.buffer)[middle(row) * width + middle(column)]).toBe(expected);
  }
});

test("a wrong reading is not played, and its picture stays until it is right", async () => {
  const tab = await reading({ status: "invalid", reading: `6${W.slice(1)}`, doubtful: ["r5c1", "r1c1"], grids: 2 });
  expect(tab.message.text).toBe("Compare the 2 ringed cells with the picture. It is the largest of 2 grids.");
  expect((await tab.accept("It is right").answer()).tone).toBe("bad");
  expect([tab.state.game.mode, tab.state.photo?.doubtful]).toEqual(["edit", [0, 36]]);
  await tab.press("5").accept("It is right").answer();
  expect([tab.state.game.mode, tab.state.photo, tab.digits]).toEqual(["play", undefined, W]);

  // A misreading may come to light in play, and mending it goes on in a copy.
  tab.type("r1c3", "4").editor.setMode("edit");
  expect(tab.type("r1c1", "0").state.photo).toBeDefined();
});

test("a picture never costs a game, and one of a puzzle under way leads back to it", async () => {
  const tab = new Tab(new Memory(), { ...engine }).load(W).type("r1c3", "4");
  const played = tab.digits;
  await reading({ status: "unique", reading: B }, tab);
  await reading({ status: "unique", reading: W }, tab);
  await tab.accept("It is right").answer();
  expect([tab.digits, tab.session.games().length]).toEqual([played, 2]);
});

test("a refusal gives its cause, during a pause too", async () => {
  const tab = new Tab(new Memory(), { ...engine }).load(W);
  await tab.answer();
  tab.editor.togglePause();
  expect(tab.message.title).toBe("Paused");
  await reading({ status: "invalid", error: "the picture shows a killer", crossings: undefined }, tab);
  expect([tab.message.text, tab.state.paused, tab.digits]).toEqual(["The picture shows a killer.", true, W]);
});
