// Numbers in words. A voice that is given digits may read them as a date, or in another language.
import { language } from "../../../base/language";

const words = (text: string) => text.split(" ");

const LANGUAGES = {
  da: {
    small: words(
      "nul en to tre fire fem seks syv otte ni ti elleve tolv tretten fjorten femten seksten sytten atten nitten",
    ),
    tens: words("tyve tredive fyrre halvtreds tres halvfjerds firs halvfems"),
    join: (tens: string, ones: string) => `${ones}og${tens}`,
    number: "nummer",
    // docs/screens.md has their sources.
    nicknames: {
      1: "Den ensomme",
      2: "Næstkommanderende",
      11: "To tynde drenge",
      13: "Det uheldige tal",
      18: "Et umage par",
      22: "Vilde svaner",
      24: "Juleaften",
      25: "Engelsk jul",
      27: "Dronning Ingrid",
      31: "Nytårsaften",
      90: "Gamle Ole",
    },
  },
  en: {
    small: words(
      "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
    ),
    tens: words("twenty thirty forty fifty sixty seventy eighty ninety"),
    join: (tens: string, ones: string) => `${tens}-${ones}`,
    number: "number",
    nicknames: {
      1: "The lonely one",
      2: "Second in command",
      11: "Two thin boys",
      13: "The unlucky number",
      18: "An odd couple",
      22: "Wild swans",
      24: "Christmas Eve",
      25: "Christmas Day",
      27: "Queen Ingrid",
      31: "New Year’s Eve",
      90: "Old Ole",
    },
  },
};

function inWords(number: number): string {
  const { small, tens, join } = LANGUAGES[language];
  const ten = tens[Math.floor(number / 10) - 2] ?? "";
  return small[number] ?? (number % 10 ? join(ten, inWords(number % 10)) : ten);
}

const nicknameOf = (number: number) =>
  (LANGUAGES[language].nicknames as Partial<Record<number, string>>)[number];

/** What stands under the ball. */
export const nameOfNumber = (number: number) => nicknameOf(number) ?? inWords(number);

/** The number and then its digits, for those who are not sure of the tens yet. */
export function callOf(number: number): string {
  const call =
    number < 10
      ? `${LANGUAGES[language].number} ${inWords(number)}`
      : `${inWords(number)} – ${inWords(Math.floor(number / 10))}, ${inWords(number % 10)}`;
  return [nicknameOf(number), call].filter(Boolean).join(", ");
}
