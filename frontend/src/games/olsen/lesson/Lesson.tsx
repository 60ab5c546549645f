import { CardLesson } from "../../../cards/lesson/Lesson";
import type { Match } from "../../../cards/lesson/script";
import { AllSuits, PAPER, SuitToken } from "../art/Pip";
import { Sign } from "../art/Sign";
import { rankOf, suitOf } from "../cards";
import { deck } from "../deck";
import { SUITS } from "../protocol";
import { SCENES } from "./script";
import { t } from "./texts";

function likeness([card, by]: Match) {
  const suit = <SuitToken suit={SUITS.find((named) => named === by) ?? suitOf(card)} />;
  const rank = (
    <svg class="shape" viewBox="-14 -14 28 28">
      <Sign sign={rankOf(card)} ink={PAPER} />
    </svg>
  );
  return [by === "suit" ? suit : rank, by === "rank" ? rank : by === "any" ? <AllSuits /> : suit];
}

export const Lesson = () => <CardLesson deck={deck} scenes={SCENES} captions={t} likeness={likeness} />;
