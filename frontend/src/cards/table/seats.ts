import type { Mood } from "../../base/art/Animal";
import { t as house } from "../../house/texts";
import type { Deck } from "../deck";
import type { Seat } from "../protocol";
import type { Story } from "../story";
import { t } from "../texts";

export function moodOf({ seat, connected, cards, kaos }: Seat, { news }: Story): Mood {
  if (!connected) return "asleep";
  if (
    news.some((event) => /^(lost_turn|caught)$/.test(event.type) && "seat" in event && event.seat === seat)
  ) {
    return "dizzy";
  }
  return kaos || !cards ? "happy" : "awake";
}

/** What is out of the ordinary about a seat during a round, if anything. */
export function remarkOn({ free, connected, cards }: Seat): string {
  if (free) return house.table.freed;
  if (!connected) return house.table.offline;
  return cards ? "" : t.sittingOut;
}

/** A seat as a screen reader says it. */
export function describeSeat(deck: Deck, seat: Seat): string {
  return [seat.name, t.cards(seat.cards), seat.kaos && deck.call(), remarkOn(seat)]
    .filter(Boolean)
    .join(", ");
}
