// The device's own text-to-speech. Voices come late or never, and speaking can throw: nothing here fails or waits.
import { useLayoutEffect, useState } from "preact/hooks";
import { language } from "../language";
import { listen } from "./listen";

const engine = (): SpeechSynthesis | undefined => (window as Partial<Window>).speechSynthesis;

/** In the page's language, and on the device: a voice on the network would send the names to another host. */
function voice(): SpeechSynthesisVoice | undefined {
  let voices: SpeechSynthesisVoice[] = [];
  try {
    voices = engine()?.getVoices() ?? [];
  } catch {
    // Then there are none.
  }
  const fitting = voices.filter(
    ({ lang, localService }) => localService && lang.toLowerCase().split(/[-_]/)[0] === language,
  );
  return fitting.find((each) => each.default) ?? fitting[0];
}

/** Cuts off whatever is being said. An empty text only does that. False if there is no voice to say it. */
export function say(text: string): boolean {
  try {
    const chosen = voice();
    if (!chosen) return false;
    engine()?.cancel();
    const utterance = new SpeechSynthesisUtterance(text);
    utterance.voice = chosen;
    utterance.lang = chosen.lang;
    if (text) engine()?.speak(utterance);
    return true;
  } catch {
    // The screen says the same.
    return false;
  }
}

/** Safari speaks only after it has once been asked to within a tap. Returns the way to stop. */
export function allowSpeech(): () => void {
  const stop = listen(document, "click touchend", () => {
    stop();
    if (voice() && !engine()?.speaking) say(" ");
  });
  return stop;
}

const VOICE_POLL_MS = 500;

/** Whether the device can speak the page's language. It asks again and again: Safari tells of no new voices. */
export function useHasVoice(): boolean {
  const [, setFound] = useState(false);
  useLayoutEffect(() => {
    const timer = setInterval(() => setFound(!!voice()), VOICE_POLL_MS);
    return () => clearInterval(timer);
  }, []);
  return !!voice();
}
