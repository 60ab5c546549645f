// What a screen may offer about the room, from its state and the gateway's time alone. No screen decides
// this for itself, and the server's tests send every offer to see that it is accepted. See docs/rules.md.
import { MIN_SEATS, type Seat, type State } from "../../connection/protocol";
import type { Role } from "../route";

/** Whether each command is on offer, or for which seats. */
export interface Offers {
  start: boolean;
  skip: boolean;
  callHost: boolean;
  hold: boolean;
  end: boolean;
  leave: boolean;
  rename: boolean;
  arrange: boolean;
  /** The game and its settings. */
  configure: boolean;
  lock: boolean;
  tvOnly: boolean;
  putOut: boolean;
  free: Seat[];
  remove: Seat[];
  promote: Seat[];
  help: Seat[];
  /** Ja or Nej to the new phones that have knocked for these. */
  answer: Seat[];
}

export interface Powers {
  isHost: boolean;
  /** May keep play going: a host, and any seated phone once the room has waited in vain for one. */
  mayRun: boolean;
  /** The player whose turn stands still. */
  away?: Seat;
  /** The host to wait for: a seat, null for the TV or the iPad, and undefined when none is there. */
  awaited?: number | null;
  offers: Offers;
}

export const isDue = (time: number | null | undefined, now: number) => !!time && time <= now;

export const hasTv = ({ screens, watchers }: State) => screens > watchers;

export const isUnderWay = ({ phase }: State) => phase === "playing" || phase === "round_over";

/** The times at which the offers change with no new state. */
export const turningPoints = ({ away_at, stand_in_at, call_host_at, go_on_at, seats }: State) =>
  [away_at, stand_in_at, call_host_at, go_on_at]
    .concat(...seats.map((seat) => [seat.knock_until ?? null, seat.refused_until ?? null]))
    .filter((time) => time !== null);

function awaitedIn(state: State): Powers["awaited"] {
  const hasScreen = state.mode === "ipad" ? state.go_on_at === null : hasTv(state);
  return state.host ?? (hasScreen ? null : undefined);
}

export function powersOf(role: Role, state: State, now: number): Powers {
  const { seats, phase, host } = state;
  const due = (time?: number | null) => isDue(time, now);
  const lasts = (until?: number) => !!until && !due(until);
  const hasPhones = state.mode !== "ipad";
  const playing = phase === "playing";
  const me = seats.find(({ seat }) => role === "phone" && seat === state.you?.seat);
  const others = seats.filter((seat) => seat !== me);
  const inTurn = seats.find(({ seat }) => playing && seat === state.table?.turn);
  const away = due(state.away_at) ? inTurn : undefined;

  const isHost = me ? me.seat === host : role === "tv" || role === "ipad";
  const cameInTime = !!me && !me.late;
  const mayRun =
    isHost || (!!me && due(state.go_on_at)) || (cameInTime && !!inTurn && due(state.stand_in_at));

  function mayFree(seat: Seat): boolean {
    if (isHost) return !seat.connected || seat === away;
    // A stand-in neither answers a knock nor overrules a Nej.
    return mayRun && cameInTime && !seat.connected && !lasts(seat.knock_until) && !lasts(seat.refused_until);
  }

  const offers = {
    start: mayRun && !playing && !state.too_few,
    skip: mayRun && !!away && away !== me,
    callHost: !!me && !mayRun && due(state.call_host_at) && !state.too_few,
    hold: isHost && !!state.host_called,
    end: isHost && isUnderWay(state),
    leave: !!me,
    rename: !!me && phase === "lobby",
    arrange: isHost && !playing && seats.length > 2,
    configure: isHost && !isUnderWay(state),
    lock: isHost && hasPhones,
    tvOnly: role === "tv",
    putOut: isHost && state.watchers > 0,
    free: others.filter((seat) => hasPhones && !seat.free && mayFree(seat)),
    remove: isHost && (hasPhones || seats.length > MIN_SEATS) ? others : [],
    promote: others.filter(
      ({ seat, connected }) =>
        isHost && hasPhones && connected && seat !== host && !(state.tv_only && hasTv(state)),
    ),
    help: seats.filter((seat) => isHost || seat === me),
    answer: seats.filter((seat) => isHost && lasts(seat.knock_until) && !seat.connected && !seat.free),
  };
  return { isHost, mayRun, away, awaited: awaitedIn(state), offers };
}
