// One player's view of a round. The phone and the iPad share it.
import type { ComponentChildren } from "preact";
import { Icon } from "../../../base/art/Icon";
import { Fit } from "../../../base/controls/Fit";
import { ToastPlace } from "../../../base/controls/Toast";
import { Hand } from "../../../cards/hand/Hand";
import { RaceButton } from "../../../cards/race/RaceButton";
import { Pile } from "../../../cards/table/Pile";
import { SeatStrip } from "../../../cards/table/SeatStrip";
import { t as cards } from "../../../cards/texts";
import { nameOf } from "../../../house/room/sentences";
import { t as house } from "../../../house/texts";
import { CardBack } from "../art/Card";
import { Banner } from "../banners";
import { deck } from "../deck";
import type { Table, You } from "../protocol";
import { blowTo, newsOf, whatToLay } from "../sentences";
import type { Room } from "../story";
import { ColourInForce } from "../table/ColourInForce";
import { Owed } from "../table/Owed";
import { t } from "../texts";
import { Picker } from "./Picker";
import { type Moves, useMoves } from "./useMoves";
import "./player.css";
import "./player-wide.css";
import "./picker.css";

interface Props {
  room: Room;
  table: Table;
  you: You;
  inTurn: boolean;
  /** Takes the place of the hint and the news. */
  notice?: ComponentChildren;
  /** What stands beside Kaos! */
  children: ComponentChildren;
}

function hint({ room, table, you, inTurn }: Props, { racing, laid, called, slow }: Moves): string {
  const { race } = table;
  const waits = race?.status === "open" || race?.status === "claimed";
  if (racing && !called) return t.hint.call;
  if (laid && waits) return t.hint.cardWaits;
  if (slow) return t.hint.moveWaits;
  if (inTurn) return you.playable.length ? whatToLay(table) : t.hint.nothingFits;
  return waits && !racing ? t.hint.oneCard(nameOf(room.story, race.seat)) : "";
}

function drawLabel({ room, table, you }: Props): string | null {
  if (table.drawn) return t.table.keep;
  if (table.owed) return t.table.take(table.owed);
  if (you.playable.length) return null;
  return room.story.state.settings.draw_until_playable ? t.table.drawUntil : t.table.draw;
}

export function PlayerScreen(props: Props) {
  const { room, table, you, inTurn, notice, children } = props;
  const { story } = room;
  const moves = useMoves(room, table, you, inTurn);
  const draw = inTurn && !moves.picking && drawLabel(props);
  const lead = !you.playable.length;
  return (
    <main
      class={`screen player ${inTurn ? "in-turn" : ""}`}
      data-colour={table.colour}
      data-step={table.step}
    >
      <header>
        <Pile deck={deck} pile={story.pile} offered={moves.laid} />
        <div>
          <h1>
            <Fit>{inTurn ? house.table.yourTurn : house.table.turn(nameOf(story, table.turn))}</Fit>
          </h1>
          <div class="facts">
            <ColourInForce colour={table.colour} />
            <p
              class={`direction ${table.direction < 0 ? "back" : ""}`}
              role="img"
              aria-label={t.table.direction(table.direction > 0)}
            >
              <Icon name="round" />
            </p>
            <Owed count={table.owed} />
          </div>
        </div>
      </header>
      <SeatStrip deck={deck} story={story} turn={table.turn} />
      <div class={`lines ${notice ? "noticed" : ""}`}>
        {!notice && <Fit class="hint">{hint(props, moves)}</Fit>}
        <ToastPlace>
          {notice || <Fit class="news">{blowTo(story, you.seat) || newsOf(story)}</Fit>}
          {!notice && <Banner story={story} />}
        </ToastPlace>
      </div>
      <div class="lap">
        {you.hand.length ? (
          <Hand
            deck={deck}
            cards={you.hand}
            playable={inTurn ? you.playable : null}
            gone={moves.laid?.key}
            hidden={moves.picking}
            onTap={moves.tap}
          />
        ) : (
          <p class="sitting-out">{cards.sittingOut}</p>
        )}
        {draw && (
          <button
            class={`button large draw ${lead ? "lead" : ""}`}
            key={table.step}
            data-once
            onClick={moves.drawOrKeep}
          >
            {table.drawn ? <Icon name="check" /> : <CardBack />}
            {draw}
          </button>
        )}
        {moves.picking && <Picker onPick={moves.pick} onCancel={moves.cancel} />}
      </div>
      <div class="calls">
        <RaceButton kind="kaos" lit={moves.mayCall} done={moves.called} onPress={moves.call}>
          {moves.called && <Icon name="check" />}
          {t.kaos}
        </RaceButton>
        {children}
      </div>
    </main>
  );
}
