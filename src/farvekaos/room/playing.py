"""Hands a device's moves and presses to the rules, in the name of the right seat."""

from random import Random

from farvekaos.games.common import race
from farvekaos.games.farvekaos.rules import moves, presses
from farvekaos.protocol.commands import Draw, Fang, Kaos, Keep, Play, Press, Turn
from farvekaos.protocol.errors import Refusal
from farvekaos.room.phases import with_outcome
from farvekaos.room.room import Device, Room


def move(room: Room, device: Device, command: Turn, stamp: int, now: int, rng: Random) -> Room:
    assert room.round is not None
    seat = room.round.turn if device.role == "ipad" else device.seat
    # The head start runs from when the card is seen, so a cold start does not eat into it.
    lands = max(stamp, now)
    return with_outcome(room, moves.make(room.round, seat, _move(command), stamp, lands, rng))


def press(room: Room, device: Device, command: Press, stamp: int, now: int) -> Room:
    assert room.round is not None
    match command:
        case Kaos():
            if device.role == "ipad" and command.seat is None:
                raise Refusal("bad_request", "seat")
            seat = command.seat if device.role == "ipad" else device.seat
            return with_outcome(room, presses.call_kaos(room.round, seat, stamp))
        case Fang():
            if device.role in ("tv", "watcher"):
                raise Refusal("nothing_to_catch")
            fang = race.Fang(stamp, device.seat)
            return with_outcome(room, presses.press_fang(room.round, command.race, fang, now))


def verdict_due(room: Room, judging_ms: int) -> int | None:
    return presses.verdict_due(room.round, judging_ms) if room.round else None


def settle(room: Room, judging_ms: int, now: int, rng: Random) -> Room:
    due = verdict_due(room, judging_ms)
    if room.round is None or due is None or now < due:
        return room
    return with_outcome(room, presses.catch(room.round, rng))


def _move(command: Turn) -> moves.Move:
    match command:
        case Play():
            return moves.Lay(command.card, command.colour, bool(command.kaos))
        case Draw():
            return moves.Draw()
        case Keep():
            return moves.Keep()
