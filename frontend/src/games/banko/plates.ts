// What can be read off a plate. It is 3 rows of 9 numbers, with 0 for a blank.
import type { Goal, Rows } from "./protocol";

export const HIGHEST = 90;
export const NUMBERS = Array.from({ length: HIGHEST }, (_, index) => index + 1);
export const GOALS: Goal[] = [1, 2, 3];

export const numbersIn = (rows: Rows) => ([] as number[]).concat(...rows).filter(Boolean);

const missingIn = (rows: Rows, have: number[]) => numbersIn(rows).filter((number) => !have.includes(number));

/** The `goal` rows that are nearest to being full, from the top down. */
export function bestRows(plate: Rows, goal: Goal, have: number[]): Rows {
  const lack = (row: number[]) => missingIn([row], have).length;
  const best = [...plate].sort((one, other) => lack(one) - lack(other)).slice(0, goal);
  return plate.filter((row) => best.includes(row));
}

/** The numbers that a plate still needs for the goal. */
export const lacking = (plate: Rows, goal: Goal, have: number[]) =>
  missingIn(bestRows(plate, goal, have), have);

export const fewestLacking = (plates: Rows[], goal: Goal, have: number[]) =>
  Math.min(...plates.map((plate) => lacking(plate, goal, have).length));

/** A plate from its text: see docs/protocol-games.md. */
export function readPlate(text: string): Rows {
  const cell = (sign: string, column: number) =>
    sign === "." ? 0 : 10 * column + "0123456789X".indexOf(sign);
  return text.split("/").map((row) => row.split("").map(cell));
}
