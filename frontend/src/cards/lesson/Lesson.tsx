import { useLayoutEffect, useState } from "preact/hooks";
import { Icon } from "../../base/art/Icon";
import { LessonScene } from "./LessonScene";
import { BEAT_MS, SCENES } from "./script";
import { t } from "../../games/farvekaos/lesson/texts";
import "./lesson.css";

/** The game in half a minute, over and over, for those who wait in the lobby. A tap pauses it. */
export function Lesson() {
  const [beat, setBeat] = useState(0);
  const [paused, setPaused] = useState(false);
  useLayoutEffect(() => {
    if (paused) return;
    const timer = setTimeout(() => setBeat((beat + 1) % SCENES.length), BEAT_MS);
    return () => clearTimeout(timer);
  }, [beat, paused]);

  const scene = SCENES[beat];
  if (!scene) return null;
  return (
    <button class="lesson" aria-pressed={paused} onClick={() => setPaused(!paused)}>
      <span class="spoken">{`${t.title}. ${t.pause}`}</span>
      <LessonScene scene={scene} />
      <span class="caption">
        {paused && <Icon name="play" />}
        {t.captions[scene.caption]}
      </span>
      <i class="progress" style={{ transform: `scaleX(${(beat + 1) / SCENES.length})` }} />
    </button>
  );
}
