// What the page says about a puzzle.
import { causeOf, type Replies } from "../engine/api";
import { at, cellsWith, type Masks, without } from "../game/digits";
import { entriesAsGivens, FEWEST_GIVENS, type Game, isWon, positionOf, setGiven, withoutMistakes } from "../game/game";
import { HOW } from "../game/gestures";
import { doubtsLeft, type Photo } from "../game/photo";
import { type Candidate, listed, symbolsIn } from "../game/steps";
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
  (/^r\d+c\d/.test(text) ? text : capitalized(text)).replace(/\.?$/, ".");

/** "4:07" or "1:04:07". */
export function clockText(milliseconds: number): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (part: number) => String(part).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

const REPAIRS_SHOWN = 3;

function repairOffer(game: Game, { cell: name, digit }: Candidate): Offer {
  const { plan } = game;
  const cell = plan.named(name);
  const [old, [row, column]] = [plan.symbol(at(game.givens, cell)), plan.square(cell)];
  return {
    kind: "mend",
    label: `${name}\n${old} → ${plan.symbol(digit)}`,
    spoken: `Change the ${old} in row ${row + 1}, column ${column + 1} to ${plan.symbol(digit)}`,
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
    cells: shown.map(({ cell }) => game.plan.named(cell)),
    offers: [
      ...(first > 0 ? [page("Back", first - REPAIRS_SHOWN)] : []),
      ...shown.map((repair) => repairOffer(game, repair)),
      page(left > 0 ? `More\n(${left})` : "Not these", first + REPAIRS_SHOWN),
    ],
  };
}

function unsolvableNotice({ plan }: Game, reply: Replies["check"]): Notice {
  const { conflicts = [], suspects = [], suspect_rules: rules = [] } = reply;
  const count = suspects.length + rules.length;
  const what = rules.length > 0 ? "clue" : "cell";
  const advice =
    count > 1
      ? `Compare the marked ${what}s with your source. Without any one of them there is a solution.`
      : `Compare the marked ${what} with your source. Without it there is a solution.`;
  const blameless = conflicts.length > 0 ? sentence(causeOf(reply)) : "More than one clue seems to be wrong.";
  const fault = notice(
    "bad",
    conflicts.length > 0 ? "The givens clash" : "No solution",
    count > 0 ? advice : blameless,
  );
  return { ...fault, flag: "suspect", cells: plan.allNamed(suspects), rules };
}

/** Why a puzzle is not a proper one, or null if it is. */
export function diagnosis(game: Game, reply: Replies["check"]): Notice | null {
  const { status, ambiguous = [], repairs = [] } = reply;
  if (status === "unique") return null;
  if (status !== "multiple") return repairsNotice(game, repairs, () => unsolvableNotice(game, reply));
  const why = `A ${game.plan.classic ? "given" : "clue"} may be missing. The solutions differ in the ${ambiguous.length} marked cells.`;
  const several = notice("warning", "More than one solution", why);
  const rest: Notice = {
    ...several,
    flag: "ambiguous",
    cells: game.plan.allNamed(ambiguous),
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
  if (!game.plan.classic || !game.entries.some(Boolean) || givens >= FEWEST_GIVENS || game.excluded.some(Boolean))
    return null;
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
    ...wrong.map((cell) => `The ${game.plan.symbol(at(game.entries, cell))} in ${game.plan.name(cell)} is wrong.`),
    ...(struck.length > 0 ? [`The right digit is struck out in ${listed(game.plan.names(struck))}.`] : []),
  ];
  const offer: Offer = { kind: "change", label: "Take it back", game: withoutMistakes(game, cells, right) };
  return { ...notice("bad", "A mistake first", claims.join(" ")), flag: "mistake", cells, offers: [offer] };
}

/** For hand marks that see their own digit. Null if there are none. */
export function staleNotice(game: Game, stale: Masks): Notice | null {
  const cells = cellsWith(stale);
  if (cells.length === 0) return null;
  const claims = cells.map(
    (cell) => `${game.plan.name(cell)} already sees ${listed(symbolsIn(game.plan, at(stale, cell)))}`,
  );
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

/** For a puzzle whose link told or drew more rules than it entered. */
export function doubtNotice({ plan }: Game): Notice | null {
  const { doubt } = plan.outline;
  if (!doubt) return null;
  const text = `${sentence(doubt)} You can play it without hints, or add its rules in Set.`;
  return notice("warning", "Some of its rules are not applied", text);
}

/** What the tool in hand does, or what can be done to the rule that is chosen. */
function settingNotice({ game: { plan }, tool, chosen, findings }: State): Notice {
  const kind = typeof tool === "object" ? tool : null;
  if (chosen) {
    const { choices } = kind?.value ?? {};
    const number = choices
      ? `Type ${listed(choices, "or")}.`
      : kind?.shape === "arrow"
        ? "Type how many cells its bulb has."
        : "Type its number.";
    const how = kind?.digits ? "Type its digits." : kind?.value ? number : "";
    const title = sentence(findings.drawing?.rules[chosen.index]?.text ?? "This clue").slice(0, -1);
    return { ...notice("plain", title, how), offers: [{ kind: "delete", label: "Delete it" }] };
  }
  if (kind)
    return notice(
      "plain",
      capitalized(kind.name),
      `${HOW[kind.shape]}${kind.value?.usual === null ? " Then type its number." : ""}`,
    );
  if (tool === "givens")
    return notice("plain", "Givens", "Pick a cell, then a digit. Cages, lines and dots are under Clues.");
  const left = plan.unfinished.length;
  const rest = left > 0 ? ` The ${left} shaded cells are in no whole region yet.` : "";
  return notice("plain", "Regions", `Drag over the ${plan.size} cells of each region.${rest}`);
}

function photoNotice(photo: Photo, { game, cursor }: State): Notice {
  const ringed = doubtsLeft(photo, game);
  const next = ringed.find((cell) => cell > cursor.cell) ?? ringed[0];
  const what = ["it", "the ringed cell"][ringed.length] ?? `the ${ringed.length} ringed cells`;
  const largest = photo.grids > 1 ? ` It is the largest of ${photo.grids} grids.` : "";
  const text = `Compare ${what} with the picture.${largest}`;
  const offers: Offer[] = [{ kind: "confirm", label: "It is right" }];
  if (next !== undefined) offers.unshift({ kind: "select", label: "Next ring", cell: next });
  const title = photo.certain ? "Check the reading" : "The reading is not certain";
  return { ...notice(photo.certain ? "plain" : "warning", title, text), offers };
}

/** What to say when nothing has been asked. */
function standingNotice(state: State): Notice {
  const { game, played, unsaved, findings } = state;
  const { plan } = game;
  if (game.mode === "set") return settingNotice(state);
  if (state.photo) return photoNotice(state.photo, state);
  const clashes = plan.clashes(positionOf(game));
  if (clashes.length > 0) {
    const where = plan.classic ? "A row, column or box repeats a digit" : "Cells that must differ have the same digit";
    return notice("bad", "Digits clash", `${where}: ${plan.names(clashes).join(", ")}.`);
  }
  const broken = findings.breaches?.map(({ text }) => sentence(text)) ?? [];
  if (broken.length > 0) return notice("bad", "A rule is broken", broken.join(" "));
  if (isWon(game)) {
    const time = played >= 1000 ? ` Your time is ${clockText(played)}.` : "";
    const why = plan.classic ? "Every row, column and box is complete." : "The grid is full, and every rule holds.";
    return { ...notice("good", "You solved it", why + time), offers: [{ kind: "new", label: "Play another" }] };
  }
  if (game.solved.some(Boolean)) return notice("plain", "A solution is on show", "Undo hides it again.");
  if (game.mode === "edit") {
    const how =
      "Type its digits, paste it or take a picture of it, then press Solve. To work on it yourself, switch to Play.";
    return notice("plain", "Enter a puzzle", how);
  }
  // The rules say what to do, and need the room.
  if (!plan.classic && !unsaved)
    return notice("plain", plan.outline.title ?? findings.drawing?.kind ?? "Your move", "");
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
  scan: "Still reading the picture",
};

/** What the card says now. `engine` is the engine's name. */
export function messageOf(state: State, engine: string): NonNullable<View> {
  const { paused, pending, view } = state;
  if (pending?.slow) {
    const waiting = notice("plain", WAITING[pending.task], `The ${engine} has not answered yet.`);
    return { ...waiting, offers: [{ kind: "cancel", label: "Cancel" }] };
  }
  if (paused && view?.kind !== "notice") {
    return { ...notice("plain", "Paused", "The clock has stopped."), offers: [{ kind: "resume", label: "Resume" }] };
  }
  return view ?? standingNotice(state);
}
