"""Hands a device's moves and presses to the rules, in the name of the right seat."""

from farvekaos.frozen import replace
from farvekaos.games.common import presses, race
from farvekaos.games.common.protocol import Draw, Fang, Kaos, Keep
from farvekaos.games.farvekaos.protocol import Move, Play, Turn
from farvekaos.games.farvekaos.rules import moves
from farvekaos.games.farvekaos.rules.round import Outcome, Round
from farvekaos.protocol.errors import Refusal
from farvekaos.room.game import Actor, Context


def outcome_of(round: Round, command: Move, actor: Actor, context: Context) -> Outcome:
    match command:
        case Play():
            lay = moves.Lay(command.card, command.colour, bool(command.kaos))
            return _move(round, command, lay, actor, context)
        case Draw():
            return _move(round, command, moves.Draw(), actor, context)
        case Keep():
            return _move(round, command, moves.Keep(), actor, context)
        case Kaos():
            if actor.is_ipad and command.seat is None:
                raise Refusal("bad_request", "seat")
            seat = command.seat if actor.is_ipad else actor.seat
            return presses.call_kaos(round, seat, context.stamp)
        case Fang():
            return _fang(round, command, actor, context)


def _move(round: Round, command: Turn, move: moves.Move, actor: Actor, context: Context) -> Outcome:
    if command.step != round.step:
        raise Refusal("stale_step")
    seat = round.turn if actor.is_ipad else actor.seat
    # The head start runs from when the card is seen, so a cold start does not eat into it.
    lands = max(context.stamp, context.now)
    round, events = moves.make(round, seat, move, context.stamp, lands, context.rng)
    if round.race and seat in context.helped:
        round = replace(round, race=replace(round.race, head_start_ms=race.HELPED_HEAD_START_MS))
    return round, events


def _fang(round: Round, command: Fang, actor: Actor, context: Context) -> Outcome:
    if actor.seat is None and not actor.is_ipad:
        raise Refusal("nothing_to_catch")
    stamp = context.stamp
    if round.race and command.at is not None and round.race.opened <= command.at < stamp:
        # A finger that landed in the head start does not become timely by being slow to arrive.
        stamp = int(command.at) if command.at < round.race.fang_at else stamp
    return presses.press_fang(round, command.race, race.Fang(stamp, actor.seat), context.now)
