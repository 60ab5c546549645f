import type { Goal } from "../protocol";

/** A winning plate is checked off a number at a time. */
export const FIRST_CHECK_MS = 700;
export const CHECK_BEAT_MS = 200;
const APPLAUSE_MS = 2800;

const checkedAfter = (goal: Goal) => FIRST_CHECK_MS + 5 * goal * CHECK_BEAT_MS;

/** How long a prize is shown. The pace waits for it. */
export const prizeMs = (goal: Goal) => checkedAfter(goal) + APPLAUSE_MS;
