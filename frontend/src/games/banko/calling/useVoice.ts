import { useEffect } from "preact/hooks";
import { allowSpeech, say } from "../../../base/device/speech";
import { isMuted } from "../../../base/sound/synth";
import type { GameEvent } from "../protocol";
import { prizeSentence } from "../sentences";
import { TUNES } from "../sounds";
import { newPrize, type Story } from "../story";
import { t } from "../texts";
import { callOf } from "./words";

function wordsFor(story: Story, event: GameEvent): string {
  const { table, phase } = story.state;
  const prize = table && newPrize(table);
  if (event.type === "called") return callOf(event.number);
  if (event.type === "claimed") return "Banko!";
  if (event.type !== "prize" || !prize) return "";
  const next = phase === "playing" ? t.playingFor(t.goals[table.goal]) : "";
  return `${prizeSentence(story, prize)} ${next}`.trim();
}

/** A device that `calls` says each number, or chimes where it cannot. Nothing waits for the voice. */
export function useVoice(story: Story, calls: boolean): void {
  useEffect(() => (calls ? allowSpeech() : undefined), [calls]);
  useEffect(() => {
    const words = story.fresh.map((event) => wordsFor(story, event)).filter(Boolean);
    if (!calls || !words.length || isMuted()) return;
    if (!say(words.join(" ")) && story.fresh.some(({ type }) => type === "called")) TUNES.chime();
  }, [story]); // eslint-disable-line react-hooks/exhaustive-deps -- a number is said once, when it comes
}
