import { useLayoutEffect, useState } from "preact/hooks";
import { listen } from "../device/listen";

/** A number that changes when measurements go stale. The old browsers have no ResizeObserver. */
export function useRemeasure(): number {
  const [changes, setChanges] = useState(0);
  useLayoutEffect(() => {
    const change = () => setChanges((count) => count + 1);
    if (document.fonts.status === "loading") void document.fonts.ready.then(change);
    return listen(window, "resize", change);
  }, []);
  return changes;
}
