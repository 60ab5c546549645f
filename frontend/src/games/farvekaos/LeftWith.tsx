import { TurnedOver } from "../../cards/hand/TurnedOver";
import { deck } from "./deck";
import type { Story } from "./story";

/** The cards that a seat was left holding, and what they gave the winner. */
export function LeftWith({ story, seat, counted }: { story: Story; seat: number; counted: number }) {
  const { result } = story.state;
  const shown = result?.hands.find((hand) => hand.seat === seat && hand.hand.length);
  if (!result || !shown) return null;
  return (
    <>
      <TurnedOver deck={deck} hand={shown.hand} />
      {result.winner !== null && <small>{Math.round(shown.points * counted)}</small>}
    </>
  );
}
