import { useEffect } from "react";
import type { Session } from "../board/session";
import { useWindowEvent } from "./useWindowEvent";

/** Follows the other tabs, runs the clock while this one is on show, and asks before unsaved work is left. */
export function useTab(session: Session): void {
  useWindowEvent("storage", () => session.fresh());
  useWindowEvent("beforeunload", (event) => session.fresh().unsaved && event.preventDefault());
  useEffect(() => {
    const timer = setInterval(() => document.hidden || session.tick(), 1000);
    const turn = () => (document.hidden ? session.tick() : session.wake());
    document.addEventListener("visibilitychange", turn);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", turn);
    };
  }, [session]);
}
