// One small round, told in pictures. Each beat lists what changes, and the cards move there by themselves.
import type { Card } from "../protocol";
import type { t } from "../../games/farvekaos/lesson/texts";

export interface Scene {
  caption: keyof typeof t.captions;
  /** Bottom card first. */
  pile: Card[];
  hand: Card[];
  /** The other player's cards, face down. */
  rival: Card[];
  /** What the finger is on: a card of the hand, the draw pile or a button. */
  finger?: Card;
  /** Cards that are crossed out. */
  wrong?: Card[];
  /** The card that fits, and why. */
  match?: [card: Card, by: "colour" | "number"];
  button?: "kaos" | "fang";
  /** The button has been pressed, or the round is won. */
  cheer?: boolean;
}

/** These last for one beat. The rest stays until a later beat changes it. */
const PASSING = { finger: undefined, wrong: undefined, match: undefined, button: undefined, cheer: false };

const START: Scene = {
  caption: "colour",
  pile: ["red-3"],
  hand: ["yellow-9", "red-7", "yellow-2", "blue-7"],
  rival: ["yellow-5", "purple-1"],
};

const BEATS: (Partial<Scene> & { lay?: Card })[] = [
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

export const BEAT_MS = 1400;

export const SCENES = BEATS.reduce<Scene[]>((scenes, { lay, ...change }) => {
  const scene = { ...(scenes[scenes.length - 1] ?? START), ...PASSING, ...change };
  const left = (cards: Card[]) => cards.filter((card) => card !== lay);
  const pile = lay ? [...scene.pile, lay] : scene.pile;
  return [...scenes, { ...scene, pile, hand: left(scene.hand), rival: left(scene.rival) }];
}, []);

/** Every card that has a part. Those that a scene does not place lie in the draw pile. */
export const CAST = [
  ...new Set(SCENES.reduce<Card[]>((all, { pile, hand, rival }) => [...all, ...pile, ...hand, ...rival], [])),
];
