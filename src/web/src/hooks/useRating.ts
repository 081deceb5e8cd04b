import { useEffect, useState } from "react";
import { ApiError, ask, type Replies } from "../api";

/** Long enough that typing a puzzle does not rate every stage of it. */
const PAUSE_MS = 250;
const RETRY_MS = 5_000;
/** With fewer givens no puzzle has just one solution. */
const FEWEST_GIVENS = 17;

/** The server's rating of this puzzle, once it is known. */
export function useRating(puzzle: string): Replies["rate"] | undefined {
  const [known, setKnown] = useState<{ puzzle: string; reply: Replies["rate"] }>();
  useEffect(() => {
    if (puzzle.replaceAll(".", "").length < FEWEST_GIVENS) return;
    const request = new AbortController();
    let timer = setTimeout(rate, PAUSE_MS);
    function rate() {
      ask("rate", { puzzle }, request.signal).then(
        (reply) => setKnown({ puzzle, reply }),
        (error: unknown) => {
          const worthRetrying = error instanceof ApiError && error.passing && !request.signal.aborted;
          if (worthRetrying) timer = setTimeout(rate, RETRY_MS);
        },
      );
    }
    return () => {
      clearTimeout(timer);
      request.abort();
    };
  }, [puzzle]);
  return known?.puzzle === puzzle ? known.reply : undefined;
}
