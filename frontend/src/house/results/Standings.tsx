import { Animal } from "../../base/art/Animal";
import { Fit } from "../../base/controls/Fit";
import type { Room } from "../room/useRoom";
import { winnersOf } from "./headline";
import { t } from "./texts";

/** Everyone's score, best first, with what they were left with. `counted` runs from 0 to 1. */
export function Standings({ room: { game, story }, counted }: { room: Room; counted: number }) {
  const { state } = story;
  const { seats, result, settings } = state;
  const target = game.target(settings);
  const winners = winnersOf(state);
  const ranked = [...seats].sort((a, b) => b.score - a.score || a.seat - b.seat);
  return (
    <ol class="standings" data-rows={seats.length} aria-label={t.standings}>
      {ranked.map(({ seat, name, animal, score, connected }) => {
        const toCome = seat === result?.winner ? Math.round(result.points * (1 - counted)) : 0;
        const won = winners.includes(seat);
        const progress = target ? Math.min(1, (score - toCome) / target) : 0;
        return (
          <li key={seat} class={won ? "won" : ""}>
            <Animal animal={animal} mood={connected ? (won ? "happy" : "awake") : "asleep"} />
            <Fit>{name}</Fit>
            <span class="left-with">
              <game.LeftWith story={story} seat={seat} counted={counted} />
            </span>
            <b>
              {score - toCome}
              <span class="spoken"> {t.points}</span>
            </b>
            <i style={{ transform: `scaleX(${progress})` }} />
          </li>
        );
      })}
    </ol>
  );
}
