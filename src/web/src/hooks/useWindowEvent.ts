import { useLayoutEffect, useRef } from "react";

/** Layout effects, so that no event reaches a listener from before the latest render. */
export function useWindowEvent<T extends keyof WindowEventMap>(
  type: T,
  listener: (event: WindowEventMap[T]) => void,
): void {
  const latest = useRef(listener);
  useLayoutEffect(() => {
    latest.current = listener;
  });
  useLayoutEffect(() => {
    const relay = (event: WindowEventMap[T]) => latest.current(event);
    addEventListener(type, relay);
    return () => removeEventListener(type, relay);
  }, [type]);
}
