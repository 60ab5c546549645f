import { Logo } from "../../../base/art/Logo";
import type { Room } from "../../../house/room/useRoom";
import { Fit } from "../../../base/controls/Fit";
import { nameOf, newsOf } from "../sentences";
import { useAway } from "../../../house/room/useAway";
import type { Table } from "../../../protocol";
import { headlineOf } from "../../../house/results/headline";
import { describe } from "../SettingsForm";
import { Waiting } from "../../../house/room/Waiting";
import { ColourInForce } from "../table/ColourInForce";
import { MomentBanner } from "../moments/MomentBanner";
import { Owed } from "../table/Owed";
import { Pile } from "../../../cards/table/Pile";
import { useMoment } from "../moments/useMoment";
import { t } from "../../../house/texts";
import { Burst } from "./Burst";
import { Deck } from "./Deck";
import { placeOf } from "./places";
import { Ring } from "./Ring";
import { TvSeat } from "./TvSeat";
import "./seats.css";
import "./table.css";

export function TvTable({ room, table }: { room: Room; table: Table }) {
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
        <Fit>{phase === "playing" ? t.table.turn(nameOf(story, table.turn)) : headlineOf(story)}</Fit>
      </h1>
      <Ring table={table} angle={placeOf(Math.max(0, turn), seats.length).angle} />
      <ul aria-label={t.lobby.players}>
        {seats.map((seat, index) => (
          <TvSeat key={seat.seat} story={story} seat={seat} place={placeOf(index, seats.length)} />
        ))}
      </ul>
      <Burst moment={moment} />
      <Deck story={story} />
      <Pile pile={story.pile} />
      <ColourInForce colour={table.colour} />
      <Owed count={table.owed} />
      <div class="terms">
        <b>{settings.target ? `${t.settings.round(round)} · ${length}` : length}</b>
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
