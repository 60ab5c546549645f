import { recall, remember } from "../../base/device/storage";
import type { da } from "./da";

export type Language = "da" | "en";
export type Texts = typeof da;

// A device loads only the language that it shows.
const LANGUAGES: Record<Language, () => Promise<Texts>> = {
  da: async () => (await import("./da")).da,
  en: async () => (await import("./en")).en,
};

/** The texts in the language now spoken. `speak` must have finished before anything is drawn. */
export let t: Texts;
export let language: Language;
let redraw: (() => void) | undefined;

export function preferredLanguage(): Language {
  const chosen = recall("language");
  if (chosen && chosen in LANGUAGES) return chosen;
  return [navigator.language, ...navigator.languages].some((tag) => /^da\b/i.test(tag)) ? "da" : "en";
}

export async function speak(next: Language): Promise<void> {
  t = await LANGUAGES[next]();
  language = next;
  redraw?.();
}

export async function switchLanguage(): Promise<void> {
  await speak(language === "da" ? "en" : "da");
  remember("language", language);
}

/** Redraws the page, and renames it, whenever the language changes. */
export function onLanguage(draw: () => void): void {
  const rename = () => {
    document.documentElement.lang = language;
    document.title = t.title;
  };
  redraw = () => {
    rename();
    draw();
  };
  rename();
}
