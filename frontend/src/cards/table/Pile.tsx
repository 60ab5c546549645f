import { useLayoutEffect, useRef } from "preact/hooks";
import { Card } from "../../games/farvekaos/art/Card";
import { cardName } from "../../games/farvekaos/sentences";
import type { PileCard } from "../../games/farvekaos/story";
import type { Card as CardName } from "../../protocol";
import { t } from "../../house/texts";
import { launch, seatBox } from "./flight";
import "./table.css";

/** A card that the player has tapped and the server has not yet taken. */
export interface Offered {
  card: CardName;
  from: DOMRect;
}

function Landing({ id, card, seat, from, pending }: PileCard & { from?: DOMRect; pending?: boolean }) {
  const element = useRef<HTMLSpanElement>(null);
  const origin = useRef({ seat, from });
  useLayoutEffect(() => launch(element.current, origin.current.from ?? seatBox(origin.current.seat)), []);
  return (
    <span ref={element} class={pending ? "pending" : ""}>
      <span style={{ transform: `rotate(${((id * 7) % 17) - 8}deg)` }}>
        <Card card={card} />
      </span>
    </span>
  );
}

export function Pile({ pile, offered }: { pile: PileCard[]; offered?: Offered }) {
  const top = pile[pile.length - 1];
  // Only what lands while the pile is on screen flies.
  const first = useRef(top?.id ?? 0);
  if (!top) return null;
  const cards = pile.map((laid) => (
    <Landing key={laid.id} {...laid} seat={laid.id > first.current ? laid.seat : undefined} />
  ));
  // It takes the key that the real card will get, so the answer does not interrupt its flight.
  if (offered) cards.push(<Landing key={top.id + 1} id={top.id + 1} {...offered} pending />);
  return (
    <div class="pile" role="img" aria-label={t.table.top(cardName(top.card))}>
      {cards}
    </div>
  );
}
