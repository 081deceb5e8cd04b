import { useCallback, useEffect } from "react";
import type { Board } from "../board/board";
import { notice } from "../board/notices";
import { pixelsIn } from "../engine/pixels";
import { LINK_PREFIX } from "../game/links";
import { isForField } from "./useKeyboard";
import { useWindowEvent } from "./useWindowEvent";

/** Far more than any one puzzle needs. */
const MOST_TEXT_BYTES = 1 << 20;
const TOO_LARGE = notice("bad", "That could not be loaded", "The file is no picture, and too large to be one puzzle.");
const UNOPENED = notice("bad", "That could not be loaded", "The file could not be opened.");

const isPicture = ({ type, name }: File) => type.startsWith("image/") || /\.(hei[cf]|webp|avif)$/i.test(name);

/** A picture, or else a puzzle's text. */
export function readFile({ session, commands }: Board, file: File): void {
  session.set({ dialog: null });
  if (isPicture(file)) commands.readPicture(pixelsIn(file));
  else if (file.size > MOST_TEXT_BYTES) session.set({ view: TOO_LARGE });
  else file.text().then(commands.read, () => session.set({ view: UNOPENED }));
}

/** A spreadsheet copies its cells as text and as a picture, and a copied picture may come with its name or address. */
function fileIn(data: DataTransfer | null): File | undefined {
  const [file, text = ""] = [data?.files[0], data?.getData("text/plain").trim()];
  return file && (!text || text.includes(file.name) || /^(https?|file|blob|data):\S*$/.test(text)) ? file : undefined;
}

/** Reads whatever is pasted or dropped on the page, and the puzzle in a shared link. */
export function useIncomingPuzzles(board: Board): void {
  const { session, commands } = board;
  function take(event: Event, data: DataTransfer | null) {
    const [file, text] = [fileIn(data), data?.getData("text/plain") ?? ""];
    if (!file && (isForField(event) || !text.trim())) return;
    event.preventDefault();
    if (file) readFile(board, file);
    else commands.read(text);
  }
  useWindowEvent("paste", (event) => take(event, event.clipboardData));
  useWindowEvent("drop", (event) => take(event, event.dataTransfer));
  // Otherwise the browser would leave the page for what is dropped.
  useWindowEvent("dragover", (event) => event.preventDefault());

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
