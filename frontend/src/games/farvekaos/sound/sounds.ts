import { heardBy, play, tunesOfCardEvent } from "../../../cards/sound/sounds";
import { faceOf } from "../cards";
import type { GameEvent } from "../protocol";
import type { Story } from "../story";
import { type Tune, TUNES } from "./tunes";

function tunesOf(event: GameEvent, story: Story): Tune[] {
  if (event.type === "stacked") return ["stack"];
  const face = event.type === "played" ? faceOf(event.card) : "";
  return face in TUNES ? ["lay", face as Tune] : tunesOfCardEvent(event, story);
}

export const tunesFor = (story: Story, seat?: number) =>
  heardBy(story, seat).reduce<Tune[]>((tunes, event) => [...tunes, ...tunesOf(event, story)], []);

export const sound = (story: Story, seat?: number) =>
  play(
    story,
    tunesFor(story, seat).map((tune) => () => TUNES[tune]()),
  );
