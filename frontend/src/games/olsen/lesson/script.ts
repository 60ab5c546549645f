// One small round of Olsen, told in pictures.
import { type Beat, type Scene, scenesOf } from "../../../cards/lesson/script";
import type { t } from "./texts";

type Caption = keyof typeof t;

const START: Scene<Caption> = {
  caption: "suit",
  pile: ["hearts-3"],
  hand: ["clubs-king", "hearts-5", "spades-5", "clubs-2"],
  rival: ["clubs-queen", "diamonds-4"],
};

/** A match is by `suit` or `rank`, or an 8's: with `any` suit, and then with the one that it names. */
const BEATS: Beat<Caption>[] = [
  { finger: "clubs-king", wrong: ["clubs-king"] },
  { finger: "hearts-5", match: ["hearts-5", "suit"] },
  { finger: "hearts-5", match: ["hearts-5", "suit"] },
  { lay: "hearts-5" },
  { caption: "rank", finger: "spades-5", match: ["spades-5", "rank"] },
  { finger: "spades-5", match: ["spades-5", "rank"] },
  { lay: "spades-5" },
  { caption: "draw", wrong: ["clubs-king", "clubs-2"] },
  { finger: "deck", wrong: ["clubs-king", "clubs-2"] },
  { caption: "eight", hand: ["clubs-king", "clubs-2", "diamonds-8"], match: ["diamonds-8", "any"] },
  { finger: "diamonds-8", match: ["diamonds-8", "any"] },
  { caption: "named", lay: "diamonds-8", match: ["diamonds-8", "clubs"] },
  { finger: "clubs-2", match: ["diamonds-8", "clubs"] },
  { caption: "kaos", lay: "clubs-2", button: "kaos" },
  { finger: "button", button: "kaos", cheer: true },
  { caption: "fang", lay: "clubs-queen" },
  { finger: "button", button: "fang" },
  { rival: ["diamonds-4", "hearts-2", "hearts-4", "spades-2"], button: "fang", cheer: true },
  { caption: "win", finger: "clubs-king", match: ["clubs-king", "suit"] },
  { lay: "clubs-king", cheer: true },
  { cheer: true },
];

export const SCENES = scenesOf(START, BEATS);
