// The board's own links. A classic puzzle is its line of cells. Any other is its definition, deflated, in base64url.
import type { Game } from "./game";
import { CLASSIC, samePlan } from "./plan";
import { documentOf, puzzleText } from "./text";

export const LINK_PREFIX = "#puzzle=";
const PACKED = "z~";
/** Far more than any puzzle needs, so that a link cannot fill the memory. */
const MOST_BYTES = 1 << 20;

async function through(bytes: Uint8Array<ArrayBuffer>, stream: CompressionStream): Promise<Uint8Array> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform: (chunk, out) => ((size += chunk.length) > MOST_BYTES ? out.error() : out.enqueue(chunk)),
  });
  return new Uint8Array(
    await new Response(new Blob([bytes]).stream().pipeThrough(stream).pipeThrough(limit)).arrayBuffer(),
  );
}

async function packed(game: Game): Promise<string> {
  const json = JSON.stringify({ definition: documentOf(game), doubt: game.plan.outline.doubt });
  const bytes = await through(new TextEncoder().encode(json), new CompressionStream("deflate"));
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PACKED + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export async function linkTo(game: Game, page: string): Promise<string> {
  const puzzle = samePlan(game.plan, CLASSIC) ? puzzleText(game).replaceAll(".", "0") : await packed(game);
  return page.replace(/#.*/, "") + LINK_PREFIX + puzzle;
}

export const isPacked = (text: string): boolean => text.startsWith(PACKED);

/** A definition for the engine to read, and any doubt that its rules are all there. Null for a damaged link. */
export async function unpacked(text: string): Promise<{ text: string; doubt?: string } | null> {
  try {
    const [base64url = ""] = /^[\w-]*/.exec(text.slice(PACKED.length)) ?? [];
    const bytes = Uint8Array.from(atob(base64url.replaceAll("-", "+").replaceAll("_", "/")), (byte) =>
      byte.charCodeAt(0),
    );
    const json = new TextDecoder().decode(await through(bytes, new DecompressionStream("deflate")));
    const { definition, doubt } = JSON.parse(json) as Record<string, unknown>;
    return { text: JSON.stringify(definition ?? {}), doubt: typeof doubt === "string" ? doubt : undefined };
  } catch {
    return null;
  }
}

const unescaped = (text: string) =>
  text.replace(/(%[\da-f]{2})+/gi, (run) =>
    new TextDecoder().decode(Uint8Array.from(run.slice(1).split("%"), (hex) => parseInt(hex, 16))),
  );

/** The puzzle in a link, without the punctuation of a sentence around it. Any other text is left as it is. */
export function withoutLink(text: string): string {
  const [before = "", link, ...others] = text.trim().split(LINK_PREFIX);
  if (link === undefined || others.length > 0 || before.includes("\n")) return text;
  const puzzle = unescaped(link);
  return /^([\w.*-]{729}|[\w.*-]{81})[.,;:!?)\]>"'’”…]{0,3}$/.exec(puzzle)?.[1] ?? puzzle;
}
