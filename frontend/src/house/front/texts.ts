import { bundledTexts } from "../../base/language";

const da = {
  playNow: "Spil nu",
  carryOn: "Tilbage til spillet",
  roles: { tv: "tv", phone: "telefon", ipad: "iPad", watcher: "ekstra skærm" },
  choose: "Hvordan vil I spille?",
  tv: {
    title: "Tv og telefoner",
    text: "Denne skærm er bordet. Alle har deres kort på telefonen. 2–8 spillere.",
  },
  phones: {
    title: "Kun telefoner",
    text: "Intet tv? Lav et rum her, og lad de andre scanne din skærm. 2–8 spillere.",
  },
  ipad: { title: "Én iPad", text: "Send den rundt. Kun den, der har tur, ser sine kort. 2–6 spillere." },
  haveCode: "Har du en rumkode?",
};

const en: typeof da = {
  playNow: "Play now",
  carryOn: "Back to the game",
  roles: { tv: "TV", phone: "phone", ipad: "iPad", watcher: "extra screen" },
  choose: "How will you play?",
  tv: {
    title: "TV and phones",
    text: "This screen is the table. Everyone holds their cards on a phone. 2–8 players.",
  },
  phones: {
    title: "Phones only",
    text: "No TV? Make a room here, and let the others scan your screen. 2–8 players.",
  },
  ipad: { title: "One iPad", text: "Pass it round. Only the player in turn sees their cards. 2–6 players." },
  haveCode: "Have a room code?",
};

export const t = bundledTexts({ da, en });
