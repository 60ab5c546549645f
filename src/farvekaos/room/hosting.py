"""What only a host may do: the device that made the room, or the phone in the host's seat."""

from random import Random

from farvekaos.games.farvekaos.rules.absence import skip_turn
from farvekaos.games.farvekaos.rules.moves import wait_for_race
from farvekaos.protocol.commands import Configure, End, Free, Hosting, Remove, Skip, Start
from farvekaos.protocol.errors import Refusal
from farvekaos.protocol.events import Configured, Ended, Freed, Removed, Skipped
from farvekaos.protocol.limits import AWAY_MS, MIN_SEATS
from farvekaos.room.leaving import without_device, without_seat
from farvekaos.room.phases import end_game, start, with_outcome, with_settings
from farvekaos.room.room import Device, Room, Seat


def host(room: Room, device: Device, command: Hosting, stamp: int, rng: Random) -> Room:
    if isinstance(command, Skip) and room.round:
        wait_for_race(room.round, stamp)
    if device.role == "watcher" or (device.role == "phone" and device.seat != room.host):
        raise Refusal("not_host")
    match command:
        case Configure():
            return with_settings(room, command.settings).telling(Configured())
        case Start():
            return start(room, rng)
        case End():
            return end_game(room).telling(Ended(by=device.seat))
        case Skip():
            return _skip(room, device, stamp, rng)
        case Free():
            return _free(room, device, _seat(room, command.seat), stamp)
        case Remove():
            return _remove(room, device, _seat(room, command.seat))


def _skip(room: Room, by: Device, stamp: int, rng: Random) -> Room:
    assert room.round is not None
    if by.role != "ipad" and not _is_away(room, room.round.turn, stamp):
        raise Refusal("not_away")
    return with_outcome(room.telling(Skipped(room.round.turn, by.seat)), skip_turn(room.round, rng))


def _free(room: Room, by: Device, seat: Seat, stamp: int) -> Room:
    if by.role == "ipad" or not _is_away(room, seat.number, stamp):
        raise Refusal("not_away")
    return _without_phone(room, seat).telling(Freed(seat.number, by.seat))


def _remove(room: Room, by: Device, seat: Seat) -> Room:
    if by.role == "ipad" and len(room.seats) == MIN_SEATS:
        raise Refusal("too_few_players")
    room = _without_phone(room, seat).telling(Removed(seat.number, seat.name, by.seat))
    return without_seat(room, seat.number)


def _without_phone(room: Room, seat: Seat) -> Room:
    holder = room.holder_of(seat.number)
    return without_device(room, holder) if holder and holder.role == "phone" else room


def _seat(room: Room, number: int) -> Seat:
    for seat in room.seats:
        if seat.number == number:
            return seat
    raise Refusal("bad_request", "seat")


def _is_away(room: Room, seat: int, stamp: int) -> bool:
    """A dead phone can look connected for minutes, so a turn that stands still counts too."""
    holder = room.holder_of(seat)
    if holder is None or holder.connection is None:
        return True
    in_turn = room.phase == "playing" and room.round is not None and room.round.turn == seat
    return in_turn and stamp - room.turn_since >= AWAY_MS
