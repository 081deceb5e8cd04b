// What the page says about a puzzle.
import type { Replies } from "../engine/api";
import { entriesAsGivens, FEWEST_GIVENS, type Game, isWon, positionOf, setGiven, withoutMistakes } from "../game/game";
import { at, cellName, cellNamed, clashesIn, columnOf, digitsIn, type Masks, rowOf, without } from "../game/grid";
import { type Candidate, listed } from "../game/steps";
import type { Notice, Offer, View } from "../game/view";
import type { State, Task } from "./session";

export const notice = (tone: Notice["tone"], title: string, text: string): Notice => ({
  kind: "notice",
  tone,
  title,
  text,
});

export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const sentence = (text: string): string =>
  (/^r\dc\d/.test(text) ? text : capitalized(text)).replace(/\.?$/, ".");

/** "4:07" or "1:04:07". */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

const REPAIRS_SHOWN = 3;

function repairOffer(game: Game, { cell: name, digit }: Candidate): Offer {
  const cell = cellNamed(name);
  const old = at(game.givens, cell);
  return {
    kind: "mend",
    label: `${name}\n${old} → ${digit}`,
    spoken: `Change the ${old} in row ${rowOf(cell) + 1}, column ${columnOf(cell) + 1} to ${digit}`,
    game: setGiven(game, cell, digit),
  };
}

/** A few of the repairs, from the `first`, with ways to the others and after the last to `rest`. */
function repairsNotice(game: Game, repairs: readonly Candidate[], rest: () => Notice, first = 0): Notice {
  const shown = repairs.slice(first, first + REPAIRS_SHOWN);
  if (shown.length === 0) return rest();
  const page = (label: string, from: number): Offer => ({
    kind: "show",
    label,
    view: () => {
      if (from < repairs.length) return repairsNotice(game, repairs, rest, from);
      return { ...rest(), offers: [page("Back", first)] };
    },
  });
  const left = repairs.length - first - shown.length;
  return {
    ...rest(),
    text: "A given may be mistyped. Try:",
    flag: "suspect",
    cells: shown.map(({ cell }) => cellNamed(cell)),
    offers: [
      ...(first > 0 ? [page("Back", first - REPAIRS_SHOWN)] : []),
      ...shown.map((repair) => repairOffer(game, repair)),
      page(left > 0 ? `More\n(${left})` : "Not these", first + REPAIRS_SHOWN),
    ],
  };
}

function unsolvableNotice({ conflicts, suspects, error, cause }: Replies["check"]): Notice {
  const title = conflicts.length > 0 ? "The givens clash" : "No solution";
  const advice =
    suspects.length > 1
      ? "Compare the marked cells with your source. Without any one of them there is a solution."
      : "Compare the marked cell with your source. Without it there is a solution.";
  const blameless = conflicts.length > 0 ? sentence(cause ?? error ?? "") : "More than one clue seems to be wrong.";
  const why = suspects.length > 0 ? advice : blameless;
  return { ...notice("bad", title, why), flag: "suspect", cells: suspects.map(cellNamed) };
}

/** Why a puzzle is not a proper one, or null if it is. */
export function diagnosis(game: Game, reply: Replies["check"]): Notice | null {
  const { status, ambiguous, repairs } = reply;
  if (status === "unique") return null;
  if (status !== "multiple") return repairsNotice(game, repairs, () => unsolvableNotice(reply));
  const why = `A given may be missing. The solutions differ in the ${ambiguous.length} marked cells.`;
  const several = notice("warning", "More than one solution", why);
  const rest: Notice = {
    ...several,
    flag: "ambiguous",
    cells: ambiguous.map(cellNamed),
    offers: givensNotice(game)?.offers,
  };
  if (repairs.length === 0) return rest;
  const mistyped: Offer = {
    kind: "show",
    label: "Or is one mistyped?",
    view: () => repairsNotice(game, repairs, () => rest),
  };
  return { ...rest, offers: [...(rest.offers ?? []), mistyped] };
}

/** For a puzzle that seems to have been typed in Play. */
export function givensNotice(game: Game): Notice | null {
  const givens = game.givens.filter(Boolean).length;
  if (!game.entries.some(Boolean) || givens >= FEWEST_GIVENS || game.excluded.some(Boolean)) return null;
  const text = "Digits typed in Play are entries, and not part of the puzzle.";
  return {
    ...notice("warning", givens === 0 ? "This puzzle has no givens" : "This puzzle has too few givens", text),
    offers: [{ kind: "mend", label: "Make the entries givens", game: entriesAsGivens(game) }],
  };
}

export function mistakesNotice(game: Game, cells: readonly number[], right: Masks): Notice {
  const wrong = cells.filter((cell) => at(game.entries, cell));
  const struck = cells.filter((cell) => !at(game.entries, cell));
  const claims = [
    ...wrong.map((cell) => `The ${at(game.entries, cell)} in ${cellName(cell)} is wrong.`),
    ...(struck.length > 0 ? [`The right digit is struck out in ${listed(struck.map(cellName))}.`] : []),
  ];
  const offer: Offer = { kind: "change", label: "Take it back", game: withoutMistakes(game, cells, right) };
  return { ...notice("bad", "A mistake first", claims.join(" ")), flag: "mistake", cells, offers: [offer] };
}

/** For hand marks that see their own digit. Null if there are none. */
export function staleNotice(game: Game, stale: Masks): Notice | null {
  const cells = stale.flatMap((mask, cell) => (mask ? [cell] : []));
  if (cells.length === 0) return null;
  const claims = cells.map((cell) => `${cellName(cell)} already sees ${listed(digitsIn(at(stale, cell)))}`);
  const offers: Offer[] = [
    { kind: "change", label: "Rub out", game: { ...game, marks: without(game.marks, stale) } },
    { kind: "hint", label: "Hint anyway" },
  ];
  return { ...notice("warning", "A mark cannot be right", `${claims.join("; ")}.`), flag: "stale", cells, offers };
}

export function solvedNotice(replaced: readonly number[]): Notice {
  if (replaced.length === 0) return notice("good", "Solved", "This is the only solution.");
  const what = replaced.length === 1 ? "one wrong entry" : `${replaced.length} wrong entries`;
  const text = `This is the only solution. It replaces ${what}, marked on the grid.`;
  return { ...notice("good", "Solved", text), flag: "replaced", cells: replaced };
}

/** What to say when nothing has been asked. */
function standingNotice({ game, played, unsaved }: State): Notice {
  const clashes = clashesIn(positionOf(game));
  if (clashes.length > 0) {
    return notice("bad", "Digits clash", `A row, column or box repeats a digit: ${clashes.map(cellName).join(", ")}.`);
  }
  if (isWon(game)) {
    const time = played >= 1000 ? ` Your time is ${clockText(played)}.` : "";
    const won = notice("good", "You solved it", `Every row, column and box is complete.${time}`);
    return { ...won, offers: [{ kind: "new", label: "Play another" }] };
  }
  if (game.solved.some(Boolean)) return notice("plain", "A solution is on show", "Undo hides it again.");
  if (game.mode === "edit") {
    const how = "Type its digits or paste it in any form, then press Solve. To work on it yourself, switch to Play.";
    return notice("plain", "Enter a puzzle", how);
  }
  const how = unsaved
    ? "This game lasts only as long as the page. Remove some games, or let this site store data."
    : "Pick a cell, then a digit. If you get stuck, Hint tells you a little at a time.";
  return givensNotice(game) ?? notice("plain", unsaved ? "Keep this page open" : "Your move", how);
}

const WAITING: Record<Task, string> = {
  solve: "Still solving",
  hint: "Still looking for a hint",
  explain: "Still working out the steps",
  check: "Still checking the puzzle",
  generate: "Still making a puzzle",
  read: "Still loading the puzzle",
};

/** What the card says now. `engine` is the engine's name. */
export function messageOf(state: State, engine: string): NonNullable<View> {
  const { paused, pending, view } = state;
  if (paused) {
    return { ...notice("plain", "Paused", "The clock has stopped."), offers: [{ kind: "resume", label: "Resume" }] };
  }
  if (!pending?.slow) return view ?? standingNotice(state);
  const waiting = notice("plain", WAITING[pending.task], `The ${engine} has not answered yet.`);
  return { ...waiting, offers: [{ kind: "cancel", label: "Cancel" }] };
}
