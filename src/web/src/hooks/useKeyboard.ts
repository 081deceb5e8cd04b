import { useEffect } from "react";
import type { Board } from "../board/board";
import { handlerFor } from "../board/keys";
import { useWindowEvent } from "./useWindowEvent";

const isWithin = ({ target }: Event, selector: string) =>
  target instanceof Element && target.closest(selector) !== null;

/** Whether an event belongs to a text field or a dialog rather than to the board. */
export const isForField = (event: Event): boolean => isWithin(event, "dialog[open], textarea, input:not([type=range])");

export const focusGrid = () =>
  document.querySelector<HTMLElement>("[role=gridcell][tabindex='0']")?.focus({ preventScroll: true });

/**
 * The keys work wherever the focus is, so that typing can start as soon as the page opens. Space and Enter press a
 * button only if the keyboard has just gone to it: a click, or typing in the grid, leaves the focus on the grid.
 */
export function useKeyboard(board: Board): void {
  useWindowEvent("keydown", (event) => {
    const presses = (event.key === " " || event.key === "Enter") && isWithin(event, "button, summary, input");
    const handler = presses || isForField(event) ? undefined : handlerFor(event, board);
    if (!handler) return;
    event.preventDefault();
    // Of the letters, x alone types: it leaves a blank.
    const shortcut = event.ctrlKey || event.metaKey || event.altKey || /^[a-wyz]$/i.test(event.key);
    if (!shortcut && board.session.state.view?.kind !== "walk") focusGrid();
    handler();
  });

  useEffect(() => {
    // Before the button acts, so that a dialog which it opens gives the focus back to the grid.
    const release = (event: MouseEvent) => event.detail > 0 && isWithin(event, "button, summary") && focusGrid();
    addEventListener("click", release, true);
    return () => removeEventListener("click", release, true);
  }, []);
}
