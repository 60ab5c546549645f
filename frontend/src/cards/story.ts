// What a screen remembers in a card game: the cards that lie under the top one.
import { follow as followRoom, type Story as RoomStory } from "../house/room/story";
import type { Room as HouseRoom } from "../house/room/useRoom";
import type { Card, CardEvent, Press, State } from "./protocol";

export interface PileCard {
  /** Counts up, so that a card keeps its place on screen while others land on it. */
  id: number;
  card: Card;
  /** Who laid it, if this screen saw that. */
  seat?: number;
}

export interface Story<Shown extends State = State> extends RoomStory<Shown> {
  /** The top of the discard pile, top card last. */
  pile: PileCard[];
}

export type Room = HouseRoom<Story, Press>;

const PILE_DEPTH = 4;

function pileAfter(pile: PileCard[], { table, events }: State): PileCard[] {
  if (!table) return [];
  const top = pile[pile.length - 1];
  const id = (top?.id ?? 0) + 1;
  for (const event of events as CardEvent[]) {
    if (event.type === "dealt") return [{ id, card: table.top }];
    if (event.type === "played" && top) return [...pile, { id, card: event.card, seat: event.seat }];
  }
  // A version can be lost on the way, so the table has the last word.
  return top?.card === table.top ? pile : [...pile, { id, card: table.top }];
}

export function follow<Shown extends State>(before: Story<Shown> | undefined, state: Shown): Story<Shown> {
  return {
    ...followRoom(before, state, ["fang"]),
    pile: pileAfter(before?.pile ?? [], state).slice(-PILE_DEPTH),
  };
}
