// One small round, told in pictures. Each beat lists what changes, and the cards move there by themselves.
import type { Card } from "../protocol";

export type Match = [card: Card, by: string];

export interface Scene<Caption extends string = string> {
  caption: Caption;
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
  match?: Match;
  button?: "kaos" | "fang";
  /** The button has been pressed, or the round is won. */
  cheer?: boolean;
}

/** These last for one beat. The rest stays until a later beat changes it. */
const PASSING = { finger: undefined, wrong: undefined, match: undefined, button: undefined, cheer: false };

export type Beat<Caption extends string> = Partial<Scene<Caption>> & { lay?: Card };

export const BEAT_MS = 1400;

export const scenesOf = <Caption extends string>(start: Scene<Caption>, beats: Beat<Caption>[]) =>
  beats.reduce<Scene<Caption>[]>((scenes, { lay, ...change }) => {
    const scene = { ...(scenes[scenes.length - 1] ?? start), ...PASSING, ...change };
    const left = (cards: Card[]) => cards.filter((card) => card !== lay);
    const pile = lay ? [...scene.pile, lay] : scene.pile;
    return [...scenes, { ...scene, pile, hand: left(scene.hand), rival: left(scene.rival) }];
  }, []);

/** Every card that has a part. Those that a scene does not place lie in the draw pile. */
export const castOf = (scenes: Scene[]) => [
  ...new Set(scenes.reduce<Card[]>((all, { pile, hand, rival }) => [...all, ...pile, ...hand, ...rival], [])),
];
