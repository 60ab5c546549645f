// What a screen remembers in Farvekaos besides the pile: what was done to whom.
import { follow as followCards, type Story as CardStory } from "../../cards/story";
import type { Room as HouseRoom } from "../../house/room/useRoom";
import type { GameEvent, Move, State } from "./protocol";

export interface Story extends CardStory<State> {
  /** What others have done to each seat since its own last move. */
  blows: Blow[];
}

export type Room = HouseRoom<Story, Move>;

export type Blow = Extract<GameEvent, { type: "drew" | "lost_turn" | "skipped" | "caught" }>;

export function isBlow(event: GameEvent): event is Blow {
  return event.type === "drew" ? event.why === "card" : /^(lost_turn|skipped|caught)$/.test(event.type);
}

function moverOf(event: GameEvent): number | null {
  if (event.type === "played" || event.type === "kept") return event.seat;
  return event.type === "drew" && (event.why === "nothing_fits" || event.why === "owed") ? event.seat : null;
}

export function follow(before: Story | undefined, state: State): Story {
  const { events } = state;
  const earlier = events.some(({ type }) => type === "dealt") ? [] : (before?.blows ?? []);
  const movers = events.map(moverOf);
  const blows = [...earlier.filter(({ seat }) => !movers.includes(seat)), ...events.filter(isBlow)];
  return { ...followCards(before, state), blows };
}
