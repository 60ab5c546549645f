import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { Animal } from "../../../base/art/Animal";
import type { Room } from "../../../house/room/useRoom";
import { Fit } from "../../../base/controls/Fit";
import { listen } from "../../../base/device/listen";
import { nameOf } from "../sentences";
import { useElapsed } from "../../../base/controls/useElapsed";
import { useFangTime } from "../../../cards/race/useFangTime";
import { PlayerScreen } from "../player/PlayerScreen";
import type { Table } from "../../../protocol";
import { TUNES } from "../sound/tunes";
import { useMoment } from "../moments/useMoment";
import { Cover } from "../../../cards/cover/Cover";
import { type Holder, holderIn, lift } from "../../../cards/cover/holder";

/** How long a player's own screen stays after their move: past the head start, and longer to see a drawn card. */
const LINGER_MS = 1300;
const LINGER_AFTER_DRAW_MS = 2200;

export function IpadRound({ room, table }: { room: Room; table: Table }) {
  const { story } = room;
  const moment = useMoment(story);
  const fangTime = useFangTime(table.race);
  const held = useRef<Holder | null>(null);
  const [, setChanges] = useState(0);
  const handTo = useCallback((holder: Holder | null) => {
    held.current = holder;
    setChanges((count) => count + 1);
  }, []);

  // Worked out while drawing, not in an effect: there is no frame in which a state is ahead of its holder.
  held.current &&= holderIn(story.state, held.current);
  const lingered = useElapsed(
    held.current?.done ? table.step : null,
    held.current?.drew ? LINGER_AFTER_DRAW_MS : LINGER_MS,
  );
  if (lingered) held.current = null;
  const holder = held.current;

  useEffect(() => listen(document, "visibilitychange", () => handTo(null)), [handTo]);

  if (!holder) {
    const onLift = () => {
      TUNES.turn();
      handTo(lift(story.state));
    };
    return <Cover room={room} table={table} moment={moment} fangTime={fangTime} onLift={onLift} />;
  }
  const { you } = holder;
  return (
    <PlayerScreen room={room} table={table} you={you} inTurn={!holder.done} moment={moment}>
      <div class="owner">
        <Animal animal={story.players[you.seat]?.animal ?? -1} />
        <Fit>{nameOf(story, you.seat)}</Fit>
      </div>
    </PlayerScreen>
  );
}
