import { Animal } from "../../base/art/Animal";
import { FACES } from "../../base/art/animals";
import { Fit } from "../../base/controls/Fit";
import type { Seat } from "../../connection/protocol";
import { t } from "../texts";
import "./guests.css";

/** The players in the lobby. With `chairs`, the animals that nobody has taken sleep in the empty ones. */
export function Guests({ seats, chairs }: { seats: Seat[]; chairs?: boolean }) {
  const untaken = FACES.map((_, animal) => animal).filter(
    (animal) => !seats.some((seat) => seat.animal === animal),
  );
  return (
    <ul class="guests" aria-label={t.lobby.players}>
      {seats.map(({ seat, name, animal, connected }) => (
        <li key={seat}>
          <Animal animal={animal} mood={connected ? "awake" : "asleep"} />
          <Fit>{name}</Fit>
          <span class="spoken">{connected ? t.animals[animal] : t.table.offline}</span>
        </li>
      ))}
      {chairs &&
        untaken.map((animal) => (
          <li key={`chair ${animal}`} class="chair" aria-hidden="true">
            <Animal animal={animal} mood="asleep" />
          </li>
        ))}
    </ul>
  );
}
