import { useEffect, useState } from "preact/hooks";
import { listen } from "../../base/device/listen";
import { isMuted, isUnlocked } from "../../base/sound/synth";
import { t } from "./texts";

/** A TV may never be touched, and then the browser keeps it silent. */
export function SoundHint() {
  const [silent, setSilent] = useState(!isUnlocked() && !isMuted());
  useEffect(() => listen(document, "click keydown", () => setSilent(false)), []);
  return silent ? <p class="sound-hint soft">{t.soundHint}</p> : null;
}
