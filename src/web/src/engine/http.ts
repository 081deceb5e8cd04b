// The engine behind the /api/v1 routes of the server that the page came from.
import { causeOf, type Engine, EngineError, type Reply, unreadable } from "./api";
import { fileOf } from "./pixels";

/** Longer than the 10 seconds that the server allows a request by default. */
const PATIENCE_MS = 15_000;

const outage = (title: string, text: string) => new EngineError(title, `${text} Your game is kept.`, true);

async function send(url: string, body: string | Blob, signal: AbortSignal): Promise<[number, string]> {
  const request = new AbortController();
  const abort = () => request.abort();
  const timer = setTimeout(abort, PATIENCE_MS);
  signal.addEventListener("abort", abort);
  try {
    signal.throwIfAborted();
    const headers = { "Content-Type": typeof body === "string" ? "application/json" : body.type };
    const response = await fetch(url, { method: "POST", headers, body, signal: request.signal });
    return [response.status, await response.text()];
  } catch {
    throw request.signal.aborted
      ? outage("The server is not answering", `Nothing came for ${PATIENCE_MS / 1000} seconds.`)
      : outage("The server is unreachable", "Check that pencilmark serve is running.");
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", abort);
  }
}

/** A proxy in front of the server may answer with a page of its own. */
function membersOf(text: string): Reply {
  try {
    return { ...(JSON.parse(text) as object) };
  } catch {
    return {};
  }
}

async function post(url: string, body: string | Blob, signal: AbortSignal): Promise<Reply> {
  const [code, text] = await send(url, body, signal);
  const reply = membersOf(text);
  const cause = causeOf(reply) || `It answered with status ${code}.`;
  if (code === 200 && (reply.status ?? reply.definition)) return reply;
  if (code === 200) throw outage("The server failed", "Its answer could not be read.");
  if (code === 503) throw outage("The server is busy", "Try again in a moment.");
  if (code >= 500) throw outage("The server failed", `It answered with status ${code}.`);
  throw code === 400 || code === 413 ? unreadable(cause) : new EngineError("The server refused that", cause);
}

export const serverAt = (root: string): Engine => ({
  name: "server",
  call: (command, request, signal) => post(`${root}api/v1/${command}`, JSON.stringify(request), signal),
  scan: async (pixels, signal) => post(`${root}api/v1/scan`, await fileOf(pixels), signal),
});

export const connect = (): Engine => serverAt("");
