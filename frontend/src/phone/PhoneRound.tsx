import { useEffect } from "preact/hooks";
import type { Room } from "../connection/useRoom";
import { vibrate } from "../device/vibrate";
import { useAway } from "../game/useAway";
import { useFangTime } from "../game/useFangTime";
import { FangButton } from "../hand/FangButton";
import { PlayerScreen } from "../hand/PlayerScreen";
import type { Table, You } from "../protocol";
import { Waiting } from "../room/Waiting";
import { TUNES } from "../sound/tunes";
import { useMoment } from "../table/useMoment";
import { t } from "../texts";

export function PhoneRound({ room, table, you }: { room: Room; table: Table; you: You }) {
  const inTurn = table.turn === you.seat;
  const away = useAway(room.story.state);
  const moment = useMoment(room.story);
  const fangTime = useFangTime(table.race);
  const catchable = table.race?.seat !== you.seat && you.hand.length > 0 ? table.race : null;
  // Once as the turn comes, and once more for a player who has not noticed.
  const forgotten = away?.seat === you.seat;
  useEffect(() => {
    if (!inTurn) return;
    TUNES.turn();
    vibrate([60, 60, 60]);
  }, [inTurn, forgotten]);

  const notice = away && !inTurn && <Waiting room={room} away={away} step={table.step} />;
  return (
    <PlayerScreen room={room} table={table} you={you} inTurn={inTurn} moment={moment} notice={notice}>
      <FangButton room={room} race={catchable} time={fangTime}>
        {t.fang}
      </FangButton>
    </PlayerScreen>
  );
}
