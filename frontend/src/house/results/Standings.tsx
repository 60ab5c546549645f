import { Animal } from "../../base/art/Animal";
import { Card } from "../../games/farvekaos/art/Card";
import { Fit } from "../../base/controls/Fit";
import { sorted } from "../../games/farvekaos/cards";
import { cardName } from "../../games/farvekaos/sentences";
import type { ShownHand, State } from "../../protocol";
import { t } from "../texts";
import { winnersOf } from "./headline";

function TurnedOver({ hand }: ShownHand) {
  const cards = sorted(hand);
  return (
    <span class="turned" role="img" aria-label={cards.map(cardName).join(", ")}>
      {cards.map((card, index) => (
        <span key={index} style={{ animationDelay: `${200 + (500 * index) / cards.length}ms` }}>
          <Card card={card} />
        </span>
      ))}
    </span>
  );
}

/** Everyone's score, best first, with the hand that they were left holding. `counted` runs from 0 to 1. */
export function Standings({ state, counted }: { state: State; counted: number }) {
  const { seats, result, settings } = state;
  const winners = winnersOf(state);
  const ranked = [...seats].sort((a, b) => b.score - a.score || a.seat - b.seat);
  return (
    <ol class="standings" data-rows={seats.length} aria-label={t.result.standings}>
      {ranked.map(({ seat, name, animal, score, connected }) => {
        const shown = result?.hands.find((hand) => hand.seat === seat && hand.hand.length);
        const toCome = seat === result?.winner ? Math.round(result.points * (1 - counted)) : 0;
        const won = winners.includes(seat);
        const progress = settings.target ? Math.min(1, (score - toCome) / settings.target) : 0;
        return (
          <li key={seat} class={won ? "won" : ""}>
            <Animal animal={animal} mood={connected ? (won ? "happy" : "awake") : "asleep"} />
            <Fit>{name}</Fit>
            <span class="left-with">
              {shown && <TurnedOver {...shown} />}
              {shown && result?.winner !== null && <small>{Math.round(shown.points * counted)}</small>}
            </span>
            <b>
              {score - toCome}
              <span class="spoken"> {t.result.points}</span>
            </b>
            <i style={{ transform: `scaleX(${progress})` }} />
          </li>
        );
      })}
    </ol>
  );
}
