// What the card games share on the wire.
import type * as shared from "../connection/protocol";
import type * as wire from "../protocol";

export { HEAD_START_MS } from "../protocol";
export type { Card, Race, Seat, ShownHand, You } from "../protocol";

export type Press = wire.Kaos | wire.Fang;
export type CardEvent = wire.Dealt | wire.Played | wire.Drew | wire.YouDrew;
export type Table = Pick<wire.Table, "step" | "turn" | "top" | "race">;

export interface State extends shared.State {
  seats: wire.Seat[];
  table: Table | null;
  you: wire.You | null;
}
