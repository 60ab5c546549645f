import { useEffect } from "preact/hooks";
import type { Room } from "../room/useRoom";
import { TUNES } from "./tunes";

/** A phone sounds only what concerns its own seat. The TV and the iPad sound everything. */
export function useSound({ game, story }: Room, me?: number): void {
  useEffect(() => {
    game.sound(story, me);
    if (me === undefined && story.fresh.some(({ type }) => type === "joined")) TUNES.join();
  }, [game, story, me]);
}
