// The installed package in Node, against the program's own output.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { folder, root } from "./installed.mjs";

const packaged = (name) => join(folder, "node_modules/pencilmark", name);
writeFileSync(join(folder, "user.js"), 'export * from "pencilmark";');
const { load, PencilmarkError } = await import(pathToFileURL(join(folder, "user.js")));
const pm = await load();

function program(words, input = "") {
  const { stdout } = spawnSync(join(root, "build/pencilmark"), [...words, "-f", "json"], { input, maxBuffer: 1 << 28 });
  // Advice names the program's flags, and here keys.
  const asKey = (_, name) => name.replaceAll("-", "_");
  return stdout
    .toString()
    .replace(/(?<=[ (])--([a-z-]+)/g, asKey)
    .trimEnd()
    .split("\n")
    .map(JSON.parse);
}

const made = program(["generate", "-n", "300", "--seed", "4", "--symmetry", "none"]).map((record) => record.puzzle);
const several = made[0].replace(/\d/, ".");
const mixed = [...made.slice(0, 12), several, made[1].replace(".", "1"), made[2].replace(".", "9"), made[3].slice(1)];

test("each command gives the program's records", () => {
  for (const name of [
    "solve",
    "count",
    "check",
    "hint",
    "explain",
    "rate",
    "marks",
    "minimize",
    "canon",
    "convert",
    "draw",
  ]) {
    const expected = program([name], mixed.join("\n"));
    assert.deepEqual(
      mixed.map((puzzle) => pm[name](puzzle)),
      expected,
      name,
    );
    assert.deepEqual(pm.many(name, mixed.join("\n")), expected, name);
  }
  assert.deepEqual([pm.generate({ seed: 7, level: "hard" })], program(["generate", "--seed", "7", "--level", "hard"]));
  assert.deepEqual([pm.generate({ seed: 7, rating: "2.6-3" })], program(["generate", "--seed=7", "--rating=2.6-3"]));
});

test("so do the player's ladder, other sizes and variants", () => {
  const hard = program(["generate", "-n", "5", "--seed", "1", "--level", "extreme"]).map((record) => record.puzzle);
  assert.deepEqual(
    pm.many("explain", hard, { ladder: "player" }),
    program(["explain", "--ladder", "player"], hard.join("\n")),
  );
  for (const [key, value] of Object.entries({ size: "16", variant: "killer" })) {
    const [expected] = program(["generate", "--seed", "2", "--level", "easy", `--${key}`, value]);
    assert.deepEqual(pm.generate({ seed: 2, level: "easy", [key]: value }), expected);
    assert.equal(pm.solve(expected.puzzle).solution, expected.solution);
    assert.equal(pm.call("solve", { definition: expected.definition }).solution, expected.solution);
  }
});

test("batches and long counts, which take the plane kernel, agree too", () => {
  const bare = [...made, ...mixed.slice(0, -1), several.replaceAll(".", "0")];
  assert.deepEqual(pm.many("solve", bare), program(["solve"], bare.join("\n")));
  assert.equal(pm.count(".".repeat(81), { limit: 50000 }).count, 50000);
  assert.equal(pm.count(".".repeat(81), { limit: 0, time_limit: 0.05 }).status, "timeout");
});

test("it shuffles and scores", () => {
  const { solution } = pm.solve(made[0]);
  assert.deepEqual([pm.shuffle(made[0], { seed: 3 })], program(["shuffle", "--seed", "3"], made[0]));
  const attempts = [solution, `It is\n${solution.replace(/.{9}/g, "$&\n")}`, [...solution].map(Number), "No.", null];
  const expected = [true, true, true, false, false];
  assert.deepEqual(
    attempts.map((attempt) => pm.score(made[0], attempt).correct),
    expected,
  );
  const scores = pm.many("score", Array(5).fill(made[0]), { answers: attempts });
  assert.deepEqual(
    scores.map((record) => record.correct),
    expected,
  );
  assert.ok(pm.score(made[0], { answers: solution }).correct);
});

test("a seed keeps all 64 bits", () => {
  const seed = 2n ** 64n - 1n;
  const record = pm.generate({ seed });
  assert.equal(record.seed, seed.toString());
  assert.equal(record.puzzle, program(["generate", "--seed", record.seed])[0].puzzle);
  assert.deepEqual(pm.many("generate", { seed: record.seed, count: 2 })[0], record);
  assert.equal(pm.generate({ seed: 2 ** 53 - 1 }).seed, 2 ** 53 - 1);
  assert.throws(() => pm.generate({ seed: 2 ** 63 }), { code: "usage" });
  assert.notEqual(pm.generate().seed, pm.generate().seed);
});

test("cells are a puzzle, and a bad request throws its cause and code", () => {
  const board = made[0].match(/.{9}/g).map((row) => [...row.replaceAll(".", "0")].map(Number));
  for (const cells of [board, Uint8Array.from(board.flat())]) assert.deepEqual(pm.solve(cells), pm.solve(made[0]));
  assert.throws(() => pm.solve(""), { message: /holds no puzzle/, code: "malformed" });
  assert.throws(() => pm.generate({ level: "żadne" }), { message: /level takes one of .*żadne/, code: "usage" });
  const link = { size: 4, ruleset: "Lines are palindromes.", grid: Array(4).fill(Array(4).fill({})) };
  const { error, code, cause } = pm.solve(link);
  assert.deepEqual([code, error.startsWith(`${cause}; ignore_rules `)], ["unsupported-rule", true]);
});

test("it loads from bytes or an address, and a failure can be caught", async () => {
  const path = packaged("engine.wasm");
  for (const source of [readFileSync(path), path, pathToFileURL(path)]) {
    assert.equal((await load(source)).solve(several).status, "multiple");
  }
  for (const source of [packaged("missing.wasm"), new Uint8Array(8)]) {
    await assert.rejects(load(source), (error) => error instanceof PencilmarkError && error.code === "io");
  }
});

test("what a page loads is small", () => {
  const { length } = gzipSync(readFileSync(packaged("embedded.js")));
  assert.ok(length <= 720_000, `${length} bytes`);
});

test("the examples run, and they and the types check", () => {
  for (const [name, page] of Object.entries({
    manual: join(root, "docs/bindings.md"),
    readme: packaged("README.md"),
  })) {
    const [, source, output] = /```js\n(.*?)```\s*```text\n(.*?)```/s.exec(readFileSync(page, "utf8"));
    writeFileSync(join(folder, `${name}.js`), source);
    assert.equal(execFileSync(process.execPath, [`${name}.js`], { cwd: folder, encoding: "utf8" }), output);
  }
  writeFileSync(
    join(folder, "types.ts"),
    `import { load, type Code, type Technique } from "pencilmark";
    const pm = await load();
    const solved = pm.solve("");
    export const text: string = solved.status === "unique" ? solved.solution : "";
    export const code: Code | null = solved.status === "timeout" ? solved.code : null;
    const rated = pm.rate({ size: 4, givens: [], rules: [{ kind: "anti-knight" }] }, { layout: "samurai" });
    export const technique: Technique = rated.error === undefined ? rated.technique : "x-wing";
    pm.many("shuffle", [""], { count: 2, seed: 1n, variant: ["diagonal"] });
    // @ts-expect-error
    export const unsure: string = solved.solution;
    // @ts-expect-error
    pm.generate({ technique: "x-wnig" });
    // @ts-expect-error
    pm.solve({ size: 4, givens: [], rules: [{ kind: "fortress" }] });
    // @ts-expect-error
    pm.solve("", { variant: "killer" });
    // @ts-expect-error
    pm.shuffle("", { count: 2 });`,
  );
  const strictly = ["--noEmit", "--strict", "--allowJs", "--checkJs", "--module", "nodenext", "--target", "es2022"];
  execFileSync(join(root, "src/web/node_modules/.bin/tsc"), [...strictly, "manual.js", "readme.js", "types.ts"], {
    cwd: folder,
    stdio: "inherit",
  });
});
