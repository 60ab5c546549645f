import { useRef } from "preact/hooks";
import type { Race } from "../protocol";
import { isUndecided } from "../race/status";
import type { FangTime } from "../race/useFangTime";

/** The race whose buttons the iPad shows. After a call they stay a moment, for the finger that came second. */
export function useContested(race: Race | null, time: FangTime): Race | null {
  const wasLit = useRef<number>();
  if (time === "open") wasLit.current = race?.id;
  return isUndecided(race) || (time === "closing" && wasLit.current === race?.id) ? race : null;
}
