import { useElapsed } from "../../base/controls/useElapsed";
import { AWAY_MS, type Seat, type State } from "../../connection/protocol";

/** The player that the game is waiting for in vain, if any: their phone has dropped, or their turn stands still. */
export function useAway({ phase, table, seats }: State): Seat | undefined {
  const playing = phase === "playing" ? table : null;
  const stalled = useElapsed(playing?.step, AWAY_MS);
  return seats.find(({ seat, connected }) => seat === playing?.turn && (stalled || !connected));
}
