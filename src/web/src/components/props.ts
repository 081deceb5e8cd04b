import type { Board } from "../board/board";
import type { State } from "../board/session";

/** What most parts of the page are drawn from, and act on. */
export interface BoardProps {
  readonly board: Board;
  readonly state: State;
}
