import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ask, refuse } from "../../house/room/ask";
import type { Race } from "../protocol";
import type { Room } from "../story";
import { RaceButton } from "./RaceButton";
import type { FangTime } from "./useFangTime";

interface Props {
  room: Room;
  /** The race that this player may catch in, if there is one. */
  race: Race | null;
  time: FangTime;
  children: ComponentChildren;
}

/** However hard it is drummed on, it sends one Fang! for a race, and none within the head start. */
export function FangButton({ room, race, time, children }: Props) {
  const [pressed, setPressed] = useState<number | null>(null);
  const done = pressed === race?.id && race.status !== "caught" && race.status !== "safe";
  const lit = !!race && time === "open" && !done;

  async function press() {
    if (!race) refuse(room.game.refusal("nothing_to_catch") ?? "");
    if (!race || pressed === race.id || time === "early" || time === "over") return;
    setPressed(race.id);
    const answer = await ask(room, { action: "fang", race: race.id });
    if (answer?.type !== "state") setPressed(null);
  }

  return (
    <RaceButton kind="fang" lit={lit} done={done && room.status === "online"} onPress={() => void press()}>
      {children}
    </RaceButton>
  );
}
