// The package as `npm pack` makes it, installed away from the checkout.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after } from "node:test";
import { fileURLToPath, URL } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const folder = mkdtempSync(join(tmpdir(), "pencilmark-npm-"));
after(() => rmSync(folder, { recursive: true }));

const npm = (...words) => execFileSync("npm", ["--silent", ...words], { cwd: folder, encoding: "utf8" }).trim();
writeFileSync(join(folder, "package.json"), '{"type": "module"}');
npm("install", "--offline", "--no-audit", "--no-fund", `./${npm("pack", join(root, "build/npm"))}`);
