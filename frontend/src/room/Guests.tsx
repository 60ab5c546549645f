import { Animal } from "../art/Animal";
import { Fit } from "../controls/Fit";
import type { Seat } from "../protocol";
import { t } from "../texts";

/** The players in the lobby, and so many empty chairs after them. */
export function Guests({ seats, chairs = 0 }: { seats: Seat[]; chairs?: number }) {
  return (
    <ul class="guests" aria-label={t.lobby.players}>
      {seats.map(({ seat, name, animal, connected }) => (
        <li key={seat}>
          <Animal animal={animal} mood={connected ? "awake" : "asleep"} />
          <Fit>{name}</Fit>
          <span class="spoken">{connected ? t.animals[animal] : t.table.offline}</span>
        </li>
      ))}
      {Array.from({ length: chairs }, (_, index) => (
        <li key={`chair ${index}`} class="chair" aria-hidden="true" />
      ))}
    </ul>
  );
}
