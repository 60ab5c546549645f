import type { ComponentType } from "preact";
import type { Card } from "./protocol";

/** A card's height, in widths. */
export const CARD_RATIO = 1.4;

/** How a game's cards look and are named. */
export interface Deck {
  Face: ComponentType<{ card: Card }>;
  name: (card: Card) => string;
  /** The order in which a hand is held. */
  sorted: (hand: Card[]) => Card[];
  /** What a player shouts at the last card but one. */
  call: () => string;
}
