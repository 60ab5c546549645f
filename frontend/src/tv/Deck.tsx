import { useLayoutEffect, useRef } from "preact/hooks";
import { CardBack } from "../art/Card";
import type { Story } from "../game/story";
import { useElapsed } from "../game/useElapsed";
import { launch, seatBox } from "../table/flight";

const MOST_IN_FLIGHT = 24;
const ALL_LEAVE_WITHIN_MS = 900;
const ALL_LANDED_MS = 1600;

/** The seat that each card now leaving the deck goes to, in order. */
function deliveries({ fresh, state }: Story): number[] {
  const seats: number[] = [];
  for (const event of fresh) {
    if (event.type === "drew") seats.push(...Array<number>(event.count).fill(event.seat));
    if (event.type !== "dealt") continue;
    for (let round = 0; round < 7; round++) seats.push(...state.seats.map(({ seat }) => seat));
  }
  return seats.slice(0, MOST_IN_FLIGHT);
}

function Flight({ seat, delay }: { seat: number; delay: number }) {
  const element = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => launch(element.current, seatBox(seat)), [seat]);
  return (
    <span ref={element} class="flight" style={{ animationDelay: `${delay}ms` }}>
      <CardBack />
    </span>
  );
}

/** The draw pile, and the cards that fly from it. */
export function Deck({ story }: { story: Story }) {
  const { version, table } = story.state;
  const seats = deliveries(story);
  const landed = useElapsed(seats.length ? version : null, ALL_LANDED_MS);
  const beat = Math.min(140, ALL_LEAVE_WITHIN_MS / seats.length);
  return (
    <div class={`deck ${table?.draw_pile ? "" : "empty"}`} aria-hidden="true">
      <CardBack />
      {!landed &&
        seats.map((seat, index) => <Flight key={`${version} ${index}`} seat={seat} delay={index * beat} />)}
    </div>
  );
}
