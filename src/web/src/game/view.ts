// What the page is saying about a game. Any change of the game replaces it.
import type { Masks } from "./digits";
import type { Game } from "./game";
import type { Step } from "./steps";

export type Flag = "suspect" | "ambiguous" | "mistake" | "stale" | "replaced" | "doubtful";

/** A button under a notice. `mend` changes the puzzle and checks it again. */
export type Offer = { readonly label: string; readonly spoken?: string } & (
  | { readonly kind: "change" | "mend"; readonly game: Game }
  | { readonly kind: "show"; readonly view: () => Notice }
  | { readonly kind: "select"; readonly cell: number }
  | { readonly kind: "confirm" | "retry" | "cancel" | "new" | "resume" | "undo" | "hint" | "reload" | "delete" }
);

export interface Notice {
  readonly kind: "notice";
  readonly tone: "plain" | "good" | "warning" | "bad";
  readonly title: string;
  readonly text: string;
  readonly flag?: Flag;
  readonly cells?: readonly number[];
  /** The rules that it blames. */
  readonly rules?: readonly number[];
  readonly link?: string;
  readonly offers?: readonly Offer[];
}

/** A line of a step's words that the player is pointing at. */
export interface Spot {
  readonly line: string;
  /** Whether it belongs to a chain within the step's own, which has no arrows. */
  readonly nested: boolean;
}

export interface Hint {
  readonly kind: "hint";
  readonly step: Step;
  /** The candidates that the step reasons from. */
  readonly marks: Masks;
  /** Steps before it that were passed over, because the hand marks show them already. */
  readonly taken: readonly Step[];
  /** 1 says where to look, 2 adds the technique, 3 shows everything. */
  readonly degree: number;
  readonly spot?: Spot;
}

export interface Walk {
  readonly kind: "walk";
  readonly steps: readonly Step[];
  /** The step on show; `steps.length` is the finished grid. */
  readonly index: number;
  readonly spot?: Spot;
}

export type View = Notice | Hint | Walk | null;
