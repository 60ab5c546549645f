// Each part of the site keeps its own texts, as an object that is filled in the language now spoken.
// Danish is the original: its shape is the type that every other language must have.
import { stored } from "./device/storage";

export type Language = "da" | "en";

interface Catalogue {
  texts: object;
  load(language: Language): object | Promise<object>;
}

const catalogues: Catalogue[] = [];
const chosen = stored<string>("language");
let redraw: (() => void) | undefined;

export let language: Language = "da";

/** For what every phone needs at once: it fetches only the language that it shows. */
export function fetchedTexts<Texts extends object>(files: Record<Language, () => Promise<Texts>>): Texts {
  const texts = {} as Texts;
  catalogues.push({ texts, load: (language) => files[language]() });
  return texts;
}

/** For the rest, where all the languages come with the code. */
export function bundledTexts<Texts extends object>(all: Record<Language, Texts>): Texts {
  const texts = { ...all[language] };
  catalogues.push({ texts, load: (language) => all[language] });
  return texts;
}

/** Fills every catalogue, or none if one cannot be fetched. New code needs this before it is drawn. */
export async function loadTexts(choice?: Language): Promise<void> {
  const wanted = choice ?? language;
  const loaded = await Promise.all(catalogues.map(async (catalogue) => catalogue.load(wanted)));
  // More code may have come meanwhile, or the language may have been switched.
  if (loaded.length < catalogues.length || wanted !== (choice ?? language)) return loadTexts(choice);
  catalogues.forEach(({ texts }, index) => Object.assign(texts, loaded[index]));
  language = wanted;
}

export function preferredLanguage(): Language {
  const choice = chosen.get();
  if (choice === "da" || choice === "en") return choice;
  return [navigator.language, ...navigator.languages].some((tag) => /^da\b/i.test(tag)) ? "da" : "en";
}

export async function switchLanguage(): Promise<void> {
  await loadTexts(language === "da" ? "en" : "da");
  chosen.set(language);
  redraw?.();
}

export function onLanguage(draw: () => void): void {
  redraw = draw;
}
