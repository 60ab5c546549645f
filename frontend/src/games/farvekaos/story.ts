// A state says how things stand. The story adds what a screen remembers of how they got there.
import type { Card, GameEvent, Seat, State } from "../../protocol";

export interface PileCard {
  /** Counts up, so that a card keeps its place on screen while others land on it. */
  id: number;
  card: Card;
  /** Who laid it, if this screen saw that. */
  seat?: number;
}

export interface Story {
  state: State;
  /** The events to act out. None for the first state, whose events happened before the page was here. */
  fresh: GameEvent[];
  /** The latest events worth a sentence. */
  news: GameEvent[];
  /** What others have done to each seat since its own last move. */
  blows: Blow[];
  /** The top of the discard pile, top card last. */
  pile: PileCard[];
  /** Everyone seen in the room, also those who have left. */
  players: Partial<Record<number, Seat>>;
}

export type Blow = Extract<GameEvent, { type: "drew" | "lost_turn" | "skipped" | "caught" }>;

const PILE_DEPTH = 4;
const UNTOLD = ["configured", "fang", "away", "back"];

export function isBlow(event: GameEvent): event is Blow {
  return event.type === "drew" ? event.why === "card" : /^(lost_turn|skipped|caught)$/.test(event.type);
}

function moverOf(event: GameEvent): number | null {
  if (event.type === "played" || event.type === "kept") return event.seat;
  return event.type === "drew" && (event.why === "nothing_fits" || event.why === "owed") ? event.seat : null;
}

function pileAfter(pile: PileCard[], { table, events }: State): PileCard[] {
  if (!table) return [];
  const top = pile[pile.length - 1];
  const id = (top?.id ?? 0) + 1;
  for (const event of events) {
    if (event.type === "dealt") return [{ id, card: table.top }];
    if (event.type === "played" && top) return [...pile, { id, card: event.card, seat: event.seat }];
  }
  // A version can be lost on the way, so the table has the last word.
  return top?.card === table.top ? pile : [...pile, { id, card: table.top }];
}

export function follow(before: Story | undefined, state: State): Story {
  const { events } = state;
  const earlier = events.some(({ type }) => type === "dealt") ? undefined : before;
  const movers = events.map(moverOf);
  const news = events.filter(({ type }) => !UNTOLD.includes(type));
  const players = { ...before?.players };
  for (const seat of state.seats) players[seat.seat] = seat;
  return {
    state,
    fresh: before ? events : [],
    news: news.length ? news : (earlier?.news ?? []),
    blows: [...(earlier?.blows ?? []).filter(({ seat }) => !movers.includes(seat)), ...events.filter(isBlow)],
    pile: pileAfter(before?.pile ?? [], state).slice(-PILE_DEPTH),
    players,
  };
}
