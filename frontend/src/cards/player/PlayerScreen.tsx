// One player's view of a round. The phone and the iPad share it.
import type { ComponentChildren } from "preact";
import { Icon } from "../../base/art/Icon";
import { Fit } from "../../base/controls/Fit";
import { lazy } from "../../base/controls/lazy";
import { ToastPlace } from "../../base/controls/Toast";
import { Hand } from "../hand/Hand";
import { Calls } from "../race/Calls";
import { RaceButton } from "../race/RaceButton";
import { Pile } from "../table/Pile";
import { SeatStrip } from "../table/SeatStrip";
import { t as cards } from "../texts";
import { Reactions } from "../../house/reactions";
import { PartNotLoaded } from "../../house/room/NotLoaded";
import { nameOf } from "../../house/room/sentences";
import { t as house } from "../../house/texts";
import { CardBack } from "../../games/farvekaos/art/Card";
import { Banner } from "../../games/farvekaos/banners";
import { deck } from "../../games/farvekaos/deck";
import type { Table, You } from "../../games/farvekaos/protocol";
import { newsOf, setbackTo } from "../sentences";
import type { Room } from "../../games/farvekaos/story";
import { ColourInForce } from "../../games/farvekaos/table/ColourInForce";
import { Owed } from "../../games/farvekaos/table/Owed";
import { t } from "../../games/farvekaos/texts";
import { Hint } from "./Hint";
import { useMoves } from "./useMoves";
import "./player.css";
import "./player-wide.css";

const Picker = lazy(async () => (await import("./Picker")).Picker, PartNotLoaded);

interface Props {
  room: Room;
  table: Table;
  you: You;
  inTurn: boolean;
  /** All are looking at this hand, so the heading says whose turn it is. */
  shared?: boolean;
  /** Takes the place of the hint and the news. */
  notice?: ComponentChildren;
  /** What stands beside Kaos! */
  children: ComponentChildren;
}

function drawLabel({ room, table, you }: Props): string | null {
  if (table.drawn) return t.table.keep;
  if (table.owed) return t.table.take(table.owed);
  if (you.playable.length) return null;
  return room.story.state.settings.draw_until_playable ? t.table.drawUntil : t.table.draw;
}

export function PlayerScreen(props: Props) {
  const { room, table, you, inTurn, shared, notice, children } = props;
  const { story } = room;
  const moves = useMoves(room, table, you, inTurn);
  const draw = inTurn && drawLabel(props);
  const lead = !you.playable.length;
  return (
    <main
      class={`screen player ${inTurn ? "in-turn" : ""} ${moves.picking ? "picking" : ""} ${room.bigScreen ? "" : "only-table"}`}
      data-colour={table.colour}
      data-step={table.step}
    >
      <header>
        <Pile deck={deck} pile={story.pile} offered={moves.laid} />
        <div>
          <h1>
            <Fit>
              {inTurn && !shared ? house.table.yourTurn : house.table.turn(nameOf(story, table.turn))}
            </Fit>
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
        {!notice && <Hint story={story} table={table} you={you} inTurn={inTurn} moves={moves} />}
        <ToastPlace>
          {notice || <Fit class="news">{setbackTo(story, you.seat) || newsOf(story)}</Fit>}
          {!notice && <Banner story={story} />}
        </ToastPlace>
        {!notice && <Reactions room={room} seat={you.seat} />}
      </div>
      <div class="lap">
        {you.hand.length ? (
          <Hand
            deck={deck}
            cards={you.hand}
            playable={inTurn ? you.playable : null}
            gone={moves.laid?.key}
            chosen={moves.picking?.key}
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
      </div>
      {moves.picking && <Picker onPick={moves.pick} onCancel={moves.cancel} />}
      <Calls state={story.state}>
        <RaceButton
          kind="kaos"
          ready={moves.mayCall}
          lit={moves.reminded}
          done={moves.called}
          onPress={moves.call}
        >
          {t.kaos}
        </RaceButton>
        {children}
      </Calls>
    </main>
  );
}
