import { useEffect } from "react";
import { notice } from "../board/notices";
import type { Session } from "../board/session";
import type { Notice } from "../game/view";

const UPDATED: Notice = {
  ...notice("plain", "A new version is ready", "Your games are kept."),
  offers: [{ kind: "reload", label: "Load it" }],
};

/** The static site's service worker speaks when a new build has come too late for this visit. */
export function useUpdates(session: Session): void {
  useEffect(() => {
    if (!("serviceWorker" in navigator)) return undefined;
    const offer = () => session.set({ view: UPDATED });
    navigator.serviceWorker.addEventListener("message", offer);
    return () => navigator.serviceWorker.removeEventListener("message", offer);
  }, [session]);
}
