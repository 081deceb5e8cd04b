import { useEffect, useState } from "react";
import type { Board } from "../board/board";
import { capitalized, clockText } from "../board/notices";
import { asking } from "../engine/api";
import { type Game, isWon } from "../game/game";
import { DIGITS, type Digits } from "../game/grid";
import { puzzleText } from "../game/text";
import type { Listing } from "../store/shelf";
import { Button } from "./Button";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const COLUMNS = DIGITS.map((column) => column * 10 - 5).join(" ");

function progressOf(game: Game): string {
  const count = (digits: Digits) => digits.filter(Boolean).length;
  const givens = count(game.givens);
  if (isWon(game)) return "Finished";
  if (game.solved.some(Boolean)) return "Solution shown";
  if (game.entries.some(Boolean)) return `${count(game.entries)} of ${81 - givens} filled`;
  return givens === 1 ? "1 given" : `${givens} givens`;
}

function Thumbnail({ game }: { game: Game }) {
  const rows = (kind: string, digits: Digits) =>
    DIGITS.map((row) => (
      <text key={row} data-kind={kind} x={COLUMNS} y={row * 10 - 2}>
        {digits
          .slice(row * 9 - 9, row * 9)
          .map((digit) => digit || "\u00a0")
          .join("")}
      </text>
    ));
  return (
    <svg className="thumbnail" viewBox="0 0 90 90" aria-hidden="true">
      <path d="M30 0V90M60 0V90M0 30H90M0 60H90" />
      {rows("given", game.givens)}
      {rows("entry", game.entries)}
    </svg>
  );
}

function Summary({ listing: { game, played, seen, level }, open }: { listing: Listing; open: boolean }) {
  return (
    <>
      <Thumbnail game={game} />
      <span>
        <strong>{progressOf(game)}</strong>
        <small>
          {level && `${capitalized(level)} · `}
          {played >= 1000 && `${clockText(played)} · `}
          {open ? "On the board" : seen > 0 && DATE.format(seen)}
        </small>
      </span>
    </>
  );
}

/** The games, whose levels are asked for one at a time where they are not yet known. */
function useListings({ session, commands }: Board): Listing[] {
  const [listings, setListings] = useState(() => session.games());
  useEffect(() => {
    const request = new AbortController();
    async function grade() {
      for (const { id, game } of session.games().filter((each) => !each.level && each.game.mode === "play")) {
        const { level } = await asking(commands.engine, request.signal)("rate", { puzzle: puzzleText(game) });
        if (!level) continue;
        session.grade(id, game, level);
        setListings((old) => old.map((listing) => (listing.id === id ? { ...listing, level } : listing)));
      }
    }
    // A row does without its level.
    grade().catch(() => undefined);
    return () => request.abort();
  }, [session, commands]);
  return listings;
}

/** A removed game keeps its row, and can be put back until the list closes. */
export function Games({ board, open }: { board: Board; open: string }) {
  const { session, commands } = board;
  const listings = useListings(board);
  const [removed, setRemoved] = useState<Readonly<Record<string, (() => void) | undefined>>>({});

  function toggle(id: string) {
    const putBack = removed[id];
    putBack?.();
    setRemoved({ ...removed, [id]: putBack ? undefined : session.remove(id) });
  }
  if (listings.length === 0) return <p>Every puzzle that you type, paste or play will be kept here.</p>;
  return (
    <form method="dialog" className="games">
      {listings.map((listing) => {
        const { id } = listing;
        const gone = removed[id] !== undefined;
        return (
          <div key={id}>
            <button className="game" aria-current={id === open} disabled={gone} onClick={() => commands.open(id)}>
              <Summary listing={listing} open={id === open} />
            </button>
            <Button
              className="ghost"
              icon={gone ? "undo" : "clear"}
              label={gone ? "Put back" : "Remove"}
              bare
              idle={id === open}
              onClick={() => toggle(id)}
            />
          </div>
        );
      })}
    </form>
  );
}
