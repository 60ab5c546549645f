import { Animal } from "../../base/art/Animal";
import { Fit } from "../../base/controls/Fit";
import { t as house } from "../../house/texts";
import type { Deck } from "../deck";
import type { Story } from "../story";
import { describeSeat, moodOf } from "./seats";

/** Every seat's animal and count, for screens with no room for a table. */
export function SeatStrip({ deck, story, turn }: { deck: Deck; story: Story; turn: number }) {
  const { seats } = story.state;
  return (
    <ul
      class={`strip ${seats.length > 4 ? "crowded" : ""}`}
      data-seats={seats.length}
      aria-label={house.lobby.players}
    >
      {seats.map((seat) => (
        <li
          key={seat.seat}
          data-seat={seat.seat}
          aria-current={seat.seat === turn}
          aria-label={describeSeat(deck, seat)}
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
