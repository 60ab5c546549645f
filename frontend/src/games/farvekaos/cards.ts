// How a card is spelled and sorted. What it does, and whether it fits, only the server knows.
import { COLOURS } from "../../base/art/palette";
import type { Card, Colour } from "./protocol";

const FACES = "0 1 2 3 4 5 6 7 8 9 skip reverse draw2 wild wild4".split(" ");

/** Null for a Farveskift. */
export function colourOf(card: Card): Colour | null {
  return COLOURS.find((colour) => card.startsWith(colour)) ?? null;
}

export function faceOf(card: Card): string {
  return card.slice(card.indexOf("-") + 1);
}

export function sorted(hand: Card[]): Card[] {
  const rank = (card: Card) => [...COLOURS, null].indexOf(colourOf(card)) * 100 + FACES.indexOf(faceOf(card));
  return [...hand].sort((a, b) => rank(a) - rank(b));
}
