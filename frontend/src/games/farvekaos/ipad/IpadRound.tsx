import { useCallback, useEffect, useRef, useState } from "preact/hooks";
import { Animal } from "../../../base/art/Animal";
import { Fit } from "../../../base/controls/Fit";
import { useElapsed } from "../../../base/controls/useElapsed";
import { listen } from "../../../base/device/listen";
import { Cover } from "../../../cards/cover/Cover";
import { type Holder, holderIn, lift } from "../../../cards/cover/holder";
import { useFangTime } from "../../../cards/race/useFangTime";
import { nameOf } from "../../../house/room/sentences";
import { animalOf } from "../../../house/room/story";
import { Banner } from "../banners";
import { deck } from "../deck";
import { type Farvekaos, game as onPhone } from "../game";
import { PlayerScreen } from "../player/PlayerScreen";
import type { Table } from "../protocol";
import { TUNES } from "../../../house/tunes";
import type { Room } from "../story";
import { ColourInForce } from "../table/ColourInForce";
import { t } from "../texts";

/** How long a player's own screen stays after their move: past the head start, and longer to see a drawn card. */
const LINGER_MS = 1300;
const LINGER_AFTER_DRAW_MS = 2200;

function IpadRound({ room, table }: { room: Room; table: Table }) {
  const { story } = room;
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
    return (
      <Cover
        key={table.turn}
        room={room}
        deck={deck}
        table={table}
        colour={table.colour}
        inForce={<ColourInForce colour={table.colour} />}
        banner={<Banner story={story} />}
        labels={t.ipad}
        fangTime={fangTime}
        onLift={onLift}
      />
    );
  }
  const { you } = holder;
  return (
    <PlayerScreen room={room} table={table} you={you} inTurn={!holder.done}>
      <div class="owner">
        <Animal animal={animalOf(story, you.seat)} />
        <Fit>{nameOf(story, you.seat)}</Fit>
      </div>
    </PlayerScreen>
  );
}

export const game: Farvekaos = {
  ...onPhone,
  Play({ room }) {
    const { table } = room.story.state;
    return table && <IpadRound room={room} table={table} />;
  },
};
