import { genitive, translated } from "../../base/language";

const da = {
  handOf: (name: string) => `${genitive(name)} kort`,
  waits: "Venter",
  waitsForNetwork: (card: string) => `${card} venter på nettet`,
  notAlike: (card: string) => `${card} er ikke magen til. Læg de valgte, eller tryk Fortryd.`,
  mustLead: (card: string) => `${card} skal lægges først. De andre passer ikke.`,
  notDealtIn: "Du er med fra næste runde.",
};

const en: typeof da = {
  handOf: (name) => `${name}’s cards`,
  waits: "Waits",
  waitsForNetwork: (card) => `${card} waits for the network`,
  notAlike: (card) => `${card} is not of that kind. Play those you chose, or cancel.`,
  mustLead: (card) => `${card} must go first. The others do not fit.`,
  notDealtIn: "You play from the next round.",
};

export const t = translated({ da, en });
