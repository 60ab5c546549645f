import { useEffect } from "preact/hooks";
import type { Room } from "../room/useRoom";
import { TUNES } from "./tunes";

/** Beside a big screen, a phone sounds only what concerns its own seat. Any other device sounds everything. */
export function useSound({ game, story, bigScreen }: Room, seat?: number): void {
  const me = bigScreen ? seat : undefined;
  useEffect(() => {
    game.sound(story, me);
    if (me === undefined && story.fresh.some(({ type }) => type === "joined")) TUNES.join();
  }, [game, story, me]);
}
