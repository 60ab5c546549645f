import { Animal } from "../../base/art/Animal";
import { Fit } from "../../base/controls/Fit";
import type { Story } from "../../games/farvekaos/story";
import { t } from "../../house/texts";
import { describeSeat, moodOf } from "./seats";

/** Every seat's animal and count, for screens with no room for a table. */
export function SeatStrip({ story, turn }: { story: Story; turn: number }) {
  const { seats } = story.state;
  return (
    <ul
      class={`strip ${seats.length > 4 ? "crowded" : ""}`}
      data-seats={seats.length}
      aria-label={t.lobby.players}
    >
      {seats.map((seat) => (
        <li
          key={seat.seat}
          data-seat={seat.seat}
          aria-current={seat.seat === turn}
          aria-label={describeSeat(seat)}
        >
          <Animal animal={seat.animal} mood={moodOf(seat, story)} />
          <b class={seat.kaos ? "called" : ""} key={seat.cards}>
            {seat.cards}
          </b>
          <Fit among={seats.length}>{seat.name}</Fit>
        </li>
      ))}
    </ul>
  );
}
