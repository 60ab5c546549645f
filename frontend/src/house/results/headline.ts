import type { State } from "../../connection/protocol";
import { nameOf } from "../room/sentences";
import type { Story } from "../room/story";
import { t } from "../texts";

/** The seats to cheer. A game that was ended before anyone scored has none. */
export function winnersOf({ phase, result, winners = [], seats }: State): number[] {
  const wentOut = result?.winner ?? null;
  if (phase === "game_over" && seats.some(({ score }) => score > 0)) return winners;
  return wentOut === null ? [] : [wentOut];
}

export function headlineOf(story: Story): string {
  const names = winnersOf(story.state).map((seat) => nameOf(story, seat));
  if (!names[0]) return t.result.noWinner;
  return story.state.phase === "game_over" ? t.result.wonGame(names) : t.result.wonRound(names[0]);
}
