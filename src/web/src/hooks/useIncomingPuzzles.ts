import { useCallback, useEffect } from "react";
import type { Board } from "../board/board";
import { LINK_PREFIX } from "../game/links";
import { isForField } from "./useKeyboard";
import { useWindowEvent } from "./useWindowEvent";

/** Reads the text of anything pasted on the page, and the puzzle in a shared link. */
export function useIncomingPuzzles({ session, commands }: Board): void {
  useWindowEvent("paste", (event) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!isForField(event) && text.trim()) commands.read(text);
  });

  const takeLink = useCallback(() => {
    const { hash } = location;
    if (!hash.startsWith(LINK_PREFIX)) return;
    // The link stays until its game is stored. Left any longer, it would leave a later game at every reload.
    commands.read(hash, () => {
      if (location.hash === hash && !session.state.unsaved) {
        history.replaceState(null, "", location.pathname + location.search);
      }
    });
  }, [session, commands]);
  useEffect(takeLink, [takeLink]);
  useWindowEvent("hashchange", takeLink);
}
