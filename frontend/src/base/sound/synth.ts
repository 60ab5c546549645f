// Whether the page may sound.
import { listen } from "../device/listen";
import { stored } from "../device/storage";

const muted = stored<boolean>("muted");
let context: AudioContext | undefined;

export const isMuted = () => muted.get() === true;
export const isUnlocked = () => context?.state === "running";
export const setMuted = (on: boolean) => muted.set(on);

/** Asks for sound. A browser that wants a tap first leaves the promise waiting. */
export async function unlock(): Promise<boolean> {
  const { AudioContext, webkitAudioContext } = window as unknown as Partial<
    Record<string, new () => AudioContext>
  >;
  const Context = AudioContext ?? webkitAudioContext;
  if (!context && Context) context = new Context();
  if (!isUnlocked()) await context?.resume().catch(() => undefined);
  return isUnlocked();
}

/** Browsers allow sound only after a tap or a key press, and iOS takes it back after sleep. */
export const allowSound = () => listen(document, "click touchend keydown", unlock);

/** Sounds are dropped while the context sleeps, or they would all play at once when it wakes. */
export function audible(): AudioContext | undefined {
  return isUnlocked() && !isMuted() ? context : undefined;
}

/** Set by the front page's link to the TV. Some browsers let that click allow sound on the next page. */
export const cameByClick = stored<boolean>("cameByClick");
