import { genitive, translated } from "../../../base/language";

const da = {
  who: {
    screen: "Tv’et siger tallene",
    ipad: "iPad’en siger tallene",
    own: "Din telefon siger tallene",
    phone: (name: string) => `${genitive(name)} telefon siger tallene`,
    nobody: "Ingen stemme her. Læs selv tallene op",
    untouched: "Tryk på skærmen, så siger den tallene",
    muted: "Lyden er slået fra her",
  },
  tryIt: "Prøv stemmen",
  sample: "Kan I høre mig?",
  nowMe: "Nu siger jeg tallene.",
  given: (goal: string) => `${goal} er vundet!`,
  drawing: "Vi trækker lod.",
  drawn: "Loddet er trukket!",
};

const en: typeof da = {
  who: {
    screen: "The TV says the numbers",
    ipad: "The iPad says the numbers",
    own: "Your phone says the numbers",
    phone: (name) => `${name}’s phone says the numbers`,
    nobody: "No voice here. Read the numbers out",
    untouched: "Tap this screen, and it says the numbers",
    muted: "The sound is off here",
  },
  tryIt: "Try the voice",
  sample: "Can you hear me?",
  nowMe: "Now I will say the numbers.",
  given: (goal) => `${goal} is won!`,
  drawing: "We are drawing lots.",
  drawn: "The lot is drawn!",
};

export const t = translated({ da, en });
