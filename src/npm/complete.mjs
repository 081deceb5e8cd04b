// Completes the compiled package in the folder that is named: embeds the engine, and writes the types of its options.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";

const inPackage = (name) => join(process.argv[2], name);
const wasm = readFileSync(inPackage("engine.wasm"));
const embedded = gzipSync(wasm, { level: 9 }).toString("base64");
writeFileSync(inPackage("embedded.js"), `export const embedded = "${embedded}";\n`);

const { Engine } = await import(pathToFileURL(inPackage("engine.js")));
const { commands, kinds } = JSON.parse((await Engine.start(new globalThis.WebAssembly.Module(wasm))).commands());

const union = (names) => names.map((name) => JSON.stringify(name)).join(" | ");
const title = (name) => name.replace(/(?:^|[-_])(\w)/g, (_, letter) => letter.toUpperCase());

/** An option's choices have its name, as `Technique`. Where commands differ in them, generate has the most. */
const named = new Map([["Kind", union(kinds)]]);
const ownChoices = commands.find(({ name }) => name === "generate").options;
for (const { name, choices } of [...commands.flatMap(({ options }) => options), ...ownChoices]) {
  if (choices.length > 0) named.set(title(name), union(choices));
}

function typeOf({ name, type, choices }) {
  const choice = named.get(title(name)) === union(choices) ? title(name) : `(${union(choices)})`;
  const types = {
    flag: "boolean",
    number: "number",
    seed: "Seed",
    choice,
    choices: `${choice} | readonly ${choice}[] | \`\${${choice}},\${string}\``,
    size: "number | `${number}` | `${number}x${number}`",
    layout: `${choice} | \`r\${number}c\${string}\``,
    range: "Range",
    puzzle: "PuzzleInput",
    records: "string | readonly Attempt[]",
  };
  return types[type] ?? "string | number";
}

const members = (options) =>
  options.map((each) => `  /** ${each.help} */\n  ${each.name}?: ${typeOf(each)};\n`).join("");

const lines = ['import type { Attempt, PuzzleInput, Range, Seed } from "./records.js";'];
for (const [name, choices] of named) lines.push(`export type ${name} = ${choices};`);
for (const { name, options } of commands) {
  const [one, further] = [false, true].map((many) => members(options.filter((each) => each.many_only === many)));
  lines.push(`export interface ${title(name)}Options {\n${one}}`);
  lines.push(`export interface Many${title(name)}Options extends ${title(name)}Options {\n${further}}`);
}
for (const [map, prefix] of Object.entries({ CommandOptions: "", ManyOptions: "Many" })) {
  const rows = commands.map(({ name }) => `  ${JSON.stringify(name)}: ${prefix}${title(name)}Options;\n`);
  lines.push(`export interface ${map} {\n${rows.join("")}}`);
}
lines.push("/** What every command that reads a puzzle takes. */\nexport type ReadOptions = ConvertOptions;\n");
writeFileSync(inPackage("options.d.ts"), lines.join("\n"));
