import type { Race } from "../protocol";

/** Its runner can still be saved, or caught. */
export const isUndecided = (race: Race | null) => race?.status === "open" || race?.status === "claimed";
