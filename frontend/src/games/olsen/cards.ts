// How a card is spelled and sorted. Whether it fits, only the server knows.
import { type Card, RANKS, type Suit, SUITS } from "./protocol";

export type Rank = (typeof RANKS)[number];

export const suitOf = (card: Card) => card.split("-")[0] as Suit;
export const rankOf = (card: Card) => card.split("-")[1] as Rank;
export const isEight = (card: Card) => rankOf(card) === "8";

/** By suit, with the 8s last, since they belong to them all. */
export function sorted(hand: Card[]): Card[] {
  const place = (card: Card) =>
    (isEight(card) ? 1000 : 0) + SUITS.indexOf(suitOf(card)) * 100 + RANKS.indexOf(rankOf(card));
  return [...hand].sort((a, b) => place(a) - place(b));
}
