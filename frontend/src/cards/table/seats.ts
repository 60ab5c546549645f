import type { Mood } from "../../base/art/Animal";
import type { Story } from "../../games/farvekaos/story";
import type { Seat } from "../../protocol";
import { t } from "../../house/texts";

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
  if (free) return t.table.freed;
  if (!connected) return t.table.offline;
  return cards ? "" : t.table.sittingOut;
}

/** A seat as a screen reader says it. */
export function describeSeat(seat: Seat): string {
  return [seat.name, t.cards(seat.cards), seat.kaos && t.kaos, remarkOn(seat)].filter(Boolean).join(", ");
}
