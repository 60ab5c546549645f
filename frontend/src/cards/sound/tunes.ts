// Each tune has a contour of its own, so that it can be known from the kitchen.
import { note, puff, run } from "../../base/sound/instruments";
import { TUNES as HOUSE_TUNES } from "../../house/sound/tunes";

function flicks(count: number, beat: number): void {
  for (let index = 0; index < count; index++) puff(index * beat, 3200, 0.06);
}

export const TUNES = {
  deal: () => flicks(12, 0.07),
  lay() {
    puff(0, 1800, 0.1);
    note(0.02, -22, 0.12, "sine", -30);
  },
  draw: () => puff(0, 4000, 0.2, 0.35),
  /** A spring: up and over. */
  skip() {
    note(0.1, -12, 0.22, "sine", 14);
    note(0.3, 14, 0.25, "sine", -5);
  },
  /** A scale that turns back on itself. */
  reverse: () => run(0.1, [12, 7, 4, 0, 4, 7, 12], 0.055),
  draw2: () => run(0.1, [-5, -10], 0.16, "square"),
  wild: () => run(0.1, [12, 16, 19, 23, 26, 31], 0.05, "sine"),
  wild4: () => run(0.1, [-3, -6, -9, -15], 0.15, "sawtooth"),
  stack: () => note(0.45, -12, 0.4, "square", 5),
  kaos() {
    [0, 4, 7].forEach((pitch) => note(0, pitch, 0.14, "sawtooth"));
    [5, 9, 12].forEach((pitch) => note(0.14, pitch, 0.55, "sawtooth"));
  },
  /** A referee's whistle. */
  fang: () => run(0, [26, 28, 26, 28, 26, 28], 0.03, "sine"),
  safe: () => run(0, [7, 12, 16, 19], 0.08),
  /** A sad trombone. */
  caught() {
    run(0, [-10, -11], 0.2, "sawtooth");
    note(0.4, -12, 0.8, "sawtooth", -16);
  },
  win: () => HOUSE_TUNES.win(),
};

export type Tune = keyof typeof TUNES;
