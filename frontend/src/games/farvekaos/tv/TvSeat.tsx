import { useMemo } from "preact/hooks";
import { Animal, type Mood } from "../../../base/art/Animal";
import { Fit } from "../../../base/controls/Fit";
import { describeSeat, moodOf, remarkOn } from "../../../cards/table/seats";
import { t as house } from "../../../house/texts";
import { deck } from "../deck";
import type { Seat } from "../protocol";
import type { Story } from "../story";
import { t } from "../texts";
import type { Place } from "./places";

const MOST_FANNED = 7;

interface Look extends Seat, Place {
  mood: Mood;
  inTurn: boolean;
  uncalled: boolean;
  label: string;
  points: string;
  remark: string;
}

function draw(look: Look) {
  const { left, top, roomy, mood, cards } = look;
  const behind = Math.max(0, Math.min(cards, MOST_FANNED) - 1);
  return (
    <li
      class={`seat ${roomy ? "roomy" : ""} ${mood}`}
      style={{ left, top }}
      data-seat={look.seat}
      aria-current={look.inTurn}
      aria-label={look.label}
    >
      <span class="portrait">
        <Animal animal={look.animal} mood={mood} />
      </span>
      <span class="who">
        <Fit class="name" among={Number(roomy)}>
          {look.name}
        </Fit>
        <Fit class="score" among={Number(roomy)}>
          {look.points}
        </Fit>
      </span>
      <span class={`count ${look.uncalled ? "uncalled" : ""}`}>
        {Array.from({ length: behind }, (_, index) => (
          <i key={index} style={{ transform: `rotate(${(index - behind) * (roomy ? 5 : 2.5)}deg)` }} />
        ))}
        <b key={cards}>{cards}</b>
      </span>
      {look.kaos && <span class="shout">{t.kaos}</span>}
      {look.remark && <span class="shout remark">{look.remark}</span>}
    </li>
  );
}

export function TvSeat({ story, seat, place }: { story: Story; seat: Seat; place: Place }) {
  const table = story.state.phase === "playing" ? story.state.table : null;
  const look: Look = {
    ...seat,
    ...place,
    mood: moodOf(seat, story),
    inTurn: table?.turn === seat.seat,
    uncalled: table?.race?.seat === seat.seat && table.race.status === "open",
    label: `${describeSeat(deck, seat)}, ${house.points(seat.score)}`,
    points: house.points(seat.score),
    remark: table ? remarkOn(seat) : "",
  };
  // A move changes two or three seats. A TV has no time to redraw the others.
  const spelled = JSON.stringify(look);
  return useMemo(() => draw(JSON.parse(spelled) as Look), [spelled]);
}
