import { useRef } from "preact/hooks";
import { Animal } from "../../base/art/Animal";
import { Icon } from "../../base/art/Icon";
import type { Room } from "../../house/room/useRoom";
import { Fit } from "../../base/controls/Fit";
import { ask } from "../../base/controls/Toast";
import { useFirstFocus } from "../../base/controls/useFirstFocus";
import type { Moment } from "../../games/farvekaos/moments/moments";
import { nameOf, newsOf } from "../../games/farvekaos/sentences";
import { useElapsed } from "../../base/controls/useElapsed";
import type { FangTime } from "../race/useFangTime";
import { FangButton } from "../race/FangButton";
import { RaceButton } from "../race/RaceButton";
import type { Table } from "../../protocol";
import { ColourInForce } from "../../games/farvekaos/table/ColourInForce";
import { MomentBanner } from "../../games/farvekaos/moments/MomentBanner";
import { Pile } from "../table/Pile";
import { SeatStrip } from "../table/SeatStrip";
import { t } from "../../house/texts";

/** No tap that was meant for the screen before can lift the cover. */
const STAYS_DOWN_MS = 500;

interface Props {
  room: Room;
  table: Table;
  moment: Moment | null;
  fangTime: FangTime;
  onLift: () => void;
}

/** Between two players. It shows only what everyone may know. */
export function Cover({ room, table, moment, fangTime, onLift }: Props) {
  const { story } = room;
  const { race } = table;
  const ready = useElapsed(table.turn, STAYS_DOWN_MS);
  const button = useFirstFocus();
  const undecided = race?.status === "open" || race?.status === "claimed";
  // After a call on the cover the buttons stay a moment, for the finger that came second.
  const cameUndecided = useRef(undecided).current;
  const contested = undecided || (cameUndecided && fangTime === "closing") ? race : null;
  const caller = contested ? nameOf(story, contested.seat) : "";
  return (
    <main class="screen cover party" data-colour={table.colour} data-step={table.step}>
      <div class="next">
        <Animal animal={story.players[table.turn]?.animal ?? -1} />
        <h1>
          <span class="soft">{t.ipad.passTo} </span>
          <Fit>{nameOf(story, table.turn)}</Fit>
        </h1>
        <button
          ref={button}
          class={`button large lift ${ready ? "" : "unsettled"}`}
          onClick={() => ready && onLift()}
        >
          <Icon name="eye" />
          {t.ipad.lift}
        </button>
      </div>
      <div class="so-far">
        <Pile pile={story.pile.slice(-1)} />
        <div>
          <ColourInForce colour={table.colour} />
          <Fit class="soft">{newsOf(story)}</Fit>
        </div>
      </div>
      <MomentBanner moment={moment} story={story} />
      <SeatStrip story={story} turn={table.turn} />
      <div class="calls">
        {contested && (
          <>
            <RaceButton
              kind="kaos"
              lit={undecided}
              done={!undecided}
              onPress={() => undecided && void ask(room, { action: "kaos", seat: contested.seat })}
            >
              <Fit>{t.ipad.call(caller)}</Fit>
            </RaceButton>
            <FangButton room={room} race={contested} time={fangTime}>
              <Fit>{t.ipad.catch(caller)}</Fit>
            </FangButton>
          </>
        )}
      </div>
    </main>
  );
}
