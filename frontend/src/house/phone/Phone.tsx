import { useState } from "preact/hooks";
import { newSecret } from "../../connection/ids";
import { useRoom } from "../room/useRoom";
import { secretFor, wayBack } from "../room/knownRooms";
import { Results } from "../results/Results";
import { InRoom } from "../room/InRoom";
import { Menu } from "../menu/Menu";
import { Outside } from "../room/Outside";
import { roomCode, type Route } from "../route";
import { t } from "../texts";
import { JoinForm } from "./JoinForm";
import { PhoneLobby } from "./PhoneLobby";
import { PhoneRound } from "../../games/farvekaos/phone/PhoneRound";

export function Phone({ route }: { route: Route }) {
  const [entrance, setEntrance] = useState(() => wayBack("phone", roomCode(route.typed)));
  const { room, ending, entered } = useRoom("phone", entrance);

  if (!room) {
    const code = ending?.type === "error" ? ending.code : undefined;
    const resuming = entrance?.action === "resume";
    if (entered || (resuming && code !== "not_in_room" && code !== "room_not_found")) {
      return <Outside ending={ending} again={{ label: t.link.enterAgain, link: location.href }} />;
    }
    const join = (room: string, name: string) =>
      setEntrance({ action: "join", room, name, secret: secretFor("phone", room) ?? newSecret() });
    const refusal = code === "not_in_room" ? undefined : code;
    return <JoinForm typed={route.typed} refusal={refusal} busy={!!entrance && !ending} onJoin={join} />;
  }

  const { phase, table, you, round } = room.story.state;
  return (
    <InRoom room={room} me={you?.seat}>
      {phase === "lobby" ? (
        <PhoneLobby room={room} />
      ) : phase === "playing" && table && you ? (
        <PhoneRound key={round} room={room} table={table} you={you} />
      ) : (
        <Results room={room} />
      )}
      <Menu room={room} />
    </InRoom>
  );
}
