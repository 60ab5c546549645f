import { useRef } from "preact/hooks";
import { useElapsed } from "../../../base/controls/useElapsed";
import type { Story } from "../story";
import { type Moment, momentOf } from "./moments";

const SHOWN_MS = 1700;
const VERDICT_MS = 3200;

/** The moment on show. The drum roll lasts as long as the judging; the others pass by themselves. */
export function useMoment(story: Story): Moment | null {
  const latest = useRef<Moment | null>(null);
  const now = momentOf(story);
  if (now || latest.current?.kind === "drumroll") latest.current = now;
  const moment = latest.current;
  const verdict = moment?.kind === "safe" || moment?.kind === "caught";
  const over = useElapsed(moment?.key, verdict ? VERDICT_MS : SHOWN_MS);
  return over && moment?.kind !== "drumroll" ? null : moment;
}
