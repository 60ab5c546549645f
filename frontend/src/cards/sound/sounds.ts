import { drumroll } from "../../house/sound/drumroll";
import { faceOf } from "../../games/farvekaos/cards";
import type { GameEvent } from "../../games/farvekaos/protocol";
import type { Story } from "../../games/farvekaos/story";
import { type Tune, TUNES } from "./tunes";

function tunesOf(event: GameEvent, { state }: Story): Tune[] {
  const race = state.table?.race;
  const photoFinish = race?.status === "safe" && race.margin_ms !== undefined;
  switch (event.type) {
    case "played": {
      const face = faceOf(event.card);
      return face in TUNES ? ["lay", face as Tune] : ["lay"];
    }
    case "kaos":
      return photoFinish ? ["kaos", "safe"] : ["kaos"];
    case "fang":
      return photoFinish ? ["safe"] : ["fang"];
    case "dealt":
      return ["deal"];
    case "drew":
      return ["draw"];
    case "stacked":
      return ["stack"];
    case "caught":
      return ["caught"];
    case "went_out":
      return ["win"];
    default:
      return [];
  }
}

/** Eight phones in chorus with the TV would be noise: a phone sounds only what concerns its own seat. */
function concerns(seat: number, event: GameEvent, { fresh }: Story): boolean {
  const mine = (event: GameEvent) => "seat" in event && event.seat === seat;
  if (event.type === "played") return fresh.some(mine);
  return mine(event) || /^(dealt|fang|caught)$/.test(event.type);
}

export function tunesFor(story: Story, seat?: number): Tune[] {
  const heard = story.fresh.filter((event) => seat === undefined || concerns(seat, event, story));
  return heard.reduce<Tune[]>((tunes, event) => [...tunes, ...tunesOf(event, story)], []);
}

export function sound(story: Story, seat?: number): void {
  const { phase, table } = story.state;
  tunesFor(story, seat).forEach((tune) => TUNES[tune]());
  drumroll(phase === "playing" && table?.race?.status === "claimed");
}
