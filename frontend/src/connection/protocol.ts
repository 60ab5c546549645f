// What all games share on the wire.
import type * as wire from "../protocol";

export { AWAY_MS, CODE_ALPHABET, CODE_LENGTH } from "../protocol";
export type { ErrorCode, ErrorMessage, Left } from "../protocol";

export const MIN_SEATS = 2;
export const ROOM_LIFE_MS = 24 * 60 * 60 * 1000;

type WithSettings<Sent> = Sent extends { settings?: unknown }
  ? Omit<Sent, "settings"> & { settings?: object }
  : Sent;

export type Command =
  | WithSettings<wire.Create | wire.Configure>
  | wire.Join
  | wire.Watch
  | wire.Resume
  | wire.Start
  | wire.Skip
  | wire.Free
  | wire.Remove
  | wire.End
  | wire.Leave
  | wire.Sync;
export type RoomEvent =
  | wire.Joined
  | wire.WentAway
  | wire.CameBack
  | wire.GaveUpSeat
  | wire.Removed
  | wire.Freed
  | wire.Skipped
  | wire.Ended
  | wire.Configured;
export type Seat = Omit<wire.Seat, "cards" | "kaos">;

export interface State extends Omit<
  wire.State,
  "settings" | "seats" | "table" | "result" | "you" | "events"
> {
  settings: object;
  seats: Seat[];
  table: { step: number; turn?: number } | null;
  result: { winner: number | null; points: number } | null;
  you: { seat: number } | null;
  events: { type: string }[];
}

export type Message = State | wire.ErrorMessage | wire.Left;
