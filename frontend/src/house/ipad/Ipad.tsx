import { useEffect, useState } from "preact/hooks";
import { newSecret } from "../../connection/ids";
import { type Room, useRoom } from "../room/useRoom";
import { Page } from "../../base/controls/Page";
import { wayBack } from "../room/knownRooms";
import type { Settings } from "../../protocol";
import { Results } from "../results/Results";
import { InRoom } from "../room/InRoom";
import { Menu } from "../menu/Menu";
import { Outside } from "../room/Outside";
import { linkTo, roomCode, type Route } from "../route";
import { t } from "../texts";
import { IpadRound } from "../../games/farvekaos/ipad/IpadRound";
import { Setup } from "./Setup";
import "../../cards/cover/cover.css";
import "./setup.css";

/** The names were the iPad's lobby, so it deals at once. */
function Dealing({ room: { send } }: { room: Room }) {
  useEffect(() => void send({ action: "start" }), [send]);
  return <Page title={t.link.connecting} mood="awake" />;
}

export function Ipad({ route }: { route: Route }) {
  const [entrance, setEntrance] = useState(() => wayBack("ipad", roomCode(route.typed)));
  const { room, ending, entered } = useRoom("ipad", entrance);

  if (!room) {
    if (entered || entrance?.action === "resume") {
      return <Outside ending={ending} again={{ label: t.link.newGame, link: linkTo("ipad") }} />;
    }
    const create = (names: string[], settings: Settings) =>
      setEntrance({ action: "create", mode: "ipad", secret: newSecret(), names, settings });
    return (
      <Setup
        refusal={ending?.type === "error" ? ending : undefined}
        busy={!!entrance && !ending}
        onStart={create}
      />
    );
  }

  const { phase, table, round } = room.story.state;
  return (
    <InRoom room={room}>
      {!table ? (
        <Dealing room={room} />
      ) : phase === "playing" ? (
        <IpadRound key={round} room={room} table={table} />
      ) : (
        <Results room={room}>
          <a class="button" href={linkTo("ipad")}>
            {t.ipad.newPlayers}
          </a>
        </Results>
      )}
      <Menu room={room} />
    </InRoom>
  );
}
