// One small round of Farvekaos, told in pictures.
import { type Beat, type Scene, scenesOf } from "../../../cards/lesson/script";
import type { t } from "./texts";

type Caption = keyof typeof t.captions;

const START: Scene<Caption> = {
  caption: "colour",
  pile: ["red-3"],
  hand: ["yellow-9", "red-7", "yellow-2", "blue-7"],
  rival: ["yellow-5", "purple-1"],
};

const BEATS: Beat<Caption>[] = [
  {},
  { finger: "yellow-9", wrong: ["yellow-9"] },
  { finger: "red-7", match: ["red-7", "colour"] },
  { finger: "red-7", match: ["red-7", "colour"] },
  { lay: "red-7" },
  { caption: "number", finger: "blue-7", match: ["blue-7", "number"] },
  { finger: "blue-7", match: ["blue-7", "number"] },
  { lay: "blue-7" },
  { caption: "draw", wrong: ["yellow-9", "yellow-2"] },
  { finger: "deck", wrong: ["yellow-9", "yellow-2"] },
  { hand: ["yellow-9", "yellow-2", "blue-9"], finger: "blue-9", match: ["blue-9", "colour"] },
  { lay: "blue-9" },
  { caption: "kaos", finger: "yellow-9", match: ["yellow-9", "number"] },
  { lay: "yellow-9", button: "kaos" },
  { finger: "button", button: "kaos", cheer: true },
  { caption: "fang", lay: "yellow-5" },
  { finger: "button", button: "fang" },
  { rival: ["purple-1", "red-1", "red-2"], button: "fang", cheer: true },
  { caption: "win", finger: "yellow-2", match: ["yellow-2", "colour"] },
  { lay: "yellow-2", cheer: true },
  { cheer: true },
];

export const SCENES = scenesOf(START, BEATS);
