import { bundledTexts } from "../../base/language";

const da = {
  scored: (name: string, points: number) => `+${points} point til ${name}`,
  points: "point",
  standings: "Stilling",
  nextRound: "Næste runde",
  again: "Spil igen",
};

const en: typeof da = {
  scored: (name, points) => `+${points} for ${name}`,
  points: "points",
  standings: "Standings",
  nextRound: "Next round",
  again: "Play again",
};

export const t = bundledTexts({ da, en });
