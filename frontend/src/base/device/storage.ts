// Storage can be refused or full. Then the tab's history entry keeps the value, so a reload still finds it.
import type { Settings } from "../../protocol";
import type { Language } from "../../house/texts";
import type { KnownRoom } from "../../house/room/knownRooms";

interface Stored {
  language: Language;
  muted: boolean;
  name: string;
  names: string[];
  rooms: KnownRoom[];
  settings: Settings;
}

const inTab = () => (history.state ?? {}) as Partial<Stored>;

export function recall<Key extends keyof Stored>(key: Key): Stored[Key] | undefined {
  try {
    return inTab()[key] ?? (JSON.parse(localStorage.getItem(`farvekaos.${key}`) ?? "") as Stored[Key]);
  } catch {
    return undefined;
  }
}

export function remember<Key extends keyof Stored>(key: Key, value: Stored[Key]): void {
  let unstored: Stored[Key] | undefined;
  try {
    localStorage.setItem(`farvekaos.${key}`, JSON.stringify(value));
  } catch {
    unstored = value;
  }
  if (unstored !== inTab()[key]) history.replaceState({ ...inTab(), [key]: unstored }, "");
}
