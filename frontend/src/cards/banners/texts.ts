import { bundledTexts } from "../../base/language";

const da = {
  stack: "Stakken vokser",
  cardsTo: (name: string) => `til ${name}`,
  judging: "Hvem var først?",
  safe: (name: string) => `${name} nåede det!`,
  caught: (name: string) => `${name} er fanget!`,
  caughtBy: (name: string) => `${name} var hurtigst!`,
  twoCards: (name: string) => `2 kort til ${name}.`,
};

const en: typeof da = {
  stack: "The stack grows",
  cardsTo: (name) => `for ${name}`,
  judging: "Who was first?",
  safe: (name) => `${name} made it!`,
  caught: (name) => `${name} is caught!`,
  caughtBy: (name) => `${name} was quickest!`,
  twoCards: (name) => `2 cards for ${name}.`,
};

export const t = bundledTexts({ da, en });
