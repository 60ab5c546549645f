// Storage can be refused or full. Play goes on: what cannot be stored lasts as long as the page.
import type { Settings } from "../protocol";
import type { Language } from "../texts";
import type { KnownRoom } from "./rooms";

interface Stored {
  language: Language;
  muted: boolean;
  name: string;
  names: string[];
  rooms: KnownRoom[];
  settings: Settings;
}

const unstored: Partial<Stored> = {};

export function recall<Key extends keyof Stored>(key: Key): Stored[Key] | undefined {
  try {
    const stored = localStorage.getItem(`farvekaos.${key}`);
    return unstored[key] ?? (stored ? (JSON.parse(stored) as Stored[Key]) : undefined);
  } catch {
    return unstored[key];
  }
}

export function remember<Key extends keyof Stored>(key: Key, value: Stored[Key]): void {
  try {
    localStorage.setItem(`farvekaos.${key}`, JSON.stringify(value));
    unstored[key] = undefined;
  } catch {
    unstored[key] = value;
  }
}
