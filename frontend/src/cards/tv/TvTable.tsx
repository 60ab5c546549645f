import { Logo } from "../../base/art/Logo";
import { Fit } from "../../base/controls/Fit";
import { ToastPlace } from "../../base/controls/Toast";
import { Pile } from "../table/Pile";
import { headlineOf } from "../../house/results/headline";
import { nameOf } from "../../house/room/sentences";
import { Waiting } from "../../house/room/Waiting";
import { t as house } from "../../house/texts";
import { Strip } from "../banners/Strip";
import { useBanner } from "../banners/useBanner";
import { deck } from "../../games/farvekaos/deck";
import { type Farvekaos, game as onPhone } from "../../games/farvekaos/game";
import type { Table } from "../../games/farvekaos/protocol";
import { newsOf } from "../sentences";
import { describe } from "../../games/farvekaos/settings/choices";
import type { Room } from "../../games/farvekaos/story";
import { ColourInForce } from "../../games/farvekaos/table/ColourInForce";
import { Owed } from "../../games/farvekaos/table/Owed";
import { Burst } from "../../games/farvekaos/tv/Burst";
import { DrawPile } from "./DrawPile";
import { OpenRace } from "./OpenRace";
import { placeOf } from "../../games/farvekaos/tv/places";
import { Ring } from "../../games/farvekaos/tv/Ring";
import { isSpectacle, Spectacle } from "./Spectacle";
import { TvSeat } from "../../games/farvekaos/tv/TvSeat";
import "./race.css";
import "../../games/farvekaos/tv/seats.css";
import "./table.css";

function TvTable({ room, table }: { room: Room; table: Table }) {
  const { story } = room;
  const { seats, settings, round, phase } = story.state;
  const { away } = room;
  const banner = useBanner(story);
  const spectacle = isSpectacle(banner) && banner;
  const race = phase === "playing" && table.race?.status === "open" && table.race;
  const [length = "", ...houseRules] = describe(settings);
  const turn = seats.findIndex(({ seat }) => seat === table.turn);
  return (
    <main class={`screen tv-table party ${spectacle ? "spectacular" : ""}`} data-step={table.step}>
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
      <Burst banner={banner} />
      <DrawPile story={story} />
      <Pile deck={deck} pile={story.pile} />
      <ColourInForce colour={table.colour} />
      <Owed count={table.owed} />
      <div class="terms">
        <Fit>{settings.target ? `${house.settings.round(round)} · ${length}` : length}</Fit>
        {houseRules.map((rule) => (
          <p key={rule} class="soft">
            {rule}
          </p>
        ))}
      </div>
      <div class="ticker">
        <ToastPlace>
          {away ? <Waiting room={room} away={away} step={table.step} /> : !race && <Fit>{newsOf(story)}</Fit>}
          {!away &&
            (race ? (
              <OpenRace story={story} race={race} />
            ) : (
              banner && !spectacle && <Strip banner={banner} story={story} />
            ))}
        </ToastPlace>
      </div>
      {race && <div class="alarm" />}
      {spectacle && <Spectacle banner={spectacle} story={story} />}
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
