import type { Command, ErrorMessage, Message, State } from "../protocol";

type Without<Union, Keys extends string> = Union extends unknown ? Omit<Union, Keys> : never;
type Entering = { action: "create" | "join" | "watch" | "resume" };

/** The command that makes a connection a device of a room. */
export type Entrance = Without<Extract<Command, Entering>, "id">;
/** Any later command, as a screen gives it: the connection adds `id` and `room`. */
export type Request = Without<Exclude<Command, Entering>, "id" | "room">;
/** Null when the command was given up unsent, because its moment had passed. */
export type Answer = Message | null;
export type Send = (request: Request) => Promise<Answer>;

/** Whether an error only means "not now". */
export function isPassing({ code }: ErrorMessage): boolean {
  return code === "try_again" || code === "race_pending" || code === "rate_limited";
}

/** Whether an error means that the device has no place in the room, whatever it had asked for. */
export function isFinal({ code }: ErrorMessage): boolean {
  return ["removed", "replaced", "room_not_found", "room_too_new", "room_damaged"].includes(code);
}

/**
 * Whether a request made in state `then` may still be sent in state `now`. The server guards a move by
 * its step and a Fang! by its race. The requests here name no moment, so the client must.
 */
export function stillMeant(request: Request, then: State, now: State): boolean {
  if (request.action === "start" || request.action === "end") {
    return now.round === then.round && now.phase === then.phase;
  }
  if (request.action !== "kaos") return true;
  if (!then.table || !now.table) return false;
  const moves = now.table.step - then.table.step;
  const caller = request.seat ?? then.you?.seat;
  return moves === 0 || (moves === 1 && now.table.race?.seat === caller);
}
