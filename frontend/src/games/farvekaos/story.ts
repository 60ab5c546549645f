import type { Story as CardStory } from "../../cards/story";
import type { Room as HouseRoom } from "../../house/room/useRoom";
import type { Move, State } from "./protocol";

export { follow } from "../../cards/story";

export type Story = CardStory<State>;
export type Room = HouseRoom<Story, Move>;
