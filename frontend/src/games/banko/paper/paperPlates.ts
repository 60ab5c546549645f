import texts from "../paper-plates.json";
import { readPlate } from "../plates";

export const ON_A_SHEET = 6;

/** Paper plates are numbered from 1. */
export const paperPlate = (number: number) => readPlate(texts[number - 1] ?? "");

/** The whole number that was typed, if it is from 1 to `highest`. */
export function typedNumber(typed: string, highest: number): number | undefined {
  const number = /^\s*\d+\s*$/.test(typed) ? Number(typed) : 0;
  return number >= 1 && number <= highest ? number : undefined;
}
