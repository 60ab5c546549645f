// How long a game takes, from the simulated games that docs/measurements.md describes.

type By<Value> = Partial<Record<string, Value>>;

/** By the house rules that are on, sorted and joined by "+", then by players, and then by target. */
export type Minutes = By<By<By<number>>>;

/** Undefined while there are too few to play. */
export function minutesFor(table: Minutes, rulesOn: string[], players: number, target: number) {
  return table[[...rulesOn].sort().join("+")]?.[String(players)]?.[target];
}

/** The least and the most that a length takes, whoever plays it and by whichever house rules. */
export function spanOf(table: Minutes, target: number): string {
  const all: number[] = [];
  for (const byPlayers of Object.values(table)) {
    for (const byTarget of Object.values(byPlayers ?? {})) all.push(byTarget?.[target] ?? NaN);
  }
  return `${Math.min(...all)}–${Math.max(...all)}`;
}
