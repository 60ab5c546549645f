// One player's taps, from the finger to the server's answer.
import { useRef, useState } from "preact/hooks";
import { useElapsed } from "../../base/controls/useElapsed";
import type { Held } from "../hand/Hand";
import { sendCall } from "../race/call";
import type { Offered } from "../table/Pile";
import { t as cards } from "../texts";
import type { Request } from "../../connection/commands";
import { ask, refuse } from "../../house/room/ask";
import { colourOf } from "../../games/farvekaos/cards";
import type { Colour, Move, Table, You } from "../../games/farvekaos/protocol";
import { markedCardName, whatToLay } from "../sentences";
import type { Room } from "../../games/farvekaos/story";
import { t } from "../../games/farvekaos/texts";

const SLOW_ANSWER_MS = 1000;

type Tapped = Held & Offered;

/** What the player has begun. It belongs to one step, and means nothing once the game has moved on. */
interface Intent {
  step: number;
  picking?: Tapped;
  sent?: boolean;
  laid?: Tapped;
}

export function useMoves(room: Room, table: Table, you: You, inTurn: boolean) {
  const { step, race } = table;
  const [intent, setIntent] = useState<Intent | null>(null);
  const [calledAt, setCalledAt] = useState<number | null>(null);
  // Two fingers can land before the screen is redrawn.
  const unanswered = useRef<number | null>(null);
  const { picking, sent, laid } = intent?.step === step && inTurn ? intent : ({} as Partial<Intent>);
  const slow = useElapsed(sent ? step : null, SLOW_ANSWER_MS);

  async function move(request: Request<Move>, laid?: Tapped): Promise<void> {
    if (unanswered.current === step) return;
    unanswered.current = step;
    const mine = { step, sent: true, laid };
    setIntent(mine);
    await ask(room, request);
    if (unanswered.current === step) unanswered.current = null;
    setIntent((now) => (now === mine ? null : now));
  }

  function lay(tapped: Tapped, colour?: Colour): void {
    // The call travels with the card too, in case the card overtakes it.
    void move({ action: "play", step, card: tapped.card, colour, kaos: calledAt === step }, tapped);
  }

  function tap(held: Held, from: DOMRect): void {
    if (unanswered.current === step) return;
    if (!inTurn) refuse(cards.errors.not_your_turn);
    else if (!you.playable.includes(held.card)) {
      const advice = you.playable.length ? whatToLay(table) : t.hint.drawInstead;
      refuse(t.hint.doesNotFit(markedCardName(held.card), advice));
    } else if (colourOf(held.card)) lay({ ...held, from });
    else setIntent({ step, picking: { ...held, from } });
  }

  const racing = race?.seat === you.seat && (race.status === "open" || race.status === "claimed");
  const due = racing || (inTurn && you.hand.length === 2 && you.playable.length > 0);
  const caught = race?.seat === you.seat && race.status === "caught";
  const counts = room.story.players[you.seat]?.kaos === true;
  const called = counts || (calledAt === step && !caught);
  // Offline, nothing may look made that the server has not heard.
  const online = room.status === "online";
  const looksCalled = counts || (called && online);

  async function call(at?: number): Promise<void> {
    if (!due && !called) refuse(t.errors.nothing_to_call);
    if (!due || called) return;
    setCalledAt(step);
    const answer = await sendCall(room, you.seat, at);
    if (answer?.type !== "state") setCalledAt((now) => (now === step ? null : now));
  }

  return {
    picking,
    laid: online ? laid : undefined,
    slow,
    racing,
    mayCall: due && !looksCalled,
    /** Before the card, remembering is the game, and only a player with help is reminded. */
    reminded: due && !looksCalled && (racing || !!room.story.players[you.seat]?.help),
    called: looksCalled,
    tap,
    pick: (colour: Colour) => picking && lay(picking, colour),
    cancel: () => setIntent(null),
    drawOrKeep: () => void move({ action: table.drawn ? "keep" : "draw", step }),
    call: (at?: number) => void call(at),
  };
}

export type Moves = ReturnType<typeof useMoves>;
