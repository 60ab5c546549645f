import { Animal } from "../../base/art/Animal";
import { Fit } from "../../base/controls/Fit";
import { MIN_SEATS, type Seat, type State } from "../../connection/protocol";
import { t as house } from "../texts";
import type { Irreversible } from "./Confirm";
import { t } from "./texts";

interface Props {
  state: State;
  isHost: boolean;
  stalled?: Seat;
  onAsk: (request: Irreversible) => void;
}

/** Who is who, with their scores. The host can free a seat here, or remove its player. */
export function Roster({ state: { seats, mode, you }, isHost, stalled, onAsk }: Props) {
  const ipad = mode === "ipad";
  return (
    <ul class="stack roster" aria-label={house.lobby.players}>
      {seats.map(({ seat, name, animal, score, connected, free }) => {
        const removable = isHost && (ipad ? seats.length > MIN_SEATS : seat !== you?.seat);
        const freeable = removable && !ipad && !free && (!connected || seat === stalled?.seat);
        const button = (action: "free" | "remove") => (
          <button class="button" aria-label={`${t[action]}: ${name}`} onClick={() => onAsk({ action, seat })}>
            {t[action]}
          </button>
        );
        return (
          <li key={seat}>
            <Animal animal={animal} mood={connected ? "awake" : "asleep"} />
            <Fit among={Number(freeable)}>{`${name} · ${house.points(score).replace(" ", "\u00a0")}`}</Fit>
            {freeable && button("free")}
            {removable && button("remove")}
          </li>
        );
      })}
    </ul>
  );
}
