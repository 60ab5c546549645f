import { Animal } from "../art/Animal";
import { Fit } from "../controls/Fit";
import type { Story } from "../game/story";
import type { Seat } from "../protocol";
import { describeSeat, moodOf, remarkOn } from "../table/seats";
import { t } from "../texts";
import type { Place } from "./places";

const MOST_FANNED = 7;

interface Props {
  story: Story;
  seat: Seat;
  place: Place;
}

export function TvSeat({ story, seat, place: { left, top, roomy } }: Props) {
  const { table, phase } = story.state;
  const playing = phase === "playing";
  const mood = moodOf(seat, story);
  const fanned = Math.min(seat.cards, MOST_FANNED);
  const uncalled = playing && table?.race?.seat === seat.seat && table.race.status === "open";
  return (
    <li
      class={`seat ${roomy ? "roomy" : ""} ${mood}`}
      style={{ left, top }}
      data-seat={seat.seat}
      aria-current={playing && table?.turn === seat.seat}
      aria-label={`${describeSeat(seat)}, ${t.points(seat.score)}`}
    >
      <span class="portrait">
        <Animal animal={seat.animal} mood={mood} />
      </span>
      <span class="who">
        <Fit class="name" among={Number(roomy)}>
          {seat.name}
        </Fit>
        <Fit class="score" among={Number(roomy)}>
          {[t.points(seat.score), playing && remarkOn(seat)].filter(Boolean).join(" · ")}
        </Fit>
      </span>
      <span class={`count ${uncalled ? "uncalled" : ""}`}>
        {Array.from({ length: Math.max(0, fanned - 1) }, (_, index) => (
          <i key={index} style={{ transform: `rotate(${(index - fanned + 1) * (roomy ? 5 : 2.5)}deg)` }} />
        ))}
        <b key={seat.cards}>{seat.cards}</b>
      </span>
      {seat.kaos && <span class="shout">{t.kaos}</span>}
    </li>
  );
}
