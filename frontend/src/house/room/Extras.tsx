import { Knock } from "../host/Knock";
import { useSound } from "../sound/useSound";
import { Narrator } from "../voice/Narrator";
import type { Room } from "./useRoom";

/** What a room can be played without. `me` is a phone's own seat. */
export function Extras({ room, me }: { room: Room; me?: number }) {
  useSound(room, me);
  return (
    <>
      <Narrator room={room} me={me} />
      <Knock room={room} />
    </>
  );
}
