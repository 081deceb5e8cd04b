import { useEffect } from "react";
import { LINK_PREFIX } from "./useCommands";
import { isForField } from "./useKeyboard";
import { useWindowEvent } from "./useWindowEvent";

/** Passes on the text of anything pasted on the page, and the puzzle in a shared link. */
export function useIncomingPuzzles(read: (text: string) => void): void {
  useWindowEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!isForField(event) && text.trim()) read(text);
  });

  function takeLink() {
    if (!location.hash.startsWith(LINK_PREFIX)) return;
    read(location.hash.slice(LINK_PREFIX.length));
    // Left in the address, the link would replace a later game at every reload.
    history.replaceState(null, "", location.pathname + location.search);
  }
  useEffect(takeLink);
  useWindowEvent("hashchange", takeLink);
}
