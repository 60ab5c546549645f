import { Logo } from "../../../base/art/Logo";
import { Fit } from "../../../base/controls/Fit";
import { Pile } from "../../../cards/table/Pile";
import { headlineOf } from "../../../house/results/headline";
import { nameOf } from "../../../house/room/sentences";
import { useAway } from "../../../house/room/useAway";
import { Waiting } from "../../../house/room/Waiting";
import { t as house } from "../../../house/texts";
import { deck } from "../deck";
import { type Farvekaos, game as onPhone } from "../game";
import { MomentBanner } from "../moments/MomentBanner";
import { useMoment } from "../moments/useMoment";
import type { Table } from "../protocol";
import { newsOf } from "../sentences";
import { describe } from "../SettingsForm";
import type { Room } from "../story";
import { ColourInForce } from "../table/ColourInForce";
import { Owed } from "../table/Owed";
import { Burst } from "./Burst";
import { DrawPile } from "./DrawPile";
import { placeOf } from "./places";
import { Ring } from "./Ring";
import { TvSeat } from "./TvSeat";
import "./seats.css";
import "./table.css";

function TvTable({ room, table }: { room: Room; table: Table }) {
  const { story } = room;
  const { seats, settings, round, phase } = story.state;
  const away = useAway(story.state);
  const moment = useMoment(story);
  const [length = "", ...houseRules] = describe(settings);
  const turn = seats.findIndex(({ seat }) => seat === table.turn);
  return (
    <main class="screen tv-table party" data-step={table.step}>
      <Logo />
      <h1>
        <Fit>{phase === "playing" ? house.table.turn(nameOf(story, table.turn)) : headlineOf(story)}</Fit>
      </h1>
      <Ring table={table} angle={placeOf(Math.max(0, turn), seats.length).angle} />
      <ul aria-label={house.lobby.players}>
        {seats.map((seat, index) => (
          <TvSeat key={seat.seat} story={story} seat={seat} place={placeOf(index, seats.length)} />
        ))}
      </ul>
      <Burst moment={moment} />
      <DrawPile story={story} />
      <Pile deck={deck} pile={story.pile} />
      <ColourInForce colour={table.colour} />
      <Owed count={table.owed} />
      <div class="terms">
        <b>{settings.target ? `${house.settings.round(round)} · ${length}` : length}</b>
        {houseRules.map((rule) => (
          <p key={rule} class="soft">
            {rule}
          </p>
        ))}
      </div>
      <div class="ticker">
        {away ? <Waiting room={room} away={away} step={table.step} /> : !moment && <Fit>{newsOf(story)}</Fit>}
      </div>
      <MomentBanner moment={moment} story={story} />
    </main>
  );
}

export const game: Farvekaos = {
  ...onPhone,
  Play({ room }) {
    const { table } = room.story.state;
    return table && <TvTable room={room} table={table} />;
  },
};
