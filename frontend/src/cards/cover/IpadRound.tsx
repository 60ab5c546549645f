import { Cover } from "./Cover";
import { OpenCardsSwitch } from "./openCards";
import { Owner } from "./Owner";
import { useHolder } from "./useHolder";
import { useFangTime } from "../race/useFangTime";
import { Banner } from "../../games/farvekaos/banners";
import { deck } from "../../games/farvekaos/deck";
import { type Farvekaos, game as onPhone } from "../../games/farvekaos/game";
import { PlayerScreen } from "../player/PlayerScreen";
import type { Table } from "../../games/farvekaos/protocol";
import type { Room } from "../../games/farvekaos/story";
import { ColourInForce } from "../../games/farvekaos/table/ColourInForce";
import { t } from "../../games/farvekaos/texts";

function IpadRound({ room, table }: { room: Room; table: Table }) {
  const { story } = room;
  const fangTime = useFangTime(table.race);
  const { holder, open, lift, putDown } = useHolder(story.state, table);

  if (!holder) {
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
        onLift={lift}
      />
    );
  }
  const { you } = holder;
  return (
    <PlayerScreen key={you.seat} room={room} table={table} you={you} inTurn={!holder.done} shared={open}>
      <Owner
        room={room}
        seat={you.seat}
        race={table.race}
        fangTime={fangTime}
        catchLabel={t.ipad.catch}
        onPutDown={open ? undefined : putDown}
      />
    </PlayerScreen>
  );
}

export const game: Farvekaos = {
  ...onPhone,
  Play({ room }) {
    const { table } = room.story.state;
    return table && <IpadRound room={room} table={table} />;
  },
  SettingsForm: (props) => (
    <>
      <onPhone.SettingsForm {...props} />
      <OpenCardsSwitch />
    </>
  ),
};
