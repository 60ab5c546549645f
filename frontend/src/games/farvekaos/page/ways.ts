import { bundledTexts } from "../../../base/language";

const da = {
  tv: "Denne skærm er bordet. Alle har deres kort på telefonen. 2–8 spillere.",
  phones: "Intet tv? Lav et rum her, og lad de andre scanne din skærm. 2–8 spillere.",
  ipad: "Send den rundt. Kun den, der har tur, ser sine kort. 2–6 spillere.",
};

const en: typeof da = {
  tv: "This screen is the table. Everyone holds their cards on a phone. 2–8 players.",
  phones: "No TV? Make a room here, and let the others scan your screen. 2–8 players.",
  ipad: "Pass it round. Only the player in turn sees their cards. 2–6 players.",
};

/** What each way of playing is like. */
export const ways = bundledTexts({ da, en });
