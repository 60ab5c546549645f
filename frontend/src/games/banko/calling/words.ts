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
    oldest: "Gamle Ole",
  },
  en: {
    small: words(
      "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen",
    ),
    tens: words("twenty thirty forty fifty sixty seventy eighty ninety"),
    join: (tens: string, ones: string) => `${tens}-${ones}`,
    number: "number",
    oldest: "Old Ole",
  },
};

function inWords(number: number): string {
  const { small, tens, join } = LANGUAGES[language];
  const ten = tens[Math.floor(number / 10) - 2] ?? "";
  return small[number] ?? (number % 10 ? join(ten, inWords(number % 10)) : ten);
}

/** What stands under the ball. */
export const nameOfNumber = (number: number) =>
  number === 90 ? LANGUAGES[language].oldest : inWords(number);

/** The number and then its digits, for those who are not sure of the tens yet. */
export function callOf(number: number): string {
  if (number < 10) return `${LANGUAGES[language].number} ${inWords(number)}`;
  const name = number === 90 ? `${nameOfNumber(90)}, ${inWords(90)}` : inWords(number);
  return `${name} – ${inWords(Math.floor(number / 10))}, ${inWords(number % 10)}`;
}
