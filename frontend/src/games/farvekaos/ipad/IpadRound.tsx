import { Cover } from "../../../cards/cover/Cover";
import { OpenCardsSwitch } from "../../../cards/cover/openCards";
import { Owner } from "../../../cards/cover/Owner";
import { useHolder } from "../../../cards/cover/useHolder";
import { useFangTime } from "../../../cards/race/useFangTime";
import { Banner } from "../banners";
import { deck } from "../deck";
import { type Farvekaos, game as onPhone } from "../game";
import { PlayerScreen } from "../player/PlayerScreen";
import type { Table } from "../protocol";
import type { Room } from "../story";
import { ColourInForce } from "../table/ColourInForce";
import { t } from "../texts";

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
