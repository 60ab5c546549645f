import { CallHost } from "../host/CallHost";
import { LobbyTools } from "../host/LobbyTools";
import { Watchers } from "../host/Lock";
import { RoomSettings } from "../lobby/Host";
import type { Room } from "../room/useRoom";

/** The part of a phone's lobby that a game can be started without. `invites` if it shows the invitation already. */
export function LobbyControls({ room, invites }: { room: Room; invites: boolean }) {
  return (
    <>
      <CallHost room={room} />
      <LobbyTools room={room} without={invites ? "invite" : undefined} />
      <Watchers room={room} />
      <RoomSettings room={room} />
    </>
  );
}
