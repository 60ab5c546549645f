// What Farvekaos adds on the wire.
import type { Draw, Fang, Kaos, Keep, Play } from "../../protocol";

export type * from "../../protocol";

export const IPAD_SEATS = 6;

export type Move = Play | Draw | Keep | Kaos | Fang;
