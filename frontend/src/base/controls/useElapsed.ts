import { useLayoutEffect, useState } from "preact/hooks";

/** False until `key` has stayed the same for `ms`, and while it is null. States carry no clock. */
export function useElapsed(key: string | number | null | undefined, ms: number): boolean {
  const [elapsed, setElapsed] = useState<typeof key>(null);
  useLayoutEffect(() => {
    if (key === null || key === undefined) return;
    const timer = setTimeout(() => setElapsed(key), ms);
    return () => {
      clearTimeout(timer);
      setElapsed(null);
    };
  }, [key, ms]);
  return key !== null && key !== undefined && elapsed === key;
}
