import { listen } from "./listen";

const ignore = () => undefined;

/** Keeps the screen on until the returned function is called. Nothing here may raise an error. */
export function keepAwake(): () => void {
  let wanted = true;
  let lock: WakeLockSentinel | undefined;
  let film: HTMLVideoElement | undefined;

  async function hold(): Promise<void> {
    if (document.hidden || (lock && !lock.released) || film?.paused === false) return;
    try {
      // eslint-disable-next-line compat/compat -- where it is missing, the film takes over
      lock = await navigator.wakeLock.request("screen");
    } catch {
      const { blankFilm } = await import("./blankVideo");
      film ??= blankFilm();
      await film.play();
    } finally {
      if (!wanted) letGo();
    }
  }

  function letGo(): void {
    lock?.release().catch(ignore);
    film?.remove();
  }

  const renew = () => void hold().catch(ignore);
  // A browser takes the lock back from a hidden page, and may refuse it until the page is touched.
  const stop = listen(document, "visibilitychange click", renew);
  renew();
  return () => {
    wanted = false;
    stop();
    letGo();
  };
}
