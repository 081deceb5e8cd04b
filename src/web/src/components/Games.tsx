import { useEffect, useState } from "react";
import type { Board } from "../board/board";
import { capitalized, clockText } from "../board/notices";
import type { Replies } from "../engine/api";
import type { Digits } from "../game/digits";
import { type Game, isWon } from "../game/game";
import type { Plan } from "../game/plan";
import { puzzleOf } from "../game/text";
import type { Listing } from "../store/shelf";
import { viewOf } from "./Artwork";
import { Button } from "./Button";
import { outlinesOf } from "./measures";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

const counted = (count: number, thing: string) => `${count} ${thing}${count === 1 ? "" : "s"}`;

function progressOf(game: Game): string {
  const count = (digits: Digits) => digits.filter(Boolean).length;
  const givens = count(game.givens);
  const { rules } = game.plan.outline;
  if (isWon(game)) return "Finished";
  if (game.solved.some(Boolean)) return "Solution shown";
  if (game.mode === "set") return `Draft of ${counted(givens + rules.length, "clue")}`;
  if (game.entries.some(Boolean) || rules.length > 0)
    return `${count(game.entries)} of ${game.plan.cells.length - givens} filled`;
  return counted(givens, "given");
}

/** Its title, or what sets it apart from a classic puzzle. */
function nameOf({ classic, size, outline: { title, grids, rules } }: Plan): string | undefined {
  const shape = grids.length > 1 ? `${grids.length} grids` : `${size}x${size}`;
  return title ?? (classic ? undefined : [shape, ...new Set(rules.map(({ kind }) => kind))].slice(0, 4).join(", "));
}

function Thumbnail({ game }: { game: Game }) {
  const { plan } = game;
  const { walls, rim } = outlinesOf(plan);
  function written(kind: string, digits: Digits) {
    const cells = plan.cells.filter((cell) => digits[cell]);
    const places = (axis: 0 | 1, offset: number) =>
      cells.map((cell) => plan.square(cell)[axis] * 100 + offset).join(" ");
    return (
      <text data-kind={kind} x={places(1, 50)} y={places(0, 82)}>
        {digits.map((digit) => (digit ? plan.symbol(digit) : "")).join("")}
      </text>
    );
  }
  return (
    <svg className="thumbnail" viewBox={viewOf(plan)} aria-hidden="true">
      <path d={walls + rim} />
      {written("given", game.givens)}
      {written("entry", game.entries)}
    </svg>
  );
}

function Summary({ listing: { game, played, seen, level }, open }: { listing: Listing; open: boolean }) {
  return (
    <>
      <Thumbnail game={game} />
      <span>
        <strong>{progressOf(game)}</strong>
        <small>{nameOf(game.plan)}</small>
        <small>
          {level && `${capitalized(level)} · `}
          {played >= 1000 && `${clockText(played)} · `}
          {open ? "On the board" : seen > 0 && DATE.format(seen)}
        </small>
      </span>
    </>
  );
}

const lacksLevel = ({ level, game }: Listing) => !level && game.mode === "play" && !game.plan.outline.doubt;

/** The games, whose levels are asked for one at a time where they are not yet known. */
function useListings({ session, commands }: Board): Listing[] {
  const [listings, setListings] = useState(() => session.games());
  useEffect(() => {
    const request = new AbortController();
    async function grade() {
      for (const { id, game } of session.games().filter(lacksLevel)) {
        // One that runs out of time has no level, and the others still get theirs.
        const reply = await commands.engine.call("rate", { puzzle: puzzleOf(game) }, request.signal);
        const { level } = reply as Replies["rate"];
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
